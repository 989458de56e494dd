//! What each instruction set adds to the inner loop.

use pulp::{Scalar, Simd};

use super::State;

/// An instruction set. Holding a value of it proves that the processor has it.
pub trait Lanes: Simd {
    /// Moves the lanes in which `keep` is not zero to the front, and counts them.
    fn pack(self, states: State<Self::u32s>, keep: Self::u32s) -> (State<Self::u32s>, usize);
}

impl Lanes for Scalar {
    #[inline(always)]
    fn pack(self, state: State<u32>, keep: u32) -> (State<u32>, usize) {
        (state, usize::from(keep != 0))
    }
}
