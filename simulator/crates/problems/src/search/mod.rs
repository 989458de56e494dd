//! The search: any problem under any strategy, on the core's stepper.

mod attempt;
mod comparison;
mod plan;
mod player;
mod run;
mod strategy;
mod timeline;

pub use attempt::Refusal;
pub use comparison::{Comparison, Tally};
pub use plan::{Plan, read_choices};
pub use player::{JumpTarget, Player};
pub use run::{Counts, Run};
pub use strategy::Strategy;
pub use timeline::Timeline;
