//! The lesson view: the console's search drawn large and explained, for a projector.
//!
//! Every step is the core's. This module only asks for copies of the search and draws them.

mod controls;
mod moment;
mod panels;
mod quiz;
mod slides;
mod symmetry;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod words;

pub use controls::{Action, action_of};
pub use slides::{SLIDE, Slides};
pub use view::{Lesson, SIZE};
