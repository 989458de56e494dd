//! The large view: a second drawing of the console's own Sudoku.
//!
//! The [`state`] holds a copy of the game, and [`acting`] changes the real one by its keys. A
//! [`hint`] is a few pages of words and [`marks`], and the [`screen`] draws it all.

mod acting;
mod action;
mod hint;
mod keys;
mod marks;
mod message;
mod screen;
mod state;
#[cfg(test)]
mod tests;
mod words;

pub use action::{Action, Errand};
pub use state::Sudoku;
