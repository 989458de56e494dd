//! What the readers give.

use backtrail_core::sudoku::Grid;

use super::Damage;

/// A puzzle, or the place where one was meant to be.
#[derive(Debug, PartialEq)]
pub struct Entry {
    /// The line on which it begins or is damaged, counted from 1.
    pub line: u64,
    /// The puzzle, or what is wrong with its text.
    pub puzzle: Result<Grid, Damage>,
}
