//! N-Queens with bitmasks, for boards on which the core's stepper would take minutes.
//!
//! `docs/counting.md` describes the method.

mod board;
mod border;
mod counter;
pub mod family;
mod interior;
mod solutions;
mod sweep;
#[cfg(test)]
mod tests;

pub use counter::total;
pub use solutions::Solutions;
