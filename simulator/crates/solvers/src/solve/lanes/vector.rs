//! Operators for pulp's vectors, so that the rules read as they would for one word.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use pulp::Simd;
use pulp::bytemuck::{cast_slice, cast_slice_mut};

/// A word for each lane. An operand that is a plain `u32` stands in every lane.
#[derive(Clone, Copy)]
pub struct Vector<S: Simd> {
    simd: S,
    words: S::u32s,
}

impl<S: Simd> Vector<S> {
    #[inline(always)]
    pub fn splat(simd: S, word: u32) -> Self {
        let words = simd.splat_u32s(word);
        Self { simd, words }
    }

    #[inline(always)]
    pub fn lanes(&self) -> &[u32] {
        cast_slice(std::slice::from_ref(&self.words))
    }

    #[inline(always)]
    pub fn lanes_mut(&mut self) -> &mut [u32] {
        cast_slice_mut(std::slice::from_mut(&mut self.words))
    }

    /// A bit for each lane that is not zero.
    #[inline(always)]
    pub fn nonzero_lanes(&self) -> u32 {
        let mut lanes = 0;
        for (lane, &word) in self.lanes().iter().enumerate() {
            lanes |= u32::from(word != 0) << lane;
        }
        lanes
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $instruction:ident,)*) => {$(
        impl<S: Simd> $operator for Vector<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let words = self.simd.$instruction(self.words, other.words);
                Self { words, ..self }
            }
        }

        impl<S: Simd> $operator<u32> for Vector<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, word: u32) -> Self {
                self.$method(Self::splat(self.simd, word))
            }
        }
    )*};
}

operators! {
    Add add add_u32s,
    Sub sub sub_u32s,
    BitAnd bitand and_u32s,
    BitOr bitor or_u32s,
    BitXor bitxor xor_u32s,
    Shl shl wrapping_dyn_shl_u32s,
    Shr shr wrapping_dyn_shr_u32s,
}

impl<S: Simd> Not for Vector<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ u32::MAX
    }
}
