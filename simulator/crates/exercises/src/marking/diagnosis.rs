//! Searches again with each classic mistake, and names those that print exactly what the pupil's did.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use backtrail_core::search::Event;
use backtrail_problems::{Plan, Run, Vector};
use backtrail_words::Message;

use super::marks::Marks;
use super::mistakes::mistakes;

/// More would be a guess.
const MOST_CAUSES: usize = 3;
/// Of one search. It is twice what twelve queens take.
pub const MOST_SLICES: u64 = 512;

/// Stands for a vector in a tenth of its room. A file may have millions.
pub fn fingerprint(x: &Vector) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(x.as_slice())
}

/// The search with one mistake, as far as it agrees with the output.
struct Suspect {
    words: Message,
    plan: Plan,
    run: Run,
}

pub struct Diagnosis {
    plan: Plan,
    /// Sorted, if any order will do.
    printed: Vec<u64>,
    is_any_order: bool,
    /// From the last.
    suspects: Vec<Suspect>,
    /// The right search and the first that fits, side by side, and the steps of a slice.
    pair: Option<([Run; 2], u64)>,
    slices: u64,
}

impl Diagnosis {
    pub fn new(plan: &Plan, mut printed: Vec<u64>, is_any_order: bool) -> Self {
        if is_any_order {
            printed.sort_unstable();
        }
        let suspect = |(words, plan)| Suspect {
            words,
            run: Run::new(&plan),
            plan,
        };
        Self {
            suspects: mistakes(plan).into_iter().rev().map(suspect).collect(),
            plan: plan.clone(),
            printed,
            is_any_order,
            pair: None,
            slices: 0,
        }
    }

    /// Does a slice of work, and tells whether more is left.
    pub fn advance(&mut self, marks: &mut Marks) -> bool {
        self.slices += 1;
        if let Some((pair, slice)) = &mut self.pair {
            marks.parting = parting(pair, *slice);
            self.pair.take_if(|_| marks.parting.is_some());
        } else if let Some(mut suspect) = self.suspects.pop() {
            match self.fits(&mut suspect) {
                None if suspect.run.step() < MOST_SLICES * suspect.plan.slice() => {
                    self.suspects.push(suspect)
                }
                Some(true) if !marks.causes.contains(&suspect.words) => {
                    self.pair = marks.causes.is_empty().then(|| {
                        (
                            [&self.plan, &suspect.plan].map(Run::new),
                            suspect.plan.slice(),
                        )
                    });
                    marks.causes.push(suspect.words);
                }
                _ => {}
            }
        }
        let has_work = self.pair.is_some() || !self.suspects.is_empty();
        has_work && marks.causes.len() < MOST_CAUSES && self.slices < 4 * MOST_SLICES
    }

    /// Whether it prints just the same, once that is known.
    fn fits(&self, Suspect { plan, run, .. }: &mut Suspect) -> Option<bool> {
        for _ in 0..plan.slice() {
            if !run.forward() {
                return Some(
                    run.counts().solutions == self.printed.len() as u64 && !run.has_failed(),
                );
            }
            let is_printed = || match self.is_any_order {
                true => self.printed.binary_search(&fingerprint(run.x())).is_ok(),
                false => {
                    self.printed.get(run.counts().solutions as usize - 1)
                        == Some(&fingerprint(run.x()))
                }
            };
            if run.event() == Event::Solution && !is_printed() {
                return Some(false);
            }
        }
        None
    }
}

/// The first step at which the two differ, if it is among the next so many.
fn parting([right, wrong]: &mut [Run; 2], steps: u64) -> Option<u64> {
    (0..steps).find_map(|_| {
        let has_moved = right.forward() & wrong.forward();
        (!has_moved || (right.event(), right.moved()) != (wrong.event(), wrong.moved()))
            .then(|| right.step())
    })
}
