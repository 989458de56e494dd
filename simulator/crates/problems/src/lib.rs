//! What can be searched, and how. It paints nothing.
//!
//! [`Rules`] are all that differs between problems. A [`Plan`] is a problem with a [`Strategy`],
//! a [`Run`] is its search at one step, and a [`Player`] moves from step to step.
//!
//! This is a part of the `backtrail` program, and promises no stable API.

mod board_state;
mod common_rule;
pub mod grids;
pub mod kinds;
pub mod narration;
mod notation;
mod options;
mod parameter;
mod quiz;
mod rules;
mod search;
#[cfg(test)]
mod tests;
pub mod text;
mod trace;
mod tree;
mod turn;
mod usual_form;
mod vector;
mod walk;

pub use board_state::{BoardState, Mark};
pub use common_rule::CommonRule;
pub use notation::Notation;
pub use options::{Options, Value};
pub use parameter::{Knob, Parameter, ParameterType};
pub use quiz::Quiz;
pub use rules::{
    Aim, Clash, ClashReason, Constraints, Rules, Wording, first_clash, is_solution, solves,
};
pub use search::{
    Best, Comparison, Counts, Finished, JumpTarget, ORDER, Plan, Player, Preview, Run, Solution,
    Strategy, Tally, Timeline,
};
pub use trace::{TRACE_HEADER, trace_line};
pub use tree::{Below, Fork, Growth, Tree, Try};
pub use turn::Turn;
pub use usual_form::UsualForm;
pub use vector::{Vector, joined};
pub use walk::{Moves, Square, Walk};
