//! Eight lanes, packed by a permutation that is looked up.

use pulp::x86::V3;
use pulp::{cast, u32x8};

use super::lanes::Lanes;
use super::stack::State;

/// For each set of lanes to drop, a bit for each, the other lanes in order.
static KEPT_LANES: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut dropped = 0;
    while dropped < table.len() {
        let (mut kept, mut slot) = (!(dropped as u8), 0);
        while kept != 0 {
            table[dropped][slot] = kept.trailing_zeros();
            kept &= kept - 1;
            slot += 1;
        }
        dropped += 1;
    }
    table
};

impl Lanes for V3 {
    #[inline(always)]
    fn pack(self, states: State<u32x8>, keep: u32x8) -> (State<u32x8>, usize) {
        let is_zero = self.cmp_eq_u32x8(keep, self.splat_u32x8(0));
        let dropped = self.avx._mm256_movemask_ps(cast(is_zero)) as u8;
        let order = cast(KEPT_LANES[usize::from(dropped)]);
        let packed = states.map(
            #[inline(always)]
            |field| cast(self.avx2._mm256_permutevar8x32_epi32(cast(field), order)),
        );
        (packed, dropped.count_zeros() as usize)
    }
}
