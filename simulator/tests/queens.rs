//! `backtrail queens`.

mod support;

use std::io::Read;

use backtrail_core::queens::Queens;
use backtrail_core::search::{Event, Stepper};

use support::backtrail;

fn queens(arguments: &[&str]) -> String {
    let mut outcome = backtrail(&[&["queens"], arguments].concat(), "");
    // A board too large to total says how to count it.
    if outcome.stderr.ends_with("ask for it with --count\n") {
        outcome.stderr.clear();
    }
    outcome.success()
}

/// A board as `--stats` prints it.
fn board(columns: &[u8], [tries, placements, conflicts, backtracks]: [u64; 4]) -> String {
    let square = |queen: u8, column: usize| {
        if usize::from(queen) == column {
            "Q"
        } else {
            "X"
        }
    };
    let row = |&queen| {
        (1..=columns.len())
            .map(|at| square(queen, at))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let rows = columns.iter().map(row).collect::<Vec<_>>().join("\n");
    format!(
        "{rows}\n{tries} tries, {placements} placements, {conflicts} conflicts, {backtracks} backtracks\n"
    )
}

fn reference_text(file: &str) -> String {
    let folder = std::env::var("BACKTRAIL_REFERENCE_DATA").unwrap();
    std::fs::read_to_string(format!("{folder}/queens/{file}")).unwrap()
}

fn reference(file: &str) -> Vec<Vec<String>> {
    reference_text(file)
        .lines()
        .skip(1)
        .map(|row| row.split('\t').map(String::from).collect())
        .collect()
}

#[test]
fn alone_it_prints_three_boards_and_the_total() {
    let output = queens(&[]);
    assert!(output.starts_with("Q X X X X X X X\nX X X X Q X X X\n"));
    assert_eq!(
        output
            .split("\n\n")
            .map(|part| part.lines().count())
            .collect::<Vec<_>>(),
        [8, 8, 8, 1]
    );
    assert!(output.ends_with("\n92 solutions\n"));
    assert_eq!(queens(&["1"]), "Q\n\n1 solution\n");
    assert_eq!(queens(&["3"]), "0 solutions\n");
    assert_eq!(queens(&["17", "--first", "1"]).lines().count(), 17);
}

#[test]
fn it_agrees_with_the_stepper_on_every_solution_and_counter() {
    for size in 4..=9 {
        let (mut stepper, mut expected) = (Stepper::new(Queens::new(size).unwrap()), String::new());
        while stepper.forward() {
            if stepper.event() == Event::Solution {
                let work = stepper.counters();
                let counters = [
                    work.tries,
                    work.placements,
                    work.conflicts(),
                    work.backtracks,
                ];
                expected += &(board(stepper.problem().columns(), counters.map(u64::from)) + "\n");
            }
        }
        expected += &format!("{} solutions\n", stepper.counters().solutions);
        assert_eq!(queens(&[&size.to_string(), "--all", "--stats"]), expected);
    }
}

#[test]
fn a_wrong_call_gets_one_line() {
    for size in ["0", "33", "-4", "300", "x"] {
        backtrail(&["queens", size], "").assert_error(2, "1 to 32");
    }
    backtrail(&["queens", "eight"], "").assert_error(2, "'eight'");
    backtrail(&["queens", "25", "--count"], "").assert_error(2, "up to 24: 25 queens would take");
    backtrail(&["queens", "--threads", "0"], "").assert_error(2, "1 to 1024");
    for clash in [
        ["--all", "--first=2"],
        ["--count", "--first=2"],
        ["--count", "--all"],
        ["--count", "--stats"],
        ["--trace", "--count"],
        ["--trace", "--distinct"],
    ] {
        backtrail(&["queens", clash[0], clash[1]], "").assert_error(2, "cannot be used with");
    }
}

#[test]
fn count_prints_the_number_alone_on_any_number_of_threads() {
    assert_eq!(queens(&["--count"]), "92\n");
    assert_eq!(queens(&["--count", "--distinct"]), "12\n");
    assert_eq!(queens(&["--count", "--instructions", "portable"]), "92\n");
    for threads in ["1", "2", "7"] {
        assert_eq!(queens(&["12", "--count", "--threads", threads]), "14200\n");
    }
}

#[test]
fn distinct_lists_the_first_of_each_family_with_its_size() {
    assert_eq!(
        queens(&["4", "--distinct"]),
        "X Q X X\nX X X Q\nQ X X X\nX X Q X\nfamily of 2\n\n1 distinct solution\n"
    );
    let output = queens(&["--all", "--distinct"]);
    let families = |size| output.matches(&format!("family of {size}\n")).count();
    assert_eq!((families(8), families(4)), (11, 1));
    assert!(output.ends_with("\n\n12 distinct solutions\n"));
}

#[test]
fn trace_gives_a_line_for_each_step() {
    assert_eq!(
        queens(&["2", "--trace"]),
        "step\tevent\trow\tcol\tattacker_row\tattacker_col\treason\tstack_after\n\
         1\tplace\t1\t1\t-\t-\t-\t1\n\
         2\tconflict\t2\t1\t1\t1\tcolumn\t1\n\
         3\tconflict\t2\t2\t1\t1\tdiagonal\t1\n\
         4\tbacktrack\t1\t1\t-\t-\t-\t-\n\
         5\tplace\t1\t2\t-\t-\t-\t2\n\
         6\tconflict\t2\t1\t1\t2\tdiagonal\t2\n\
         7\tconflict\t2\t2\t1\t2\tcolumn\t2\n\
         8\tbacktrack\t1\t2\t-\t-\t-\t-\n\
         9\tdone\t-\t-\t-\t-\t-\t-\n"
    );
    assert!(queens(&["4", "--trace"]).contains("\tsolution\t-\t-\t-\t-\t-\t2 4 1 3\n"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_names_standard_output() {
    for mode in ["--all", "--count", "--trace"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = support::command(&["queens", mode])
            .stdout(full)
            .output()
            .unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), message.lines().count()),
            (Some(1), 1)
        );
        assert!(
            message.contains("cannot write to standard output: "),
            "{message}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for mode in ["--all", "--trace"] {
        let mut child = support::command(&["queens", "13", mode]).spawn().unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 10])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
#[ignore = "needs BACKTRAIL_REFERENCE_DATA"]
fn reference_first_solutions_of_large_boards() {
    let rows = reference("first_solutions.tsv");
    assert!(!rows.is_empty());
    for row in rows {
        let columns: Vec<u8> = row[2]
            .split(' ')
            .map(|column| column.parse().unwrap())
            .collect();
        let expected = board(
            &columns,
            [3, 4, 5, 6].map(|field| row[field].parse().unwrap()),
        );
        assert_eq!(queens(&[&row[0], "--first", "1", "--stats"]), expected);
    }
}

#[test]
#[ignore = "needs BACKTRAIL_REFERENCE_DATA"]
fn reference_totals() {
    for row in &reference("counts.tsv")[..16] {
        assert_eq!(
            queens(&[&row[0], "--first", "0"])
                .split(' ')
                .next()
                .unwrap(),
            row[1]
        );
        assert_eq!(queens(&[&row[0], "--count", "--distinct"]).trim(), row[2]);
    }
}

#[test]
#[ignore = "needs BACKTRAIL_REFERENCE_DATA"]
fn reference_trace() {
    assert_eq!(queens(&["4", "--trace"]), reference_text("trace_n4.tsv"));
}
