//! Chooses the inner loop for the processor that the program finds itself on.

use std::fmt;

use pulp::Scalar;
#[cfg(target_arch = "x86_64")]
use pulp::x86::{V3, V4};

use super::stack::Stack;
use super::step::{Step, sweep};

/// The instruction sets that the inner loop is compiled for.
#[derive(Clone, Copy)]
pub enum Instructions {
    /// What every processor has.
    Portable,
    /// Vectors of 256 bits.
    Avx2,
    /// Vectors of 512 bits.
    Avx512,
}

impl Instructions {
    /// From the slowest to the fastest.
    pub const ALL: [Self; 3] = [Self::Portable, Self::Avx2, Self::Avx512];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        }
    }
}

impl fmt::Display for Instructions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Portable => "portable code",
            Self::Avx2 => "AVX2",
            Self::Avx512 => "AVX-512",
        })
    }
}

/// An inner loop that this processor can run.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "they are the `Instructions`")]
pub enum Sweeper {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(V3),
    #[cfg(target_arch = "x86_64")]
    Avx512(V4),
}

impl Sweeper {
    /// Returns `None` if the processor lacks the instructions.
    pub fn new(instructions: Instructions) -> Option<Self> {
        match instructions {
            Instructions::Portable => Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => V3::try_new().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => V4::try_new().map(Self::Avx512),
            #[cfg(not(target_arch = "x86_64"))]
            Instructions::Avx2 | Instructions::Avx512 => None,
        }
    }

    /// The best that the processor has.
    pub fn fastest() -> Self {
        Self::new(Instructions::Avx512)
            .or(Self::new(Instructions::Avx2))
            .unwrap_or(Self::Portable)
    }

    /// Tries one more square in each of the top batch of `parents`. Those with squares left to
    /// try stay, and the boards that result go on `children`.
    pub(crate) fn sweep(self, parents: &mut Stack, children: &mut Stack, step: &Step) {
        match self {
            Self::Portable => sweep(Scalar, parents, children, step),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(lanes) => lanes.vectorize(
                #[inline(always)]
                || sweep(lanes, parents, children, step),
            ),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(lanes) => lanes.vectorize(
                #[inline(always)]
                || sweep(lanes, parents, children, step),
            ),
        }
    }
}
