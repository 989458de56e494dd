use std::fmt;

/// Why something that was meant as a puzzle cannot be read as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "their messages describe them")]
pub enum Damage {
    CellCount(usize),
    RowWidth(usize),
    RowCount(usize),
    /// So many rows with nothing to show where one grid ends.
    RunTogether(usize),
    Symbol(char),
    SeveralOnALine,
    Rounded,
    OnlySolution,
    UnreadableRows,
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CellCount(count) => write!(f, "a Sudoku has 81 cells, not {count}"),
            Self::RowWidth(count) => write!(f, "a row has 9 cells, not {count}"),
            Self::RowCount(count) => write!(f, "a Sudoku has 9 rows, not {count}"),
            Self::RunTogether(count) => write!(
                f,
                "cannot divide a run of {count} rows into grids; put a title before each"
            ),
            Self::Symbol(symbol) => {
                write!(f, "{symbol:?} is neither a digit nor a blank (0 . _ * x)")
            }
            Self::Rounded => f.write_str(
                "a spreadsheet has rounded the puzzle to a number; import its column as text",
            ),
            Self::OnlySolution => f.write_str("the line has a solution, but no puzzle beside it"),
            Self::UnreadableRows => {
                f.write_str("a row has 9 cells and no label, and each blank is one of 0 . _ * x")
            }
            Self::SeveralOnALine => {
                f.write_str("several puzzles share the line; head the right column \"puzzle\"")
            }
        }
    }
}

impl std::error::Error for Damage {}
