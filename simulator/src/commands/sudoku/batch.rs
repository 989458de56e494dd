//! How bulk work is cut up.

/// Puzzles are worked on so many at a time, which bounds the memory and keeps them in order.
pub const BATCH: usize = 1024;

/// More are solved at a time than are put into words, which can be long: at the end of each
/// thread's share its lanes run empty.
pub const SOLVED_AT_A_TIME: usize = 8 * BATCH;
