//! The counter's inner loop: one more queen on each of a batch of boards, without branches.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod dispatch;
mod lanes;
mod stack;
mod step;

pub use dispatch::sweep;
pub use stack::{BATCH, Stack, State};
pub use step::{Row, Step};
