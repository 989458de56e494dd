//! `backtrail sudoku`, `--puzzle FILE` and `completions`.

mod support;

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use quick_xml::events::Event;

use support::{Outcome, backtrail};

const LEVELS: [&str; 3] = ["easy", "medium", "hard"];

fn sudoku(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    backtrail(
        &Vec::from_iter(format!("sudoku {arguments}").split(' ')),
        input,
    )
}

fn generate(level: &str, options: &str) -> String {
    sudoku(&format!("generate --level {level} --seed 5 {options}"), "").success()
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    // More than one batch.
    let on = |threads| generate("easy", &format!("--count 1100 --threads {threads}"));
    let puzzles = on(1);
    assert_eq!(HashSet::<_>::from_iter(puzzles.lines()).len(), 1100);
    assert!(on(2) == puzzles && on(7) == puzzles);
    let unseeded = || sudoku("generate --level easy", "").success();
    assert_ne!(unseeded(), unseeded());
}

#[test]
fn a_seed_gives_the_puzzles_that_the_console_makes_from_it() {
    let script = "press select\nsettle\ngrid\npower-cycle\n".to_owned()
        + &"press down\npress select\n".repeat(2)
        + "settle\ngrid";
    let played = backtrail(&["run", "-", "--seed", "5"], script).success();
    assert_eq!(played, generate("easy", "--count 2"));
}

#[test]
fn generated_puzzles_have_their_level_in_either_text_format() {
    for level in LEVELS {
        let [lines, grids] = ["line", "grid"]
            .map(|format| generate(level, &format!("--count 20 --format {format}")));
        assert_eq!(
            sudoku("grade", &lines).success(),
            format!("{level}\n").repeat(20)
        );
        assert_eq!(
            sudoku("solve -", grids).success(),
            sudoku("solve", lines).success()
        );
    }
}

#[test]
fn a_sheet_has_its_answers_on_pages_of_their_own() {
    let sheet = generate("medium", "--count 7 --format svg");
    // The digits in each page's grids, which alone have a weight but no size.
    let (mut pages, mut is_digit) = (Vec::<String>::new(), false);
    let mut reader = quick_xml::Reader::from_str(&sheet);
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) => {
                let has = |name| tag.try_get_attribute(name).unwrap().is_some();
                pages.extend(has("class").then(String::new));
                is_digit = has("font-weight") && !has("font-size");
            }
            Event::Text(text) if is_digit => {
                *pages.last_mut().unwrap() += text.decode().unwrap().trim()
            }
            Event::Eof => break,
            _ => {}
        }
    }
    let puzzles = generate("medium", "--count 7");
    let answers = sudoku("solve", &puzzles).success();
    let expected = [&puzzles[..6 * 82], &puzzles[6 * 82..], &answers];
    assert_eq!(pages, expected.map(|text| text.replace(['.', '\n'], "")));
}

#[test]
fn improper_puzzles_get_a_verdict_and_are_no_error() {
    let input = format!("11{}\n{}\n", ".".repeat(79), "0".repeat(81));
    for job in ["solve", "grade"] {
        assert_eq!(sudoku(job, &input).success(), "none\nmultiple\n");
    }
    assert_eq!(sudoku("explain", &input).success(), "none\n\nmultiple\n");
}

#[test]
fn a_damaged_puzzle_keeps_its_place_and_fails_the_job() {
    let puzzle = generate("easy", "--count 1");
    let outcome = sudoku("grade", format!("{puzzle}{}{puzzle}", &puzzle[1..]));
    assert_eq!(
        (outcome.status, &*outcome.stdout),
        (1, "easy\ninvalid\neasy\n")
    );
    assert_eq!(
        outcome.stderr,
        "backtrail: standard input: line 2: a Sudoku has 81 cells, not 80\n\
         backtrail: standard input: 1 of 3 could not be read\n"
    );
}

#[test]
fn failures_name_their_cause() {
    sudoku("solve", "").assert_error(1, "no puzzle found");
    sudoku("solve", "Dear class,\nsee page 12.").assert_error(1, "no puzzle found");
    sudoku("solve no-such-file", "").assert_error(1, "cannot open no-such-file");
    sudoku("solve src", "").assert_error(1, "src: ");
    sudoku("generate", "").assert_error(2, "--level");
    sudoku("generate --level expert", "").assert_error(2, "easy, medium, hard");
    sudoku("generate --level easy --count 0", "").assert_error(2, "from 1 to");
    backtrail(&["sudoku"], "").assert_error(2, "generate, solve, grade, explain");

    let outcome = sudoku(
        "grade",
        generate("easy", "--count 1") + &"1".repeat(2 << 20),
    );
    outcome.assert_error(1, "line 2 is longer than 1 MB");
    assert_eq!(outcome.stdout, "easy\n");
}

#[test]
fn an_explanation_places_every_digit_of_the_solution_and_has_words_for_each_technique() {
    let puzzles = generate("hard", "--count 400");
    let (text, solutions) = (
        sudoku("explain", &puzzles).success(),
        sudoku("solve", &puzzles).success(),
    );
    for ((steps, puzzle), solution) in text
        .split("\n\n")
        .zip(puzzles.lines())
        .zip(solutions.lines())
    {
        let mut cells = puzzle.as_bytes().to_vec();
        for step in steps.lines() {
            if let [
                ..,
                b'r',
                row,
                b'c',
                column,
                b' ',
                b'i',
                b's',
                b' ',
                digit,
                b'.',
            ] = *step.as_bytes()
            {
                cells[usize::from((row - b'1') * 9 + column - b'1')] = digit;
            }
        }
        assert_eq!(cells, solution.as_bytes(), "{steps}");
    }
    for technique in [
        "Hidden single",
        "Naked single",
        "Pointing",
        "Claiming",
        "Naked pair",
        "Hidden pair",
    ] {
        assert!(text.contains(&format!(". {technique}: ")), "{technique}");
    }
}

#[test]
fn an_explanation_says_nothing_twice_after_it_gives_a_digit_away() {
    // With more blanks, until it is too hard for the techniques but still has one solution.
    let hard = generate("hard", "--count 30");
    let blanked = |(cells, at): (&str, usize)| format!("{}.{}\n", &cells[..at], &cells[at + 1..]);
    let variants = hard
        .lines()
        .flat_map(|cells| (0..81).map(move |at| (cells, at)));
    let text = sudoku("explain", String::from_iter(variants.map(blanked))).success();
    let experts = Vec::from_iter(
        text.split("\n\n")
            .filter(|steps| steps.contains("Too hard")),
    );
    assert!(!experts.is_empty());
    for steps in experts {
        let mut sentences = steps.lines().filter_map(|step| step.split_once(". "));
        let mut seen = HashSet::new();
        assert!(sentences.all(|(_, words)| seen.insert(words)), "{steps}");
    }
}

#[test]
fn the_console_plays_the_first_puzzle_of_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("homework.xml");
    let play = |content: &str| {
        fs::write(&path, content).unwrap();
        backtrail(
            &["run", "-", "--puzzle", path.to_str().unwrap()],
            "settle\npress select\ngrid",
        )
    };
    let first = generate("hard", "--count 1");
    assert_eq!(play(&generate("hard", "--format grid")).success(), first);
    let several = play(&generate("hard", "--count 2"));
    several.assert_error(0, "playing its first puzzle");
    assert_eq!(several.stdout, first);
    play(&format!("Title\n{}", &first[1..]))
        .assert_error(1, "line 2: a Sudoku has 81 cells, not 80");
    play("Title").assert_error(1, "no puzzle found");
    backtrail(&["run", "-", "--puzzle", "no-such-file"], "").assert_error(1, "cannot open");
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        let script = backtrail(&["completions", shell], "").success();
        assert!(
            script.contains("explain") && script.contains("distinct"),
            "{shell}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn memory_does_not_grow_with_the_input() {
    use std::io::Write;
    use std::process::Stdio;

    // Held in memory, this input would take 80 MB. Most of it is comment, which is quick to read.
    let entry = generate("easy", "--count 1") + "#" + &" ".repeat(717) + "\n";
    let mut child = support::command(&["sudoku", "solve"])
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    for _ in 0..100_000 {
        input.write_all(entry.as_bytes()).unwrap();
    }
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    drop(input);
    assert!(child.wait().unwrap().success());
    let (_, peak) = status.split_once("VmHWM:").unwrap();
    let kilobytes: u32 = peak.split_whitespace().next().unwrap().parse().unwrap();
    assert!(kilobytes < 50_000, "{kilobytes} kB");
}

fn reference(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("BACKTRAIL_REFERENCE_DATA").unwrap())
        .join("sudoku")
        .join(path)
}

#[test]
#[ignore = "needs BACKTRAIL_REFERENCE_DATA"]
fn reference_files_give_their_answers_however_they_are_saved() {
    let mut files = 0;
    for expected in fs::read_dir(reference("expected")).unwrap() {
        let expected = expected.unwrap().path();
        let name = expected.file_stem().unwrap();
        let mut places = ["solve", "graded", "formats"]
            .map(|folder| reference(folder).join(name))
            .into_iter();
        let path = places.find(|path| path.exists()).unwrap();
        let expected = fs::read_to_string(&expected).unwrap();
        let answers = backtrail(&["sudoku", "solve", path.to_str().unwrap()], "").success();
        assert!(answers == expected, "{}", path.display());

        let text = fs::read_to_string(&path).unwrap();
        let lines = Vec::from_iter(text.trim_start_matches('\u{FEFF}').lines());
        let windows = format!("\u{FEFF}{}", lines.join("\r\n").replace(',', ";"));
        let windows: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(
            sudoku("solve", windows).success() == expected,
            "{} as UTF-16",
            path.display()
        );
        files += 1;
    }
    assert!(files >= 16);
}

#[test]
#[ignore = "needs BACKTRAIL_REFERENCE_DATA"]
fn reference_grades_agree_with_solo_and_qqwing() {
    let table = fs::read_to_string(reference("graded/solo_generated_500.tsv")).unwrap();
    let grades = sudoku("grade", &table).success();
    assert_eq!(grades.lines().count(), 500);
    for (row, grade) in table.lines().skip(1).zip(grades.lines()) {
        let expected = match Vec::from_iter(row.split('\t').skip(1))[..] {
            ["Trivial", "Simple" | "Easy"] => "easy",
            ["Basic", "Simple" | "Easy"] => "medium",
            ["Intermediate" | "Advanced", "Intermediate"] => "hard",
            [_, "Expert"] => "expert",
            _ => panic!("the judges disagree: {row}"),
        };
        assert_eq!(grade, expected, "{row}");
    }
}
