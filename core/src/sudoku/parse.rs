//! Reads a grid as it prints.

use core::fmt;
use core::str::FromStr;

use super::{Cell, Digit, Grid};

/// Why a text is no [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseGridError {
    /// This is neither a digit, a `.` nor white space.
    Character(char),
    /// It has this many cells, not 81.
    Length(usize),
}

impl fmt::Display for ParseGridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Character(symbol) => write!(f, "{symbol:?} is neither a digit nor a `.`"),
            Self::Length(cells) => write!(f, "a grid has 81 cells, not {cells}"),
        }
    }
}

impl core::error::Error for ParseGridError {}

/// Reads 81 cells, with `.` or `0` for a blank. White space is skipped, and digits may clash.
///
/// ```
/// use backtrail_core::sudoku::{Grid, ParseGridError};
///
/// let grid: Grid = "1........\n".repeat(9).parse().unwrap();
/// assert_eq!(grid.filled(), 9);
/// assert_eq!("123".parse::<Grid>(), Err(ParseGridError::Length(3)));
/// ```
impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        let (mut grid, mut cells, mut count) = (Self::EMPTY, Cell::all(), 0);
        for symbol in text.chars().filter(|symbol| !symbol.is_whitespace()) {
            let digit = match symbol {
                '.' => None,
                '0'..='9' => Digit::new(symbol as u8 - b'0'),
                _ => return Err(ParseGridError::Character(symbol)),
            };
            if let Some(cell) = cells.next() {
                grid[cell] = digit;
            }
            count += 1;
        }
        if count == 81 {
            Ok(grid)
        } else {
            Err(ParseGridError::Length(count))
        }
    }
}
