//! OpenSudoku's XML: a `<game data="…"/>` for each puzzle.

use anyhow::{Result, anyhow, ensure};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::lines::Lines;
use super::{Entry, cells};

/// A bare `<` is not enough, since a title may begin with one.
pub fn begins(first_line: &[u8]) -> bool {
    ["<?xml", "<!", "<opensudoku", "<game"]
        .iter()
        .any(|start| first_line.trim_ascii_start().starts_with(start.as_bytes()))
}

pub struct Entries<'a> {
    reader: Reader<Lines<'a>>,
    buffer: Vec<u8>,
    open_elements: usize,
}

impl<'a> Entries<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self {
            reader: Reader::from_reader(lines),
            buffer: Vec::new(),
            open_elements: 0,
        }
    }

    fn next_game_data(&mut self) -> Result<Option<String>> {
        loop {
            self.buffer.clear();
            let element = match self.reader.read_event_into(&mut self.buffer)? {
                Event::Empty(element) => element,
                Event::Start(element) => {
                    self.open_elements += 1;
                    element
                }
                Event::End(_) => {
                    self.open_elements -= 1;
                    continue;
                }
                Event::Eof => {
                    ensure!(self.open_elements == 0, "it ends before its closing tag");
                    return Ok(None);
                }
                _ => continue,
            };
            if element.local_name().as_ref() == b"game" {
                return data(&element).map(Some);
            }
        }
    }
}

fn data(game: &BytesStart) -> Result<String> {
    Ok(match game.try_get_attribute("data")? {
        Some(data) => data.unescape_value()?.into_owned(),
        None => String::new(),
    })
}

impl Iterator for Entries<'_> {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        let data = self.next_game_data().transpose()?;
        let line = self.reader.get_ref().number();
        Some(match data {
            Ok(data) => Ok(Entry {
                line,
                puzzle: cells::grid(cells::symbols(&data)),
            }),
            Err(cause) => Err(anyhow!("cannot read the XML at line {line}: {cause}")),
        })
    }
}
