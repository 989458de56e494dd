//! One step of the loop.
//!
//! The loop is written once, for any number of lanes. All that it calls is `#[inline(always)]`,
//! because only inlined code is compiled with the instruction set that was chosen.

use super::lanes::Lanes;
use super::stack::{BATCH, Stack, State};

/// A state is dropped if one of this many next rows has no safe square.
const LOOKAHEAD: usize = 3;

/// The row that gets a queen, and those that come next.
#[derive(Clone, Copy)]
pub struct Step {
    pub row: Row,
    pub ahead: [Row; LOOKAHEAD],
}

/// A row, by how many lie on each side: the shifts that line its squares up with the diagonals.
#[derive(Clone, Copy)]
pub struct Row {
    pub above: u32,
    pub below: u32,
}

#[inline(always)]
pub fn sweep<L: Lanes>(lanes: L, parents: &mut Stack, children: &mut Stack, step: &Step) {
    let Step { row, ahead } = *step;
    parents.pad::<L>();
    let end = parents.len();
    let mut next = end.saturating_sub(BATCH);
    let (mut parents_end, mut children_end) = (next, children.len());
    while next < end {
        let mut parent = parents.read::<L>(next);
        next += L::U32_LANES;
        let queen = lowest_bit(lanes, parent.untried);
        parent.untried = lanes.xor_u32s(parent.untried, queen);

        let mut child = with_queen(lanes, parent, row, queen);
        child.untried = safe_columns(lanes, child, ahead[0]);
        // The least is zero if any is. The queen is zero in the padding.
        let mut viable = queen;
        for row in ahead {
            viable = lanes.min_u32s(viable, safe_columns(lanes, child, row));
        }

        // Survivors never outnumber the states read, so this overwrites none that is unread.
        let (packed, count) = lanes.pack(parent, parent.untried);
        parents.write::<L>(parents_end, packed);
        parents_end += count;

        let (packed, count) = lanes.pack(child, viable);
        children.write::<L>(children_end, packed);
        children_end += count;
    }
    parents.set_len(parents_end);
    children.set_len(children_end);
}

#[inline(always)]
fn lowest_bit<L: Lanes>(lanes: L, bits: L::u32s) -> L::u32s {
    lanes.and_u32s(bits, lanes.sub_u32s(lanes.splat_u32s(0), bits))
}

#[inline(always)]
fn with_queen<L: Lanes>(
    lanes: L,
    state: State<L::u32s>,
    row: Row,
    queen: L::u32s,
) -> State<L::u32s> {
    let rising = lanes.wrapping_dyn_shl_u32s(queen, lanes.splat_u32s(row.above));
    let falling = lanes.wrapping_dyn_shl_u32s(queen, lanes.splat_u32s(row.below));
    State {
        columns: lanes.xor_u32s(state.columns, queen),
        rising: lanes.xor_u32s(state.rising, rising),
        falling: lanes.xor_u32s(state.falling, falling),
        ..state
    }
}

#[inline(always)]
fn safe_columns<L: Lanes>(lanes: L, state: State<L::u32s>, row: Row) -> L::u32s {
    let rising = lanes.wrapping_dyn_shr_u32s(state.rising, lanes.splat_u32s(row.above));
    let falling = lanes.wrapping_dyn_shr_u32s(state.falling, lanes.splat_u32s(row.below));
    lanes.and_u32s(state.columns, lanes.and_u32s(rising, falling))
}
