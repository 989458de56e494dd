//! Outputs as learners' programs print them, each with its verdict and its causes.

use backtrail_problems::{Plan, joined};
use backtrail_words::{Language, Message};

use super::{check, marks, printed};
use crate::program::Syntax;
use crate::tests::plan;
use crate::{LineMark, Marker, MarkingOptions, Outcome::*};

fn said(sentences: Vec<Message>) -> String {
    Language::ENGLISH.say(Message::join(sentences, " "))
}

#[test]
fn each_output_has_its_verdict() {
    for (address, output, outcome) in [
        (
            "queens",
            "\x1b[32m2 4 1 3\x1b[0m\n3 1 4 2\n\nProcess returned 0 (0x0)",
            Right,
        ),
        ("queens", "4\n2 4 1 3\n3 1 4 2\n2", Right),
        ("queens", "2 4 1 3\n3 1 4 2\nTotal: 4", Wrong),
        ("queens", "2 4 1 3\n7\n3 1 4 2", Wrong),
        ("queens", "2 4 1 3\n3 1 4 2\nTotal calls: 17", Right),
        ("queens", "First: 2 4 1 3\nSecond: 3 1 4 2", Right),
        ("queens", "1:\n2 4 1 3\n2:\n3 1 4 2", Right),
        (
            "queens",
            ".Q..\n...Q\nQ...\n..Q.\n2 4 1 3\n\n..Q.\nQ...\n...Q\n.Q..\n3 1 4 2",
            Right,
        ),
        (
            "queens",
            "Row 1: column 2\nRow 2: column 4\nRow 3: column 1\nRow 4: column 3\n",
            Wrong,
        ),
        (
            "queens?first=1",
            "Row 1: column 2\nRow 2: column 4\nRow 3: column 1\nRow 4: column 3\n",
            Right,
        ),
        ("queens?first=1", "3 1 4 2", Order),
        (
            "queens?n=6&first=3",
            "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n4",
            Right,
        ),
        (
            "queens?n=6&first=3",
            "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n5",
            Wrong,
        ),
        ("queens", "", Undecided),
        (
            "queens",
            "Traceback (most recent call last):\n  File \"a.py\", line 3\nNameError",
            Undecided,
        ),
        ("knight", "No solution", Right),
        ("permutations?n=2", "Input: [1, 2]\n[[1, 2], [2, 1]]", Right),
        ("permutations?n=2", "Enter n: 1 2\n1 2\n2 1", Wrong),
        (
            "combinations?n=3&p=2",
            "Enter n and k: 3 2\n1 2\n1 3\n2 3",
            Right,
        ),
        ("subsets?n=2", "1\n1 2\n2", Right),
        (
            "subsets?n=2",
            "n = 2\n[]\n[1]\n[1, 2]\n[2]\n4 subsets",
            Right,
        ),
        ("partitions?n=3", "n=3\n2+1\n1+1+1", Order),
        ("partitions?n=3", "0 0 0\n0 1\n2", Wrong),
        (
            "subset-sum",
            "Items: 3 5 6 7\nSubset: {7, 5, 3}\nTotal: 15",
            Right,
        ),
        ("subset-sum", "1 2 4", Right),
        ("subset-sum", "3 5 6", Wrong),
        ("knapsack", "90", Right),
        ("knapsack", "80", Wrong),
        (
            "knapsack",
            "Number of items: 4\nWeights: 5 4 6 3\nMaximum value = 90",
            Right,
        ),
        (
            "knapsack",
            "Max profit: 90\nItem 2\nItem 4\nTotal weight: 7",
            Right,
        ),
        ("knapsack", "Max profit: 90\nItems: 1 2", Wrong),
        ("knapsack", "Items: 2 4, value: 95", Wrong),
        ("knapsack", "best 50: 1 1 0 0\nbest 90: 0 1 0 1", Right),
        ("knapsack", "1 1 0 0", Wrong),
        (
            "salesman",
            "Minimum cost: 24\nPath: 0 -> 2 -> 1 -> 3 -> 0",
            Right,
        ),
        ("maze", "drddrr", Right),
        ("maze", "1 0 0 0\n1 1 0 0\n0 1 0 0\n0 1 1 1", Right),
        ("maze", "1 0 0 0\n1 1 0 0\n0 1 0 0\n0 0 1 1", Wrong),
        ("maze", "['RRDLDDRR', 'RDDDRR', 'DRDDRR']", Right),
        ("maze", "['DRDDRR', 'RDDDRR', 'RRDLDDRR']", Order),
    ] {
        check(address, output, outcome);
    }
}

#[test]
fn a_value_that_the_problem_lacks_is_a_wrong_answer() {
    let letters = Plan::of_text("values a, c\nlength 2").unwrap();
    let dishes = Plan::of_text("values soup, salad\nvalues rice").unwrap();
    for (plan, output, wrong) in [
        (letters, "aa\nab\nac\nbb\nca\ncc\ncz", 3),
        (dishes, "soup rice\nsoup fish\nsalad rice", 1),
    ] {
        assert_eq!(marks(&plan, output, false).wrong.count, wrong, "{output}");
    }
}

#[test]
fn the_values_of_a_set_are_in_any_order_only_on_request() {
    let outcomes =
        [false, true].map(|it| marks(&plan("combinations?n=3&p=2"), "2 1\n3 1\n3 2", it).outcome());
    assert_eq!(outcomes, [Order, Right]);
}

#[test]
fn what_is_missing_is_shown_in_the_pupils_own_form() {
    for (address, output, missing) in [
        ("queens", "1302", "2031"),
        (
            "queens",
            "(1,2) (2,4) (3,1) (4,3)",
            "(1, 3) (2, 1) (3, 4) (4, 2)",
        ),
        (
            "queens",
            ".Q..\n...Q\nQ...\n..Q.",
            "..Q. / Q... / ...Q / .Q..",
        ),
        ("subset-sum?items=1,5,6,4&target=10", "1 5 4", "6 4"),
        ("maze", "RRDLDDRR\nRDDDRR", "DRDDRR"),
    ] {
        assert_eq!(
            said(marks(&plan(address), output, false).faults()),
            format!("Missing: {missing}.")
        );
    }
}

#[test]
fn each_line_has_its_mark() {
    let marks = marks(
        &plan("queens"),
        "Queens\n3 1 4 2\n2 4 1 3\n2 4 1 3\n1 1 1 1\nTotal: 4",
        false,
    );
    use LineMark::*;
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(|it| marks.line(it)),
        [NoAnswer, Early, Right, Repeated, Wrong, Right]
    );
}

#[test]
fn a_cause_is_named_only_if_it_gives_exactly_the_output() {
    let by_text = |text| printed(&Plan::of_text(text).unwrap());
    let one_to_four = "values 1..4\nlength 2\n";
    for (address, output, causes) in [
        (
            "permutations",
            "[[1, 2, 3]]\n".replace("[1, 2, 3]", &["[1, 2, 3]"; 6].join(", ")),
            "not-copied",
        ),
        ("permutations", "[1, 2, 3]\n".repeat(5), ""),
        ("subsets?n=2", "[[], [], [], []]".into(), "not-copied"),
        ("queens", "[3, 1, 0, 2]\n".repeat(2), ""),
        (
            "permutations",
            "123\n132\n312\n321\n123\n132".into(),
            "no-swap-back",
        ),
        ("permutations?n=2", "1 2\n1 2\n".into(), "not-copied"),
        (
            "permutations?n=2",
            "2 1\n1 2\n1 2\n2 1".into(),
            "swap-from-start",
        ),
        (
            "combinations?n=4&p=2",
            by_text(&format!("{one_to_four}rule x[k] >= k")),
            "start",
        ),
        (
            "combinations?n=4&p=2",
            by_text(&format!("{one_to_four}rule x[i] != x[k]")),
            "every-order",
        ),
        (
            "combinations?n=3&p=2",
            by_text("values 0..3\nlength 2\nrule x[k] > x[k-1]"),
            "first-value",
        ),
        ("arrangements", "1 2\n1 3\n1 4".into(), "not-undone"),
        ("permutations", "1 2 3".into(), "first-only not-undone"),
        (
            "subset-sum?items=2,3,4&target=5",
            "2 3\n3 2".into(),
            "every-order",
        ),
        ("queens?n=8", String::new(), ""),
    ] {
        let marks = marks(&plan(address), &output, false);
        assert_ne!(marks.outcome(), Right, "{output}");
        assert_eq!(
            joined(marks.causes.iter().map(|it| it.name), " "),
            causes,
            "{address}\n{output}"
        );
    }
}

#[test]
fn what_is_certain_is_said_and_a_size_is_named_that_tells_causes_apart() {
    let all_alike = marks(&plan("permutations"), &"1 2 3\n".repeat(6), false);
    assert_eq!(said(all_alike.findings()), "All 6 answers are the same.");
    let twice = marks(&plan("queens"), &"2 4 1 3\n3 1 4 2\n".repeat(2), false);
    assert_eq!(
        said(twice.findings()),
        "Each solution that is there comes 2 times."
    );
    let several = said(marks(&plan("combinations?n=3&p=2"), "1 2", false).diagnosis());
    assert!(
        several.contains("cannot tell them apart. A larger problem would (n = 4)"),
        "{several}"
    );
}

#[test]
fn a_cause_quotes_the_test_in_the_programs_language() {
    let output = printed(&plan("product?n=3&p=3"));
    for (syntax, test) in [
        (Syntax::Cpp, "“x[i] == x[k]”"),
        (Syntax::Pascal, "“x[i] = x[k]”"),
    ] {
        let options = MarkingOptions {
            is_any_order: false,
            syntax,
        };
        let marks = Marker::new(&plan("permutations"), output.as_str().into(), options).finish();
        assert!(said(marks.diagnosis()).starts_with(&format!("Is the test {test} missing")));
    }
}
