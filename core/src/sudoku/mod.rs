//! The rules of Sudoku, the techniques that solve it without a guess, and a puzzle generator.
//!
//! ```
//! use backtrail_core::sudoku::{Level, Solver, generate};
//!
//! let puzzle = generate(Level::Medium, 7).unwrap();
//! assert_eq!(puzzle.level(), Level::Medium);
//!
//! let mut solver = Solver::new(&puzzle);
//! while let Some(deduction) = solver.next_deduction() {
//!     solver.apply(&deduction);
//! }
//! assert_eq!(solver.grid().filled(), 81);
//! ```

mod blanks;
mod candidates;
mod checker;
mod deduction;
mod digit;
mod generator;
mod geometry;
mod grid;
mod parse;
mod solver;
mod techniques;
mod workspace;

pub use blanks::Blanks;
pub use deduction::{Deduction, Level, Technique};
pub use digit::{Digit, DigitSet};
pub(crate) use generator::Generator;
pub use generator::generate;
pub use geometry::{Cell, Unit, UnitKind};
pub use grid::Grid;
pub use parse::ParseGridError;
pub use solver::Solver;
pub(crate) use {
    checker::{Checker, Verdict},
    workspace::Workspace,
};
