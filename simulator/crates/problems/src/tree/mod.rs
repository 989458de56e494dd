//! The search tree.
//!
//! A *fork* is a level with all its choices side by side, so a pruned branch stays with its
//! parent and keeps its number. A safe choice leads down to the next fork.

mod growth;
mod shape;
#[cfg(test)]
mod tests;

pub use growth::Growth;
pub use shape::{Below, Fork, Tree, Try};
