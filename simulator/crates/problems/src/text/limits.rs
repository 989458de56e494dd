//! A text may come from any link, so all that it can ask for is bounded.

/// The longest text. A line end counts as one.
pub const MOST_CHARACTERS: usize = 4000;
/// For one position. A set of them fits in a `u64`.
pub const MOST_VALUES: usize = 64;
/// The greatest length.
pub const MOST_POSITIONS: u8 = 32;
pub const MOST_NESTING: usize = 32;
/// In one line. A chain such as `1 + 1 + …` has no brackets, but its tree is as deep as it is long.
pub const MOST_OPERATORS: usize = 200;
/// Operations in one try. One frame may test every value of every position.
pub const MOST_WORK: u64 = 10_000;
