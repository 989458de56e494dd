//! Reads Sudokus from files as people have them. The layout is told from the content, and the
//! input streams.

mod cells;
mod damage;
mod entry;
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

pub use damage::Damage;
pub use entry::Entry;
use lines::Lines;

/// The entries of `input`, in order. After an error, nothing more can be read.
pub fn read<'a>(input: impl Read + 'a) -> Result<Box<dyn Iterator<Item = Result<Entry>> + 'a>> {
    let mut lines = Lines::new(input)?;
    Ok(if xml::begins(lines.peek_past_blanks()?) {
        Box::new(xml::Entries::new(lines))
    } else {
        Box::new(text::Entries::new(lines))
    })
}
