//! Reads Sudokus from files as people have them, as a stream. Whatever could be a puzzle gets
//! exactly one entry, if only a damaged one.

mod cells;

mod doubtful;
mod entry;
mod grids;
mod json;
mod line;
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

pub use entry::{Damage, Entry};
use stream::{CHUNK_BYTES, Reader};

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

/// The entries of an input, in order. After an error, nothing more can be read.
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
    while text.len() < CHUNK_BYTES && !has_line(&text) && load(&mut text)? {}
    let layout = told.or(xml::begins(&text).then_some(Layout::Xml));
    let layout = layout.or(json::begins(&text).then_some(Layout::Json));
    let reader: Box<dyn Reader> = match layout.unwrap_or(Layout::Text) {
        Layout::Text | Layout::Grids => {
            Box::new(text::Text::new(typed, told == Some(Layout::Grids)))
        }
        Layout::Json => Box::<json::Json>::default(),
        Layout::Xml => Box::<xml::Xml>::default(),
    };
    Ok(Box::new(stream::entries(reader, text, load)))
}
