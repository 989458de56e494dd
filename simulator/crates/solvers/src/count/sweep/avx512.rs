//! Sixteen lanes, with an instruction that packs them.

use pulp::x86::V4;
use pulp::{cast, u32x16};

use super::lanes::Lanes;
use super::stack::State;

impl Lanes for V4 {
    #[inline(always)]
    fn pack(self, states: State<u32x16>, keep: u32x16) -> (State<u32x16>, usize) {
        let kept = self.avx512f._mm512_test_epi32_mask(cast(keep), cast(keep));
        // In a register: the form that packs straight into memory is very slow on Zen 4.
        let packed = states.map(
            #[inline(always)]
            |field| cast(self.avx512f._mm512_maskz_compress_epi32(kept, cast(field))),
        );
        (packed, kept.count_ones() as usize)
    }
}
