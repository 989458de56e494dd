//! What is read: a puzzle, or why something that was meant as one cannot be read.

use backtrail_core::sudoku::Grid;

/// A puzzle, or the place where one was meant to be.
#[derive(Debug, PartialEq)]
pub struct Entry {
    /// The line on which it begins or is damaged, counted from 1.
    pub line: u64,
    /// The puzzle, or what is wrong with its text.
    pub puzzle: Puzzle,
}

pub(super) type Puzzle = Result<Grid, Damage>;

/// What is wrong with a puzzle's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "their messages describe them")]
pub enum Damage {
    #[error("a Sudoku has 81 cells, not {0}")]
    CellCount(usize),
    #[error("a row has 9 cells, not {0}")]
    RowWidth(usize),
    #[error("a Sudoku has 9 rows, not {0}")]
    RowCount(usize),
    #[error("cannot divide a run of {0} rows into grids; put a title before each")]
    RunTogether(usize),
    #[error("cannot tell which empty lines are rows; write 0 in them, or try --layout grids")]
    DoubtfulRows,
    #[error("{0:?} is neither a digit nor a blank (0 . _ * x - ?)")]
    Symbol(char),
    #[error("several puzzles share the line; part them, or head the right column \"puzzle\"")]
    SeveralOnALine,
    #[error("a spreadsheet has rounded the puzzle to a number; import its column as text")]
    Rounded,
    #[error("the record has lost its puzzle")]
    Missing,
    #[error("a row has 9 cells and nothing else; if this is JSON, try --layout json")]
    UnreadableRows,
    #[error("pencil marks or candidates do not show the givens; export those as 81 cells")]
    PencilMarks,
    #[error("a Solo game ID is not read; choose Copy in Solo, and paste the grid")]
    SoloId,
}

impl Damage {
    pub(super) fn at(self, line: u64) -> Entry {
        let puzzle = Err(self);
        Entry { line, puzzle }
    }
}
