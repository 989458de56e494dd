//! Reaches any step of a search quickly, from copies of it kept along the way.

use backtrail_core::search::Event;

use super::plan::Plan;
use super::run::Run;
use crate::vector::Vector;

/// How many slices the bar reaches ahead. Twelve queens fit, but a Sudoku can take billions of steps.
const HORIZON_SLICES: u64 = 256;
/// More solutions than this are counted, but not kept.
const MOST_KEPT: usize = 20_000;

pub struct Solution {
    pub step: u64,
    pub x: Vector,
}

/// One search, run ahead as far as it has been asked to.
pub struct Timeline {
    slice: u64,
    /// At step 0, and after each slice.
    copies: Vec<Run>,
    furthest: Run,
    solutions: Vec<Solution>,
}

impl Timeline {
    /// With no step taken yet.
    pub fn new(plan: &Plan) -> Self {
        Self {
            slice: plan.slice(),
            copies: vec![Run::new(plan)],
            furthest: Run::new(plan),
            solutions: Vec::new(),
        }
    }

    /// The furthest step that it has been run to.
    pub fn length(&self) -> u64 {
        self.furthest.step()
    }

    /// Whether it has reached the search's end.
    pub fn is_complete(&self) -> bool {
        self.furthest.event() == Event::Done
    }

    /// The search at its end, once that has been reached.
    pub fn end(&self) -> Option<&Run> {
        self.is_complete().then_some(&self.furthest)
    }

    /// Whether it has been run as far ahead as it ever is unasked.
    pub fn is_surveyed(&self) -> bool {
        self.is_complete() || self.length() >= HORIZON_SLICES * self.slice
    }

    /// The first of those up to the furthest step, in the order found.
    pub fn solutions(&self) -> &[Solution] {
        &self.solutions
    }

    /// Runs ahead to `step`, or to the end if that comes first.
    pub fn extend_to(&mut self, step: u64) {
        for step in self.length() + 1..=step {
            if !self.furthest.forward() {
                return;
            }
            if step == self.copies.len() as u64 * self.slice {
                self.copies.push(self.furthest.clone());
            }
            if self.furthest.event() == Event::Solution && self.solutions.len() < MOST_KEPT {
                self.solutions.push(Solution {
                    step,
                    x: *self.furthest.x(),
                });
            }
        }
    }

    /// The latest copy that `is_early` holds for, or else the start.
    pub fn last_copy(&self, is_early: impl Fn(&Run) -> bool) -> Run {
        self.copies[self.copies.partition_point(is_early).saturating_sub(1)].clone()
    }
}
