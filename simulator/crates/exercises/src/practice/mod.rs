//! An exam's questions on a problem, for one pupil or for a class.
//!
//! Links and codes hold only a seed, so what a seed gives is a stored format: the tests keep
//! examples, and a change to any choice made here needs a new [`VERSION`].

mod class;
mod code;
mod dice;
mod names;
mod objection;
mod question;
mod results;
mod round;
mod statement;
#[cfg(test)]
mod tests;
mod variant;

pub use class::{Assignment, ClassSet, HOMEWORK};
pub use code::VERSION;
pub use names::{MOST_NAMES, read_names};
pub use question::{Question, Reply};
pub use results::{Outcome, Results};
pub use round::{QUESTIONS, mixed_round, round};
pub use variant::Difficulty;
