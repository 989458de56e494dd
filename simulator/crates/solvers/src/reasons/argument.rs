//! What a step needs and what it gives, which tells which steps a conclusion can do without.

use backtrail_core::sudoku::{Digit, Unit};

use super::candidate::{Candidate, CandidateSet};
use super::pencil_grid::PencilGrid;
use super::requirement::{Requirement, rivals};
use super::step::{Claim, Technique};

/// Once all of `needs` are ruled out, so are all of `rules_out`.
///
/// Both hold candidates that are long gone too, so it is true in any position.
#[derive(Clone, Copy)]
pub(super) struct Inference {
    pub(super) needs: CandidateSet,
    pub(super) rules_out: CandidateSet,
}

impl Inference {
    pub(super) fn of(claim: Claim) -> Self {
        let requirement = match claim {
            Claim::Suppose(_) => None,
            Claim::NakedSingle(Candidate { cell, .. }) | Claim::NoCandidate(cell) => {
                Some(Requirement::Filled(cell))
            }
            Claim::HiddenSingle(Candidate { digit, .. }, unit) | Claim::NoPlace(unit, digit) => {
                Some(Requirement::Placed(unit, digit))
            }
        };
        let options = requirement.map(Requirement::options).unwrap_or_default();
        Self {
            needs: options - claim.placement().into_iter().collect(),
            rules_out: claim.placement().map(rivals).unwrap_or_default(),
        }
    }
}

/// A step apart from the position in which it was found.
pub(super) struct Argument {
    pub(super) technique: Technique,
    pub(super) digits: Vec<Digit>,
    pub(super) units: Vec<Unit>,
    pub(super) crossed: Vec<Unit>,
    pub(super) pattern: CandidateSet,
    pub(super) chain: Vec<Claim>,
    pub(super) places: Option<Candidate>,
    pub(super) inference: Inference,
}

impl Argument {
    /// The `requirements` can be met only within `pattern`, and each way rules out `rules_out`.
    pub(super) fn new(
        technique: Technique,
        requirements: impl IntoIterator<Item = Requirement>,
        pattern: CandidateSet,
        rules_out: CandidateSet,
    ) -> Self {
        let options = requirements.into_iter().flat_map(|r| r.options().iter());
        let needs = options.collect::<CandidateSet>() - pattern;
        let mut digits: Vec<_> = pattern.iter().map(|candidate| candidate.digit).collect();
        digits.sort_by_key(|digit| digit.get());
        digits.dedup();
        Self {
            technique,
            digits,
            units: Vec::new(),
            crossed: Vec::new(),
            pattern,
            chain: Vec::new(),
            places: None,
            inference: Inference { needs, rules_out },
        }
    }

    pub(super) fn placing(
        technique: Technique,
        requirement: Option<Requirement>,
        placed: Candidate,
    ) -> Self {
        let pattern = CandidateSet::from_iter([placed]);
        Self {
            places: Some(placed),
            ..Self::new(technique, requirement, pattern, rivals(placed))
        }
    }

    pub(super) fn apply(&self, position: &mut PencilGrid) {
        match self.places {
            Some(placed) => position.place(placed),
            None => (self.inference.rules_out.iter()).for_each(|gone| position.remove(gone)),
        }
    }
}

/// Drops each item that is no goal and that the others can do without, when they start from the
/// candidates `open`.
///
/// One pass from the end is enough: dropping an item makes no later one less needed.
pub(super) fn keep_needed<T>(
    items: &mut Vec<T>,
    open: CandidateSet,
    inference: impl Fn(&T) -> Inference,
    is_goal: impl Fn(&T) -> bool,
) {
    let mut open_before = vec![open];
    for (index, item) in items.iter().enumerate() {
        open_before.push(open_before[index] - inference(item).rules_out);
    }
    let mut wanted = CandidateSet::default();
    for index in (0..items.len()).rev() {
        let Inference { needs, rules_out } = inference(&items[index]);
        if is_goal(&items[index]) || !(wanted & rules_out & open_before[index]).is_empty() {
            wanted = (wanted - rules_out) | needs;
        } else {
            items.remove(index);
        }
    }
}
