//! Sudoku files, a fast Sudoku solver, and an N-Queens counter.
//!
//! This is a part of the `backtrail` program, and promises no stable API.

mod bits;
pub mod count;
pub mod instructions;
pub mod puzzles;
pub mod reasons;
pub mod solve;
