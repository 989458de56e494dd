//! The search: any problem under any strategy, on the core's stepper.

mod attempt;
mod best;
mod comparison;
mod coverage;
mod order;
mod plan;
mod player;
mod preview;
mod run;
mod strategy;
mod timeline;
mod trail;

pub use attempt::Refusal;
pub use best::Best;
pub use comparison::{Comparison, Tally};
pub use order::ORDER;
pub use plan::{Plan, read_choices};
pub use player::{JumpTarget, Player};
pub use preview::Preview;
pub use run::{Counts, Run};
pub use strategy::Strategy;
pub use timeline::{Solution, Timeline};
pub use trail::{Finished, Trail};
