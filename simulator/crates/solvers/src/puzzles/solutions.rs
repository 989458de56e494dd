//! Tells a solution or a saved state from another puzzle, by its label and its digits.

use std::collections::VecDeque;

use backtrail_core::sudoku::{Cell, Grid};
use lazy_regex::{regex, regex_is_match};

/// How far back a key of answers may reach.
const MOST_REMEMBERED: usize = 1000;

/// Whether its first words announce a solution, or a game in progress. A header does not.
pub fn names_solution(text: &str) -> bool {
    let label = regex!(r"^\W*(([a-z]+[ _]){0,3}(solution|solved|answer)|state\b)"i);
    label.is_match(text) && !regex_is_match!("^[^=:]*[,;\t][a-z]"i, text)
}

/// The latest puzzles.
#[derive(Default)]
pub struct Earlier(VecDeque<Grid>);

impl Earlier {
    pub fn add(&mut self, puzzle: &Grid) {
        self.0.truncate(MOST_REMEMBERED - 1);
        self.0.push_front(puzzle.clone());
    }

    /// Whether `grid` keeps every clue of one of them.
    pub fn lead_to(&self, grid: &Grid) -> bool {
        let keeps = |old: &Grid| Cell::all().all(|at| old[at].is_none() || old[at] == grid[at]);
        self.0.iter().any(keeps)
    }
}
