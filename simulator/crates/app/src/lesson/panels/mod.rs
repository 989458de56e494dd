//! A file for each panel. Each paints itself into the area that it is given.

pub mod board;
pub mod code;
pub mod compare;
pub mod counters;
mod forks;
pub mod solutions;
pub mod stack;
pub mod status;
pub mod tree;

pub use forks::Tree;
