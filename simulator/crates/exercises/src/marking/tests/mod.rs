//! `simulator/tests/programs` puts the mistakes into real programs.

mod layouts;
mod styles;
mod summaries;
mod verdicts;

use backtrail_problems::{Plan, Preview, Vector, joined};
use backtrail_words::Language;

use super::{Marker, MarkingOptions, Marks, Outcome, drawn};
use crate::program::Syntax;
use crate::tests::plan;

const SIX: [&str; 4] = ["2 4 6 1 3 5", "3 6 2 5 1 4", "4 1 5 2 6 3", "5 3 1 6 4 2"];

fn marks(plan: &Plan, output: &str, is_any_order: bool) -> Marks {
    Marker::new(
        plan,
        output.into(),
        MarkingOptions {
            is_any_order,
            syntax: Syntax::Python,
        },
    )
    .finish()
}

#[track_caller]
fn check(address: &str, output: &str, outcome: Outcome) {
    let marks = marks(&plan(address), output, false);
    assert_eq!(marks.outcome(), outcome, "{address}\n{output}");
}

fn printed(plan: &Plan) -> String {
    joined(
        Preview::of(plan, 1000)
            .solutions
            .iter()
            .map(|x| plan.rules().written(x)),
        "\n",
    )
}

#[test]
fn each_kind_of_fault_is_counted_and_placed() {
    for (address, order, is_any_order, summary, fault) in [
        (
            "queens?n=6",
            &[0, 1, 2, 3][..],
            false,
            "4 answers: 4 right, 0 wrong, 0 missing.",
            "",
        ),
        (
            "queens?n=6",
            &[0, 0, 0, 0],
            false,
            "4 answers: 1 right, 0 wrong, 3 missing, 3 repeated.",
            "Repeated, by line: 2, 3, 4.",
        ),
        (
            "queens?n=6",
            &[0, 1, 3],
            false,
            "3 answers: 3 right, 0 wrong, 1 missing.",
            "Missing: 4 1 5 2 6 3.",
        ),
        (
            "queens?n=6",
            &[0, 2, 1, 3],
            false,
            "4 answers: 4 right, 0 wrong, 0 missing, 1 out of order.",
            "by line: 2.",
        ),
        (
            "queens?n=6",
            &[0, 2, 1, 3],
            true,
            "4 answers: 4 right, 0 wrong, 0 missing.",
            "",
        ),
        (
            "queens?n=6&first=2",
            &[0, 1, 2],
            false,
            "3 answers: 2 right, 0 wrong, 0 missing, 1 not asked for.",
            "first 2, by line: 3.",
        ),
        (
            "queens?n=6&first=2",
            &[2, 3],
            false,
            "2 answers: 2 right, 0 wrong, 0 missing.",
            "first 2, by line: 1, 2.",
        ),
        (
            "queens?n=6&first=2",
            &[3, 1],
            true,
            "2 answers: 2 right, 0 wrong, 0 missing.",
            "",
        ),
    ] {
        let marks = marks(
            &plan(address),
            &joined(order.iter().map(|&it: &usize| SIX[it]), "\n"),
            is_any_order,
        );
        let faults = joined(
            marks.faults().iter().map(|it| Language::ENGLISH.say(it)),
            " ",
        );
        assert_eq!(Language::ENGLISH.say(marks.summary()), summary);
        assert!(
            faults.contains(fault) && (marks.outcome() == Outcome::Right) == fault.is_empty(),
            "{faults}"
        );
    }
}

#[test]
fn a_missing_abs_is_named_with_the_step_at_which_the_searches_part() {
    let text = "values 1..4\nlength 4\nrule x[i] != x[k]\nrule x[i] - x[k] != k - i";
    let queens = plan("queens");
    let output = printed(&Plan::of_text(text).unwrap());
    let marks = marks(&queens, &output, false);
    assert_eq!(
        Language::ENGLISH.say(marks.summary()),
        "7 answers: 2 right, 5 wrong, 0 missing."
    );
    let causes = Vec::from_iter(
        marks
            .causes
            .iter()
            .map(|it| Language::ENGLISH.say(&it.words)),
    );
    assert_eq!(
        (&*causes, marks.parting),
        (
            &[
                "Does it test only one diagonal, as “abs(x[i] - x[k]) == k - i” would without abs?"
                    .to_owned()
            ][..],
            Some(3)
        )
    );
    let x = marks.first_wrong.unwrap().1.unwrap();
    assert_eq!(
        drawn(&queens, &x),
        "  [Q] .  .  .\n   . [Q] .  .\n   .  .  Q  .\n   .  .  .  Q"
    );
}

#[test]
fn a_conflict_in_a_row_is_drawn_under_its_values() {
    let x = Vector::beginning(&[3, 1, 3], 3);
    assert_eq!(drawn(&plan("permutations"), &x), "  3 1 3\n  ^   ^");
}

#[test]
fn random_wrong_output_gets_no_guess() {
    let mut rng = fastrand::Rng::with_seed(1);
    for plan in [
        "queens?n=6",
        "combinations",
        "permutations?n=4",
        "partitions",
    ]
    .map(plan)
    {
        let rules = plan.rules();
        let right = printed(&plan);
        for _ in 0..12 {
            let mut lines = Vec::from_iter(right.lines().map(String::from));
            for _ in 0..rng.usize(2..5) {
                let random = joined(
                    (0..rules.levels()).map(|_| rng.u8(1..=rules.choices())),
                    " ",
                );
                lines.insert(rng.usize(..lines.len()), random);
            }
            let marks = marks(&plan, &lines.join("\n"), false);
            assert!(
                marks.outcome() != Outcome::Right && marks.causes.is_empty(),
                "{lines:?}"
            );
        }
        assert!(marks(&plan, "Segmentation fault", false).causes.is_empty());
    }
}

#[test]
fn output_for_another_size_is_asked_about() {
    for (output, is_asked) in [
        (SIX.join("\n").as_str(), true),
        ("1 5 5 6 6 3", true),
        ("2 4 1 3\n2 4 1 9", false),
        ("1 2 3 4", false),
        ("", false),
    ] {
        let remarks = marks(&plan("queens?n=4"), output, false).remarks().to_vec();
        let asks = |it| {
            Language::ENGLISH
                .say(it)
                .contains("another problem or size")
        };
        assert_eq!(remarks.into_iter().any(asks), is_asked, "{output}");
    }
}

#[test]
fn the_line_of_the_best_is_judged_and_is_no_repeat() {
    let knapsack = plan("knapsack");
    let with = |best| {
        marks(
            &knapsack,
            &format!("{}\nbest {best}", printed(&knapsack)),
            false,
        )
    };
    assert_eq!(with("90: 0 1 0 1").outcome(), Outcome::Right);
    assert_eq!(with("50: 1 1 0 0").wrong.count, 1);
}
