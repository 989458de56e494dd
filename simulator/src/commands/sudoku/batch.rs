//! How bulk work is cut up.

/// Puzzles are worked on so many at a time, which bounds the memory and keeps them in order.
pub const BATCH: usize = 1024;
