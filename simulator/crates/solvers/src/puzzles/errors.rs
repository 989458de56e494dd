//! Why a puzzle, or the rest of an input, cannot be read.

#![expect(missing_docs, reason = "their messages describe them")]

use super::Entry;

const PLAIN_LAYOUTS: &str = "write a puzzle as one line of 81 cells (53..7....6..195 and so on) \
    or as nine rows of nine (53..7....), with a dot for each blank";

/// What is wrong with a puzzle's text. The puzzles after it are still read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
    AmbiguousRows,
    #[error("{0:?} is neither a digit nor a blank (0 . _ * x - ?)")]
    Symbol(char),
    #[error("several puzzles share the line; part them, or head the right column \"puzzle\"")]
    SeveralOnALine,
    #[error("a spreadsheet has rounded the puzzle to a number; import its column as text")]
    Rounded,
    #[error("the record has lost its puzzle")]
    Missing,
    #[error("this layout is not read; {PLAIN_LAYOUTS}")]
    UnknownLayout,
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

/// Why nothing more can be read. A `cause` is in the parser's own English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("no puzzle found; {PLAIN_LAYOUTS}")]
    NoPuzzle,
    #[error("line {line}: it is not text; save a workbook as CSV, and other files as UTF-8")]
    NotText { line: u64 },
    #[error("line {line} is longer than 1 MB, or begins such a value")]
    TooLong { line: u64 },
    #[error("line {line}: {cause}; try --layout text")]
    BrokenJson { line: u64, cause: String },
    #[error("line {line}: {cause}")]
    BrokenXml { line: u64, cause: String },
    #[error("it ends before its closing tag or bracket")]
    Unclosed,
}
