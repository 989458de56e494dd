//! Reads Sudokus from files as people have them. The layout is told from the content, and the
//! input streams.

mod cells;
mod damage;
mod fields;
mod grids;
mod line;
mod lines;
mod row;
mod spacers;
#[cfg(test)]
mod tests;
mod text;
mod words;
mod xml;

use std::io::Read;

use anyhow::Result;
use backtrail_core::sudoku::Grid;

pub use damage::Damage;
use lines::Lines;

/// A puzzle, or the place where one was meant to be.
#[derive(Debug, PartialEq)]
pub struct Entry {
    /// The line on which it begins or is damaged, counted from 1.
    pub line: u64,
    /// The puzzle, or what is wrong with its text.
    pub puzzle: Result<Grid, Damage>,
}

/// The entries of `input`, in order. After an error, nothing more can be read.
pub fn read<'a>(input: impl Read + 'a) -> Result<Box<dyn Iterator<Item = Result<Entry>> + 'a>> {
    let mut lines = Lines::new(input)?;
    Ok(if xml::begins(lines.peek_past_blanks()?) {
        Box::new(xml::Entries::new(lines))
    } else {
        Box::new(text::Entries::new(lines))
    })
}
