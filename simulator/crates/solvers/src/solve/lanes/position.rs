//! What is known of a puzzle at one point of its search.

use backtrail_core::sudoku::{Cell, Digit, Grid};

use super::band;

/// One position if `T` is a word, or one in each lane if it is a vector. A word holds a band.
#[derive(Clone, Copy)]
pub struct Position<T> {
    /// For each digit, counted from 0, where it is or may be.
    pub places: [[T; 3]; 9],
    /// The cells that may still have several candidates.
    pub open: [T; 3],
}

impl<T: Copy> Position<T> {
    #[inline(always)]
    pub fn filled_with(value: T) -> Self {
        Self {
            places: [[value; 3]; 9],
            open: [value; 3],
        }
    }
}

impl Position<u32> {
    #[inline(always)]
    pub fn of(puzzle: &Grid) -> Self {
        let mut values = [0; 81];
        for (value, cell) in values.iter_mut().zip(Cell::all()) {
            *value = puzzle[cell].map_or(0, Digit::get);
        }
        let mut cells_with = [[0; 3]; 10];
        for cell in 0..27 {
            for band in 0..3 {
                cells_with[usize::from(values[27 * band + cell])][band] |= 1 << band::bit(cell);
            }
        }
        let [open, mut places @ ..] = cells_with;
        for places in &mut places {
            for band in 0..3 {
                places[band] |= open[band];
            }
        }
        Self { places, open }
    }

    /// The digits of a position that is solved.
    #[inline(always)]
    pub fn solution(&self) -> Grid {
        let mut digits = [[None; 33]; 3];
        for (value, places) in (1..=9).zip(&self.places) {
            let digit = Digit::new(value);
            for (digits, mut cells) in digits.iter_mut().zip(*places) {
                for _row in 0..3 {
                    digits[cells.trailing_zeros() as usize] = digit;
                    cells &= cells - 1;
                }
            }
        }
        let mut in_order = [None; 81];
        for (row, cells) in in_order.chunks_exact_mut(9).enumerate() {
            cells.copy_from_slice(&digits[row / 3][band::bit(9 * row)..][..9]);
        }
        let mut grid = Grid::EMPTY;
        for (cell, digit) in Cell::all().zip(in_order) {
            grid[cell] = digit;
        }
        grid
    }
}
