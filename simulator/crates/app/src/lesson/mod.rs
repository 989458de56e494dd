//! The lesson: a search drawn large and explained, which pupils can also do themselves.
//!
//! A [`subject`] is all that differs between problems. The [`search`] knows no pictures, the
//! [`panels`] only draw it, and the [`screen`] lays them out around the [`state`].

mod acting;
mod action;
mod homework;
mod link;
mod look;
mod narration;
mod panels;
mod quiz;
mod screen;
mod search;
mod slides;
mod state;
mod subject;
mod subjects;
#[cfg(test)]
mod tests;
mod turn;
mod vector;

pub use action::Action;
pub use homework::{TRACE_HEADER, Verdict, check, trace_line, worksheet};
pub use search::{Comparison, Counts, Plan, Run, Strategy, Tally};
pub use slides::{SIZE, SLIDE, Slides};
pub use state::Lesson;
pub use turn::Turn;
