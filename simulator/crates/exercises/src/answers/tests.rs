use backtrail_problems::{Plan, Preview};
use backtrail_words::Language;

use super::{Reader, Verdict, check};
use crate::tests::plan;

/// Each answer as its values, or its line and why it has none. Then what the summary must say.
fn read(plan: &Plan, text: &str) -> Vec<String> {
    let mut reader = Reader::new(plan, text.into());
    let mut all = Vec::from_iter(reader.by_ref().map(|answer| match answer.x {
        Ok(x) => plan.rules().written(&x),
        Err(words) => format!("{}: {}", answer.line, Language::ENGLISH.say(words)),
    }));
    all.extend(
        reader
            .remarks()
            .iter()
            .map(|words| Language::ENGLISH.say(words)),
    );
    all
}

#[track_caller]
fn assert_reads(address: &str, text: &str, expected: &[&str]) {
    let found = read(&plan(address), text);
    let is_alike = found.len() == expected.len()
        && found
            .iter()
            .zip(expected)
            .all(|(it, part)| match part.contains(char::is_alphabetic) {
                true => it.contains(part),
                false => it == part,
            });
    assert!(is_alike, "{text:?} gave {found:?}");
}

#[test]
fn a_vector_is_read_as_people_and_programs_write_it() {
    for answer in [
        "2 4 1 3",
        "2413",
        "x = (2, 4, 1, 3)\r\n",
        "[2;4;1;3]",
        "2 4 1 3.",
        "x1=2, x[2] = 4, x3=1, x4 =3",
        "Solution 2: [2, 4, 1, 3]",
        "1) 2 4 1 3",
        "1. 2-4-1-3",
        "Pupil 7: 2413",
        "Solution 1 2 4 1 3",
        "{1: 2, 2: 4, 3: 1, 4: 3}",
        "2 -> 4 -> 1 -> 3",
        "\u{FEFF}2\t4\t1\t3",
        "2 4 1 3 is a solution.",
        "['2', '4', '1', '3']",
        "2\r4\r1\r3",
        "- 2 | 4 | 1 | 3",
    ] {
        assert_reads("queens", answer, &["2 4 1 3"]);
    }
    assert_reads(
        "queens",
        "[[2, 4, 1, 3], [3, 1, 4, 2]]",
        &["2 4 1 3", "3 1 4 2"],
    );
    assert_reads("subset-sum", "1 1 0 1\n1121", &["1 1 2 1", "1 1 2 1"]);
    assert_reads(
        "parentheses",
        "1) (())()\n['(', ')']",
        &["( ( ) ) ( )", "( )"],
    );
    assert_reads("subsets", "{1}\n{1, 2}\n4\nTotal: 3\n", &["1", "1 2", "4"]);
}

#[test]
fn an_answer_is_written_in_the_problems_values() {
    let plan = Plan::of_text("values a..c\nlength 2..3\nrule x[i] != x[k]").unwrap();
    for answer in ["c a", "(c, a, b)", "cab", "Solution 2: b, a."] {
        assert!(
            matches!(check(&plan, answer)[..], [Verdict::Solution(_)]),
            "{answer}"
        );
    }
    assert!(matches!(check(&plan, "a b a")[..], [Verdict::Wrong(_)]));
    assert!(matches!(check(&plan, "a")[..], [Verdict::Incomplete(_)]));
}

#[test]
fn what_learners_print_around_their_solutions_is_no_answer() {
    let two = ["2 4 1 3", "3 1 4 2"];
    let orders = ["1 2 3", "1 3 2"];
    assert_reads(
        "queens",
        "(1,2) (2,4) (3,1) (4,3)\n[(1, 3), (2, 1), (3, 4), (4, 2)]",
        &two,
    );
    assert_reads(
        "queens",
        "[(0, 1), (1, 3), (2, 0), (3, 2)]",
        &[two[0], "counts from 0"],
    );
    assert_reads(
        "queens",
        "2 4 1 3\n.Q..\n...Q\nQ...\n..Q.\n3 1 4 2",
        &[two[0], two[1], "Skipped 4 lines"],
    );
    assert_reads(
        "queens",
        "  1 2 3 4\n1 . Q . .\n2 . . . Q\n3 Q . . .\n4 . . Q .",
        &two[..1],
    );
    for text in [
        "1\t1 2 3\n2\t1 3 2",
        "Permutation 1 is 1 2 3\nPermutation 2 is 1 3 2",
        "123 132",
        "n=1. 1 2 3\n2. 1 3 2",
    ] {
        assert_reads("permutations", text, &orders);
    }
    assert_reads(
        "permutations",
        "Permutations of [1, 2, 3]\n1 2 3",
        &[orders[0], "Skipped line 1"],
    );
    assert_reads(
        "parentheses?n=2",
        "['(())', '()()']",
        &["( ( ) )", "( ) ( )"],
    );
    assert_reads(
        "partitions",
        "5 = 1+1+3\n5 = 2+3\n5 = 5",
        &["1 1 3", "2 3", "5"],
    );
    assert_reads(
        "subsets",
        "n=4\n1\n4\n9",
        &["1", "4", "9 is no solution", "Skipped line 1"],
    );
    assert_reads("subset-sum", "3 5 7", &["1 1 2 1"]);
}

#[test]
fn a_board_is_read_in_any_two_symbols() {
    for board in [
        ".Q..\n...Q\nQ...\n..Q.",
        "0 1 0 0\r0 0 0 1\r1 0 0 0\r0 0 1 0\r",
        "- * - -\n\n- - - *\n\n* - - -\n\n- - * -",
        "| |Q| | |\n| | | |Q|\n|Q| | | |\n| | |Q| |",
        r#"[[".Q..", "...Q", "Q...", "..Q."]]"#,
        "[[0, 8, 0, 0], [0, 0, 0, 8], [8, 0, 0, 0], [0, 0, 8, 0]]",
        "⬜👑⬜⬜\n⬜⬜⬜👑\n👑⬜⬜⬜\n⬜⬜👑⬜",
        "[False, True, False, False]\n[False, False, False, True]\n[True, False, False, False]\n[False, False, True, False]",
    ] {
        assert_reads("queens", board, &["2 4 1 3"]);
    }
}

#[test]
fn vectors_that_look_like_rows_of_a_board_stay_vectors() {
    assert_reads(
        "queens",
        "1 1 1 1\n1 1 1 2\n1 1 1 3\n1 1 2 1",
        &["1 1 1 1", "1 1 1 2", "1 1 1 3", "1 1 2 1"],
    );
    assert_reads(
        "queens",
        "0 0 0 1\n0 0 0 2",
        &["1 1 1 2", "1 1 1 3", "counts from 0"],
    );
}

#[test]
fn one_bad_line_never_stops_the_others_and_none_is_dropped_unsaid() {
    assert_reads(
        "queens",
        "Queens\n2 4 1 5\n2 4 l 3\n2 4 1 3 1\n2 4\n3 1 4 2\n2 solutions",
        &[
            "2: That cannot be read: x[4] must be a number from 1 to 4",
            "not “l”",
            "5 numbers",
            "2 4",
            "3 1 4 2",
            "Skipped line 1, “Queens”",
        ],
    );
    assert_reads(
        "queens",
        "XQXX\nQXXX\nXXQX\n\nXXQX\nQXXX\nXXXQ\nXQXX\n1 2 3 4",
        &[
            "1: That cannot be read: the picture has 3 of its 4 rows",
            "3 1 4 2",
            "1 2 3 4",
        ],
    );
    assert_reads("queens", "XQXX\nXXXQ\nQXXQ\nXXQX", &["row 3 of the board"]);
    assert_reads("queens", "XQXX\nXXOQ\nQXXX\nXXQX", &["row 2 of the board"]);
}

#[test]
fn a_file_counts_from_zero_only_if_most_of_it_does() {
    assert_reads(
        "queens",
        "1 3 0 2\n2 0 3 1",
        &["2 4 1 3", "3 1 4 2", "counts from 0"],
    );
    assert_reads("queens", "2 4 1 3\n3 0 4 2", &["2 4 1 3", "not “0”"]);
}

#[test]
fn a_list_on_one_long_line_is_read_whole() {
    let text = format!("[{}]", vec!["[2, 4, 1, 3]"; 1000].join(", "));
    assert_eq!(read(&plan("queens"), &text), vec!["2 4 1 3"; 1000]);
}

#[test]
fn every_grid_of_a_sudoku_is_judged() {
    let sudoku = plan("sudoku");
    let x = Preview::of(&sudoku, 1).solutions[0];
    let mut digits = x.as_slice().iter().map(|digit| char::from(b'0' + digit));
    let cells = sudoku.options().to_address().replace("sudoku?puzzle=", "");
    let grid = String::from_iter(cells.chars().map(|it| {
        if it == '0' {
            digits.next().unwrap()
        } else {
            it
        }
    }));
    let rows = Vec::from_iter((0..9).map(|row| &grid[9 * row..][..9])).join("\n");
    let right = x.to_string();
    let changed = grid.replacen('6', "1", 1);
    assert_reads(
        "sudoku",
        &format!("{grid}\n{changed}\n\n{rows}\n{x}"),
        &[&right, "row 1, column 1 has been changed", &right],
    );
    assert_reads(
        "sudoku",
        &format!("<opensudoku><game data=\"{grid}\"/></opensudoku>"),
        &[&right],
    );
}

#[test]
fn a_typed_answer_is_told_what_is_wrong_with_it() {
    for (address, answer, cause) in [
        (
            "queens",
            "2 4 3 1",
            "Row 3, column 3: the queen of row 2 is on the same diagonal.",
        ),
        ("queens", "2 4", "2 of the 4"),
        ("queens", "2", "1 of the 4"),
        ("queens", "", "No answer"),
        ("queens", "four", "not “four”"),
        ("subset-sum", "1 1 3 1", "2 if it is left"),
        ("subset-sum", "1 1 1 1", "the sum would be 21"),
        ("colouring", "1 2 1", "its neighbour, region 1"),
        ("knight", "1", "off the board"),
    ] {
        let [Verdict::Wrong(words) | Verdict::Incomplete(words)] =
            &check(&plan(address), answer)[..]
        else {
            panic!("{answer} passed");
        };
        let words = Language::ENGLISH.say(words);
        assert!(words.contains(cause), "{words}");
    }
}

#[test]
fn no_text_makes_the_reader_panic() {
    let pieces = [
        "1",
        "0",
        "4",
        "Q",
        ".",
        " ",
        " ",
        "\n",
        "\r",
        "[",
        "]",
        "(",
        ")",
        "|",
        ":",
        "=",
        "\"",
        "-",
        "é",
        "best",
        "0000",
        "....",
        "123456789",
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for plan in ["queens", "sudoku", "parentheses", "knapsack", "maze"].map(plan) {
        for _ in 0..150 {
            let text =
                String::from_iter((0..rng.usize(..60)).map(|_| pieces[rng.usize(..pieces.len())]));
            assert!(!check(&plan, &text).is_empty());
        }
    }
}
