//! Finds a Sudoku's solution and proves it the only one.
//!
//! The core's solver explains itself and fits a microcontroller. These are only fast.
//! `docs/solving.md` describes the method.

mod lanes;
mod single;
#[cfg(test)]
mod tests;

pub use lanes::unique_solutions;
pub use single::{Flaw, unique_solution};
