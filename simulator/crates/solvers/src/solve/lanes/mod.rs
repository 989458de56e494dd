//! Solves many puzzles at once, each in its own lane of the processor's vectors.
//!
//! The code is written once, for any number of lanes. All that it calls is `#[inline(always)]`,
//! because only inlined code is compiled with the instruction set that was chosen.

mod band;
mod position;
mod search;
mod sweep;
mod vector;

#[cfg(test)]
pub use search::solve;
pub use search::unique_solutions;
