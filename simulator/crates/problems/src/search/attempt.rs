//! A problem under a strategy, as the stepper sees it.
//!
//! The stepper's levels are *depths* here. Which of the problem's levels a depth fills follows from
//! the choices above it, so the stepper can go back under every strategy.

use std::cell::Cell;
use std::rc::Rc;

use backtrail_core::search::Problem;

use super::plan::Plan;
use super::strategy::Strategy;
use crate::kinds;
use crate::rules::{Clash, Rules, first_clash, safe_choices};
use crate::vector::Vector;

/// Why a strategy refused a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The choice at this level clashes. Under brute force it may have been made long ago.
    Clash(u8, Clash),
    /// This unfilled level would have no safe choice.
    LeavesNoChoice(u8),
}

#[derive(Clone)]
pub struct Attempt {
    problem: Rc<kinds::Problem>,
    strategy: Strategy,
    pub x: Vector,
    /// The level of each placed depth, and of the next.
    order: Vector,
    depths: u8,
    /// How many each depth has.
    choices: Vector,
    /// The least depth of a solution.
    pub shallowest: u8,
    /// Spares the search a second test of each conflict, to see whether it ends the search.
    pub has_met_error: Cell<bool>,
}

impl Attempt {
    pub fn new(plan: &Plan) -> Self {
        let depths = plan.given.unfilled().count() as u8;
        let (rules, given) = (plan.rules(), plan.given.filled().count() as u8);
        let choices = Vec::from_iter(plan.given.unfilled().map(|it| rules.choices_at(it)));
        let mut attempt = Self {
            problem: Rc::clone(&plan.problem),
            strategy: plan.strategy,
            x: plan.given,
            order: Vector::empty(depths),
            depths,
            choices: Vector::beginning(&choices, depths),
            shallowest: rules.shortest().saturating_sub(given).max(1),
            has_met_error: Cell::new(false),
        };
        attempt.order[1] = attempt.level_after(&plan.given);
        attempt
    }

    pub fn rules(&self) -> &dyn Rules {
        self.problem.rules()
    }

    /// Whether `x`, which the strategy has let through and whose last choice is at `depth`, is a
    /// solution that can be extended.
    pub fn is_short_solution_at(&self, x: &Vector, depth: u8) -> bool {
        (self.shallowest..self.depths).contains(&depth)
            && (self.strategy != Strategy::BruteForce || first_clash(self.rules(), x).is_none())
            && self.rules().meets_goal(x, x.length())
    }

    /// Every depth above this one must be placed.
    pub fn level_at(&self, depth: u8) -> u8 {
        self.order[depth]
    }

    /// The level to fill next, once the choices are `x`.
    pub fn level_after(&self, x: &Vector) -> u8 {
        let next = if self.strategy == Strategy::FewestFirst {
            x.unfilled()
                .min_by_key(|&level| safe_choices(self.problem.rules(), x, level).count())
        } else {
            x.unfilled().next()
        };
        next.expect("a level is left")
    }

    /// What the strategy has against `choice` at `level`, where the other choices are `x`.
    #[inline(always)] // Copying out a refusal that nobody reads would be a third of a search's time.
    pub fn refusal(&self, x: &Vector, level: u8, choice: u8, is_last: bool) -> Option<Refusal> {
        let rules = self.problem.rules();
        if self.strategy == Strategy::BruteForce {
            let (level, clash) = is_last.then(|| first_clash(rules, &x.with(level, choice)))??;
            return Some(Refusal::Clash(level, clash));
        }
        if let Some(clash) = rules.clash(x, level, choice) {
            return Some(Refusal::Clash(level, clash));
        }
        let then = self.strategy.looks_ahead().then(|| x.with(level, choice))?;
        let is_starved = |&open: &u8| safe_choices(rules, &then, open).next().is_none();
        then.unfilled()
            .find(is_starved)
            .map(Refusal::LeavesNoChoice)
    }
}

impl Problem for Attempt {
    type Conflict = Refusal;

    fn levels(&self) -> u8 {
        self.depths
    }

    fn choices(&self) -> u8 {
        self.rules().choices()
    }

    fn choices_at(&self, depth: u8) -> u8 {
        self.choices[depth]
    }

    fn is_short_solution(&self, depth: u8) -> bool {
        self.is_short_solution_at(&self.x, depth)
    }

    #[inline(always)] // As `refusal` is.
    fn conflict(&self, depth: u8, choice: u8) -> Option<Refusal> {
        let refusal = self.refusal(&self.x, self.order[depth], choice, depth == self.depths);
        if matches!(refusal, Some(Refusal::Clash(_, clash)) if clash.reason == Clash::ERROR) {
            self.has_met_error.set(true);
        }
        refusal
    }

    fn place(&mut self, depth: u8, choice: u8) {
        self.x[self.order[depth]] = choice;
        if depth < self.depths {
            self.order[depth + 1] = self.level_after(&self.x);
        }
    }

    fn lift(&mut self, depth: u8) -> u8 {
        if depth < self.depths {
            self.order[depth + 1] = 0;
        }
        std::mem::take(&mut self.x[self.order[depth]])
    }
}

impl PartialEq for Attempt {
    fn eq(&self, other: &Self) -> bool {
        (self.x, self.order) == (other.x, other.order)
    }
}
