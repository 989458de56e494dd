//! Sudokus, from the text that a person gave.

use backtrail_core::sudoku::{Cell, Grid};
use backtrail_solvers::puzzles::{self, Entry, ReadError};
use backtrail_words::{Fault, msg, quoted};

/// The first grid in a value of an address or an option.
pub fn grid_of(text: &str) -> Result<Grid, Fault> {
    pasted_grid(text).map_err(|_| Fault(msg!("puzzle-not-found", text = quoted(text))))
}

/// The first grid in `text`, or else the reader's message.
pub fn pasted_grid(text: &str) -> Result<Grid, Fault> {
    let first = puzzles::read(text.as_bytes())
        .and_then(|mut entries| entries.next().unwrap_or(Err(ReadError::NoPuzzle.into())));
    match first {
        Ok(Entry { line, puzzle }) => {
            puzzle.map_err(|damage| Fault(msg!("reader-line", line, cause = damage.message())))
        }
        // Text in memory can fail in no other way.
        Err(error) => Err(Fault(
            error.downcast().unwrap_or(ReadError::NoPuzzle).message(),
        )),
    }
}

/// The first digit that repeats in a row, column or box, with its row and column counted from 1.
pub fn first_repeat(grid: &Grid) -> Option<[u8; 3]> {
    let mut digits = Cell::all().filter_map(|cell| Some((cell, grid[cell]?)));
    let (cell, digit) = digits.find(|&(cell, digit)| grid.clash(cell, digit).is_some())?;
    Some([digit.get(), cell.row() + 1, cell.column() + 1])
}
