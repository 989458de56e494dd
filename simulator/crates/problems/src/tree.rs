//! The shape of a search tree.
//!
//! A *fork* is a level with all its choices side by side, so a pruned branch stays with its
//! parent and keeps its number. A safe choice leads down to the next fork.

use backtrail_core::search::Event;

use crate::search::{Plan, Run};
use crate::vector::Vector;

/// Between two forks, in choices.
const GAP: f32 = 0.7;

/// A level, with all its choices.
pub struct Fork {
    /// The choices that lead to it from the root.
    pub path: Vec<u8>,
    /// The level that it fills.
    pub level: u8,
    /// For each choice, whether the strategy refuses it.
    pub is_pruned: Vec<bool>,
    /// For each choice, whether it completes a solution.
    pub is_solution: Vec<bool>,
    /// For each choice, its value.
    pub labels: Vec<String>,
    /// Its left edge, in choices.
    pub left: f32,
    /// That of the fork above it.
    pub parent_left: f32,
}

/// Forks, laid out so that none overlaps another.
pub struct Tree {
    /// Parents before their children.
    pub forks: Vec<Fork>,
    /// In choices.
    pub width: f32,
}

impl Tree {
    /// Every fork that a search has met by the step `end`, unless that is wider than `most_width`.
    pub fn whole(plan: &Plan, end: &Run, most_width: f32) -> Option<Self> {
        let mut tree = Self {
            forks: Vec::new(),
            width: -GAP,
        };
        tree.grow(plan, end, &plan.given, Vec::new(), most_width)?;
        Some(tree)
    }

    /// Only the forks from the root to the present step, one under the other.
    pub fn of_path(plan: &Plan, run: &Run) -> Self {
        let mut path = run.path();
        let has_fork_below = matches!(
            run.event(),
            Event::Place | Event::Backtrack | Event::Solution
        ) && run.depth() < run.depths();
        if !has_fork_below {
            path.pop();
        }
        let mut x = plan.given;
        let forks = (0..=path.len()).map(|depth| {
            let fork = fork(plan, run, &x, path[..depth].into());
            x[fork.level] = path.get(depth).copied().unwrap_or(0);
            fork
        });
        Self {
            forks: forks.collect(),
            width: plan.rules().choices().into(),
        }
    }

    /// In forks.
    pub fn height(&self) -> usize {
        self.forks
            .iter()
            .map(|fork| fork.path.len() + 1)
            .max()
            .unwrap_or(1)
    }

    /// Adds a fork and all below it, and returns its index.
    fn grow(
        &mut self,
        plan: &Plan,
        end: &Run,
        x: &Vector,
        path: Vec<u8>,
        most_width: f32,
    ) -> Option<usize> {
        let (index, fork) = (self.forks.len(), fork(plan, end, x, path.clone()));
        let (level, is_last) = (fork.level, path.len() + 1 == end.depths().into());
        let safe: Vec<u8> = (1..)
            .zip(&fork.is_pruned)
            .filter(|&(_, &is_pruned)| !is_pruned && !is_last)
            .map(|(choice, _)| choice)
            .collect();
        self.forks.push(fork);
        let mut children = Vec::new();
        for choice in safe {
            let below = [&path[..], &[choice]].concat();
            if !end.is_before(&below) {
                children.push(self.grow(plan, end, &x.with(level, choice), below, most_width)?);
            }
        }
        let left = match children.first().zip(children.last()) {
            Some((&first, &last)) => self.forks[first].left.midpoint(self.forks[last].left),
            None => {
                let left = self.width + GAP;
                self.width = left + f32::from(plan.rules().choices());
                left
            }
        };
        self.forks[index].left = left;
        children
            .into_iter()
            .for_each(|child| self.forks[child].parent_left = left);
        (self.width <= most_width).then_some(index)
    }
}

fn fork(plan: &Plan, run: &Run, x: &Vector, path: Vec<u8>) -> Fork {
    let (attempt, is_last) = (run.attempt(), path.len() + 1 == run.depths().into());
    let level = attempt.level_after(x);
    let (choices, depth) = (1..=plan.rules().choices_at(level), path.len() as u8 + 1);
    let is_pruned = |choice| attempt.refusal(x, level, choice, is_last).is_some();
    let is_pruned = Vec::from_iter(choices.clone().map(is_pruned));
    let is_solution = (1..).zip(&is_pruned).map(|(choice, is_pruned)| {
        !is_pruned && (is_last || attempt.is_short_solution_at(&x.with(level, choice), depth))
    });
    Fork {
        path,
        level,
        is_solution: is_solution.collect(),
        labels: choices.map(|it| plan.rules().value(level, it)).collect(),
        is_pruned,
        left: 0.0,
        parent_left: 0.0,
    }
}
