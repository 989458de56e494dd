//! Reads Sudokus from files as people have them, as a stream. Whatever could be a puzzle gets an
//! entry, if only a damaged one, so that answers keep the order of their puzzles.

mod ambiguous_rows;
mod cells;
mod decoration;
mod entry;
mod grids;
mod json;
mod line;
mod patterns;
mod row;
mod solutions;
mod stream;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod words;
mod xml;

use std::io::Read;

use anyhow::Result;

use entry::Puzzle;
pub use entry::{Damage, Entry, ReadError};

/// How a file is laid out.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// Lines, tables and grids.
    Text,
    /// Text in which every line of empty fields is a row of blanks.
    Grids,
    /// One JSON value, or several.
    Json,
    /// OpenSudoku's XML.
    Xml,
}

/// The entries of an input, in order. An error ends them: a [`ReadError`], or one of I/O.
pub type Entries<'a> = Box<dyn Iterator<Item = Result<Entry>> + 'a>;

/// Reads a file whose layout is told from its content.
pub fn read<'a>(input: impl Read + 'a) -> Result<Entries<'a>> {
    read_as(input, None, false)
}

/// Reads the layout that is `told`. Someone waits for what is `typed`, so it is not read ahead.
pub fn read_as<'a>(
    input: impl Read + 'a,
    told: Option<Layout>,
    typed: bool,
) -> Result<Entries<'a>> {
    let (mut load, mut text) = (stream::loader(input), Vec::new());
    let has_line = |text: &[u8]| typed && text.trim_ascii_start().contains(&b'\n');
    while text.len() < stream::CHUNK_BYTES && !has_line(&text) && load(&mut text)? {}
    let reader: Box<dyn stream::Reader> = match told {
        Some(Layout::Xml) => Box::<xml::Xml>::default(),
        Some(Layout::Json) => Box::<json::Json>::default(),
        None if xml::begins(&text) => Box::<xml::Xml>::default(),
        None if json::begins(&text) => Box::<json::Json>::default(),
        Some(Layout::Grids) => Box::new(text::Text::new(typed, true)),
        Some(Layout::Text) | None => Box::new(text::Text::new(typed, false)),
    };
    Ok(Box::new(stream::entries(reader, text, load)))
}
