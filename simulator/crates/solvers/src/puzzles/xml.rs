//! OpenSudoku's XML: a `<game data="…"/>` for each puzzle.

use anyhow::{Result, ensure};
use lazy_regex::regex_is_match;
use quick_xml::{Error, events::Event};

use super::entry::{Entry, Puzzle};
use super::{cells, stream::Reader};

/// A bare `<` is not enough, since a title may begin with one.
pub fn begins(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(text);
    regex_is_match!(r"^\s*<(\?xml|!|opensudoku|game)", &text)
}

#[derive(Default)]
pub struct Xml {
    open: Vec<Vec<u8>>,
}

impl Reader for Xml {
    fn step(&mut self, text: &[u8], line: u64, out: &mut Vec<Entry>) -> Result<Option<usize>> {
        let mut reader = quick_xml::Reader::from_reader(text);
        reader.config_mut().allow_unmatched_ends = true;
        reader.config_mut().allow_dangling_amp = true;
        let event = match reader.read_event() {
            Ok(Event::Eof) | Err(Error::Syntax(_)) => return Ok(None),
            Ok(Event::Text(value)) if value.len() == text.len() => return Ok(None),
            event => event?,
        };
        if let Event::Start(tag) = &event {
            self.open.push(tag.name().0.into());
            ensure!(self.open.len() < 1000, "the XML is nested too deeply");
        }
        match event {
            Event::Empty(tag) | Event::Start(tag) if tag.local_name().as_ref() == b"game" => {
                let data = tag.try_get_attribute("data")?;
                let data = data.map(|data| data.unescape_value()).transpose()?;
                let puzzle = givens(&data.unwrap_or_default());
                out.push(Entry { line, puzzle });
            }
            Event::End(tag) => {
                let is_open = self.open.pop().as_deref() == Some(tag.name().0);
                ensure!(is_open, "the XML closes a tag that is not open");
            }
            _ => {}
        }
        Ok(Some(reader.buffer_position() as usize))
    }

    fn finish(&mut self, _: &mut Vec<Entry>) -> bool {
        self.open.is_empty()
    }
}

/// The app's own export has `value|note|editable|` for each cell, and a given is not editable.
fn givens(data: &str) -> Puzzle {
    let Some(saved) = data.trim().strip_prefix("version: 1") else {
        return cells::grid(&cells::symbols(&cells::normalized(data)));
    };
    let fields = Vec::from_iter(saved.trim().split_terminator('|'));
    let values = fields.chunks(3).map(|cell| match cell {
        [value, _, "0"] => value,
        [_, _, "1"] => "0",
        _ => "|",
    });
    cells::grid(&String::from_iter(values))
}
