//! What can be searched, and how. It paints nothing.
//!
//! [`Rules`] are all that differs between problems. A [`Plan`] is a problem with a [`Strategy`],
//! a [`Run`] is its search at one step, and a [`Player`] moves from step to step.
//!
//! This is a part of the `backtrail` program, and promises no stable API.

mod board_state;
pub mod grids;
mod homework;
pub mod kinds;
pub mod narration;
mod options;
mod parameter;
mod quiz;
mod rules;
mod search;
#[cfg(test)]
mod tests;
mod tree;
mod turn;
mod vector;

pub use board_state::{BoardState, Mark};
pub use homework::{TRACE_HEADER, Verdict, check, shown_answer, trace_line};
pub use options::{Options, Value};
pub use parameter::{Knob, Parameter, Takes};
pub use quiz::Quiz;
pub use rules::{Clash, Rules};
pub use search::{Comparison, Counts, JumpTarget, Plan, Player, Run, Strategy, Tally, Timeline};
pub use tree::{Fork, Tree};
pub use turn::Turn;
pub use vector::{Vector, joined};
