//! The lesson: a search drawn large and explained, which pupils can also do themselves.
//!
//! The search is `backtrail-problems`'. The [`panels`] and [`pictures`] only draw it, and the
//! [`screen`] lays them out around the [`state`].

mod action;
pub mod chooser;
mod editing;
mod editor;
mod handheld_sync;
mod panels;
mod pictures;
mod screen;
mod slides;
mod state;
mod step_style;
#[cfg(test)]
mod tests;
mod update;
mod worksheet;

pub use action::Action;
pub use slides::{SIZE, SLIDE, Slides};
pub use state::Lesson;
pub use worksheet::worksheet;
