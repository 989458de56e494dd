//! A file for each problem. `docs/developing.md` says how to add one.

mod australia;
mod colouring;
mod knight;
mod permutations;
mod queens;
mod squares;
mod subset_sum;
mod sudoku;
mod symmetry;

pub use queens::Queens;

use super::subject::Kind;

/// In the order of the set-up. The first is what the lesson opens on.
pub const KINDS: &[Kind] = &[
    queens::KIND,
    permutations::KIND,
    subset_sum::KIND,
    colouring::KIND,
    knight::KIND,
    sudoku::KIND,
];
