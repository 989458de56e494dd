//! Ways to number, label and bracket answers, each tried with short and with long solutions.

use backtrail_problems::joined;
use backtrail_words::Language;

use super::{check, marks, printed};
use crate::Outcome::*;
use crate::tests::plan;

#[test]
fn a_style_makes_no_right_output_wrong_and_hides_no_fault() {
    // `N` is an answer's number, `Z` the same from 0, and `X` its values.
    let styles = [
        "N:\nX",
        "Z:\nX",
        "[N]\nX",
        "N | X",
        "(N) X",
        "N [X]",
        "no.N X = 9",
        "N -> X",
        "Solution N (0.013 s): X (after N steps)",
    ];
    for address in ["queens", "subsets?n=3", "partitions?n=3", "partitions?n=4"] {
        let plan = plan(address);
        let right = printed(&plan);
        let all = Vec::from_iter(right.lines());
        for style in styles {
            let line = |(index, x): (usize, &&str)| {
                style
                    .replace('N', &(index + 1).to_string())
                    .replace('Z', &index.to_string())
                    .replace('X', x)
            };
            let output = |answers: &[&str]| joined(answers.iter().enumerate().map(line), "\n");
            check(address, &output(&all), Right);
            check(address, &output(&all[1..]), Wrong);
            check(address, &output(&[&all[..1], &all].concat()), Wrong);
        }
    }
}

#[test]
fn a_gap_marks_answers_off_only_where_it_hides_none() {
    for (address, output, outcome) in [
        ("subsets?n=2", "[(1,), (1, 2), (2,)]", Right),
        ("subsets?n=2", "x1=1\nx1=1 x2=2\nx1=2", Right),
        ("subsets?n=2", "1st: 1\n2nd: 1 2\n3rd: 2", Right),
        ("subset-sum", "[1, 1, 0, 1] -> {3, 5, 7}", Right),
        ("queens?first=1", "[[2, 4, 1, 3], [0, 0]]", Wrong),
        ("queens?first=1", "1 2 4 1 3", Wrong),
        ("queens", "2 4 1 3\n2\n3 1 4 2", Wrong),
        ("queens", "1\n2 4 1 3\n2\n3 1 4 2\n3", Wrong),
        (
            "queens?first=1",
            "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
            Right,
        ),
        (
            "queens?first=1",
            "----\n-Q--\n---Q\nQ---\n--Q-\n----",
            Right,
        ),
        (
            "knapsack",
            "Item 2 (weight 4, value 40)\nItem 4 (weight 3, value 50)",
            Right,
        ),
    ] {
        check(address, output, outcome);
    }
}

#[test]
fn what_was_typed_or_is_shown_again_is_no_further_answer() {
    for (address, output, outcome) in [
        ("subset-sum", "4\n3 5 6 7\n15\n1 1 0 1", Right),
        ("subset-sum", "1 1 0 1\n3 5 7", Right),
        ("subset-sum", "1 1 0 1\n3 5 6", Wrong),
        ("knapsack", "4 10\n5 4 6 3\n10 40 30 50\n90\n0 1 0 1", Right),
        ("knapsack", "Items: 2 4\nWeights: 4 3", Right),
        ("knapsack", "Max: 90\n2\n4", Right),
        ("queens", "Calls: 1324\n2 4 1 3\n3 1 4 2", Right),
        (
            "maze",
            "0 0 0 1\n0 0 0 1\n1 0 1 1\n1 0 0 0\nPath 1: RDDDRR (6 steps)",
            Right,
        ),
        ("permutations?n=1", "Solution: 1", Right),
        (
            "combination-sum",
            "Enter n: Found: {2,2,3}\nFound: {7}",
            Right,
        ),
        (
            "partitions?n=3",
            "n=1+1+2 = 3\n1+1+1 = 3\n1+2 = 3\n3 = 3",
            Wrong,
        ),
    ] {
        check(address, output, outcome);
    }
}

#[test]
fn a_score_without_words_is_checked() {
    for (output, outcome) in [
        ("(90, [1, 3])", Right),
        ("(80, [1, 3])", Wrong),
        ("80 [0, 1, 0, 1]", Wrong),
        ("1. 0 1 0 1", Right),
        ("50", Wrong),
        ("Best: 0101", Right),
        ("1. Knapsack 2. Exit\n90", Right),
        ("Max: 90\nItem 2\nItem 4\nItem 2\nItem 4\nItem 3", Wrong),
        ("Best value: 90\nItem 1: weight 5, value 10", Wrong),
        ("Max value of the 0/1 knapsack: 90", Right),
        ("Max value: 90.0", Right),
        ("Max: 90\nPicked 1100", Wrong),
        ("Items: 2 5\nMax: 90", Undecided),
    ] {
        check("knapsack", output, outcome);
    }
}

#[test]
fn a_summary_does_not_deny_the_answer_that_is_there() {
    for (output, summary) in [
        ("Best: 0 1 0 1\nMaximum loot: 350", "A line is unclear."),
        (
            "Best: 0 1 0 1\nMaximum value: 350",
            "A number that it states is false.",
        ),
    ] {
        let marks = marks(&plan("knapsack"), output, false);
        assert_eq!(Language::ENGLISH.say(marks.summary()), summary);
    }
}

#[test]
fn a_program_that_finds_nothing_is_shown_a_solution() {
    let marks = marks(&plan("queens"), "No solution", false);
    let said = joined(
        marks.remarks().iter().map(|it| Language::ENGLISH.say(it)),
        " ",
    );
    assert!(
        said.contains("The problem has a solution: 2 4 1 3."),
        "{said}"
    );
}

#[test]
fn an_unsolved_sudoku_alone_is_one_wrong_answer() {
    let sudoku = plan("sudoku");
    let cells = sudoku.options().to_address().replace("sudoku?puzzle=", "");
    let marks = marks(&sudoku, &cells, false);
    assert_eq!((marks.answers(), marks.wrong.count), (1, 1));
}
