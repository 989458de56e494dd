//! The programs of `search --code`, compiled and run, as they are and with a learner's mistakes.

mod support;

use std::fs;
use std::path::Path;
use std::process::Command;

use backtrail_problems::kinds::CATALOG;

use support::backtrail;

/// Between them they have every kind of expression, and names and words that could break a program.
const TEXTS: [&str; 6] = [
    "title coding: no \"\"\" such\nvalues it's, a\\, \"??/\", {$x}, ș\"\nlength 1..3\n\
     rule x[k] != x[k-1] or x[k] in (\"it's\", \"??/\")  # ends in \\\nrule x[k] >= x[1]  # */ } ??/\ngoal count(x == \"it's\") < 2",
    "let end = 3\nlet N = 2\nlet n = max(N, 4)\nlet time = [5, -4, 6]\nlet EOF = n - 1\nlet țel = 9\nvalues end..1\nlength EOF\n\
     rule not (min(time[x[k]], N, k) * -1 > țel / 2 or x[i] % 2 == 0 and x[k] == x[i])\nminimise sum(time[x]) - -x[1]",
    "let price = [3, 5, 4, 9, 2]\nvalues soup, salad\nvalues rice, fish\nvalues cake\nrule sum(price[x]) <= 12",
    "values 3000000000, -7, 5\nlength 2..3\nrule abs(x[k]) * 1000 != sum(x) * k\nmaximise max(x[1], x[3]) * 1000",
    "let n = 5\nvalues 3..1\nlength n\nrule x[k] == x[n + 1 - k]\ngoal x[i] <= x[k] + 1\ngoal x[2] != 2",
    "values -1..1\nlength 4\nrule count(x == x[i]) <= 2\nrule x[k] - (x[k-2] - 1) != 3",
];

/// Runs `command` on a problem, which is its arguments or its text.
fn on(command: &str, problem: &str, more: &[&str], input: &str) -> support::Outcome {
    let folder = tempfile::tempdir().unwrap();
    let rules = folder.path().join("rules");
    fs::write(&rules, problem).unwrap();
    let problem = match problem.contains('\n') {
        true => vec!["own", "--rules", rules.to_str().unwrap()],
        false => problem.split(' ').collect(),
    };
    backtrail(&[&[command], &problem[..], more].concat(), input)
}

fn program(problem: &str, language: &str, lang: &str) -> String {
    on("search", problem, &["--code", language, "--lang", lang], "").success()
}

fn output_of(command: &mut Command, folder: &Path, source: &str) -> String {
    let output = command
        .current_dir(folder)
        .env("PYTHONUTF8", "1")
        .output()
        .unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(
        output.status.success(),
        "{command:?}: {out}{errors}\n{source}"
    );
    out
}

fn run(language: &str, source: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let (file, tool, flags) = match language {
        "python" => ("p.py", "python3", &["-W", "error"][..]),
        "cpp" => (
            "p.cpp",
            "g++",
            &["-std=c++11", "-Wall", "-Werror", "-o", "p"][..],
        ),
        _ => ("p.pas", "fpc", &["-Cr", "-Co"][..]),
    };
    fs::write(folder.path().join(file), source).unwrap();
    let printed = output_of(
        Command::new(tool).args(flags).arg(file),
        folder.path(),
        source,
    );
    match language {
        "python" => printed,
        _ => output_of(
            &mut Command::new(folder.path().join("p")),
            folder.path(),
            source,
        ),
    }
}

fn assert_prints_what_search_does(language: &str) {
    let others = [
        "queens --n 8 --first 3",
        "knight --n 5 --first 1",
        "knapsack --first 4",
        "sudoku --first 1",
    ];
    let problems = CATALOG
        .iter()
        .map(|kind| kind.id)
        .chain(others)
        .chain(TEXTS);
    for (problem, lang) in problems.zip(["en", "ro"].into_iter().cycle()) {
        let (source, searched) = (
            program(problem, language, lang),
            on("search", problem, &[], "").success(),
        );
        let (solutions, printed) = (
            &searched[..searched.rfind("tries ").unwrap()],
            run(language, &source),
        );
        assert_eq!(printed, solutions, "{source}");
        let marked = on("mark", problem, &["-"], &printed);
        assert_eq!(marked.status, 0, "{problem}: {}", marked.stdout);
    }
}

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_compiled_python_prints_what_search_does() {
    assert_prints_what_search_does("python");
}

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_compiled_cpp_prints_what_search_does() {
    assert_prints_what_search_does("cpp");
}

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_compiled_pascal_prints_what_search_does() {
    assert_prints_what_search_does("pascal");
}

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_compiled_mistakes_are_each_named_in_three_problems() {
    const APART: &str = "values 1..5\nlength 3\nrule abs(x[k] - x[k-1]) > 1";
    const NEAR: &str = "values 1..4\nlength 3\nrule abs(x[i] - x[k]) <= 1";
    const QUEENS: &str = "queens --n 6";
    let (loops, ranges) = (
        [QUEENS, "permutations", "arrangements --p 3"],
        ["combinations", "subsets", "product"],
    );
    let everywhere =
        |problems: [&'static str; 3], old, new| problems.map(|problem| (problem, old, new));
    for (named, cases) in [
        (
            "leaves out the rule",
            [
                (QUEENS, "x[i] == x[k]:", "False:"),
                ("combinations", "k > 1 and", "False and"),
                ("knapsack", " > c:", " > c and False:"),
            ],
        ),
        (
            "without abs",
            everywhere([QUEENS, APART, NEAR], "abs(", "("),
        ),
        (
            "without abs",
            everywhere([QUEENS, APART, NEAR], "abs(", "-("),
        ),
        (
            "one too late",
            everywhere(loops, "for i in range(1, k)", "for i in range(2, k)"),
        ),
        (
            "one too early",
            everywhere(loops, "for i in range(1, k)", "for i in range(1, k - 1)"),
        ),
        (
            "with itself",
            everywhere(loops, "for i in range(1, k)", "for i in range(1, k + 1)"),
        ),
        (
            "mixes up",
            [
                ("combinations", "x[k] <= x", "x[k] < x"),
                ("subsets", "x[k] <= x", "x[k] < x"),
                (APART, "<= 1", "< 1"),
            ],
        ),
        (
            "mixes up",
            [
                ("partitions", "x[k] < x", "x[k] <= x"),
                ("knapsack", " > c:", " >= c:"),
                (NEAR, "> 1", ">= 1"),
            ],
        ),
        (
            "never tries the last value",
            everywhere(ranges, "range(1, n + 1)", "range(1, n)"),
        ),
        (
            "stops at its first solution",
            everywhere(
                [QUEENS, "partitions", "maze"],
                "    print(x[k])",
                "    print(x[k])\n    exit()",
            ),
        ),
    ] {
        for (problem, old, new) in cases {
            let source = program(problem, "python", "en");
            assert!(source.contains(old), "no {old:?} in {source}");
            let marked = on(
                "mark",
                problem,
                &["--lang", "en", "-"],
                &run("python", &source.replace(old, new)),
            );
            let report = &marked.stdout;
            assert!(
                marked.status == 1 && report.contains(named) && report.contains("step="),
                "{problem}, {new}: {report}"
            );
        }
    }
}
