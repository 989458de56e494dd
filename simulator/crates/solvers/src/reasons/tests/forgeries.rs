//! The checker refuses a step that has been tampered with.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use backtrail_core::sudoku::Cell;

use super::checker::Checker;
use super::samples::{self, ENOUGH_FOR_EVERY_TECHNIQUE, Sample};
use crate::reasons::{Candidate, Claim, Step, Technique, walkthrough};

/// A true step, the checker that is ready for it, and a right digit that the step says nothing of.
type Original = (Step, Checker, Candidate);

/// The steps of some walkthroughs, with most of the many plain singles left out.
static ORIGINALS: LazyLock<Vec<Original>> = LazyLock::new(|| {
    let mut originals = Vec::new();
    for Sample { puzzle, solution } in samples::experts(ENOUGH_FOR_EVERY_TECHNIQUE) {
        let mut checker = Checker::new(&puzzle);
        for (index, step) in walkthrough(&puzzle, &solution).into_iter().enumerate() {
            let ready = checker.clone();
            checker.check(&step).unwrap();
            if index < 2 || step.places.is_none() || !step.removed_earlier.is_empty() {
                let is_bystander = |&cell: &Cell| {
                    step.before.grid()[cell].is_none() && !step.cells.contains(&cell)
                };
                let cell = Cell::all().find(is_bystander).unwrap();
                let digit = solution[cell].unwrap();
                originals.push((step, ready, Candidate { cell, digit }));
            }
        }
    }
    originals
});

/// Returns the techniques of the steps that `forge` could change.
fn assert_refused(forge: impl Fn(&mut Step, Candidate) -> Option<()>) -> BTreeSet<Technique> {
    let mut forged = BTreeSet::new();
    for (mut step, mut checker, right) in ORIGINALS.iter().cloned() {
        if forge(&mut step, right).is_some() {
            assert!(checker.check(&step).is_err(), "{step:?}");
            forged.insert(step.technique);
        }
    }
    assert!(!forged.is_empty());
    forged
}

#[test]
fn no_technique_can_remove_a_right_digit_or_place_one_without_a_reason() {
    let forged = assert_refused(|step, right| {
        *step.places.as_mut().or(step.removes.first_mut())? = right;
        Some(())
    });
    assert_eq!(forged.len(), Technique::GivenAway as usize, "{forged:?}");
}

#[test]
fn a_step_must_name_all_that_it_rests_on() {
    assert_refused(|step, _| step.cells.pop().filter(|_| step.chain.is_empty()).map(drop));
    assert_refused(|step, _| step.blockers.drain(..).next().map(drop));
    assert_refused(|step, _| step.places.and(step.removed_earlier.pop()).map(drop));
    assert_refused(|step, _| step.chain.first().and(step.removed_earlier.pop()).map(drop));
}

#[test]
fn a_chain_must_lead_from_its_supposition_to_a_contradiction() {
    assert_refused(|step, _| step.chain.pop().map(drop));
    assert_refused(|step, _| (step.chain.len() > 2).then(|| drop(step.chain.remove(1))));
    assert_refused(|step, right| {
        step.chain.last_mut()?.claim = Claim::NoCandidate(right.cell);
        step.chain
            .last()?
            .before
            .candidates(right.cell)
            .next()
            .map(drop)
    });
}
