//! The latest moves, for undo and redo.

use crate::exchange::Exchange;
use crate::sudoku::Cell;

const DEPTH: u8 = 32;
const MOVE_BYTES: usize = 3;

/// A change to one cell, as the bits that flip. Making it again takes it back.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) cell: Cell,
    /// The notes in bits 0 to 8, and the digit in bits 12 to 15.
    pub(super) flips: u16,
}

/// A ring, so that a move changes few of the saved bytes.
#[repr(C)] // The small fields first: the AVR reaches 63 bytes past a pointer in one instruction.
pub(super) struct History {
    /// Where the next move goes, modulo [`DEPTH`].
    pub(super) end: u8,
    pub(super) undoable: u8,
    pub(super) redoable: u8,
    moves: [[u8; MOVE_BYTES]; DEPTH as usize],
}

impl History {
    pub(super) const EMPTY: Self = Self {
        end: 0,
        undoable: 0,
        redoable: 0,
        moves: [[0; _]; _],
    };

    pub(super) fn forget(&mut self) {
        (self.undoable, self.redoable) = (0, 0);
    }

    /// Makes `next` the only move that [`redo`](Self::redo) gives.
    pub(super) fn branch(&mut self, next: Move) {
        let [low, high] = next.flips.to_le_bytes();
        *self.at_end() = [next.cell.index() as u8, low, high];
        self.redoable = 1;
    }

    pub(super) fn undo(&mut self) -> Option<Move> {
        self.undoable = self.undoable.checked_sub(1)?;
        (self.end, self.redoable) = (self.end.wrapping_sub(1), self.redoable.wrapping_add(1));
        self.read(self.end)
    }

    pub(super) fn redo(&mut self) -> Option<Move> {
        self.redoable = self.redoable.checked_sub(1)?;
        self.end = self.end.wrapping_add(1);
        self.undoable += u8::from(self.undoable < DEPTH);
        self.read(self.end.wrapping_sub(1))
    }

    pub(super) fn exchange(&mut self, io: &mut impl Exchange) {
        io.bytes(self.moves.as_flattened_mut());
    }

    fn at_end(&mut self) -> &mut [u8; MOVE_BYTES] {
        &mut self.moves[usize::from(self.end % DEPTH)]
    }

    fn read(&self, place: u8) -> Option<Move> {
        let [cell, low, high] = self.moves[usize::from(place % DEPTH)];
        Some(Move {
            cell: Cell::new(cell)?,
            flips: u16::from_le_bytes([low, high]),
        })
    }
}
