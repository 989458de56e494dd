//! Reads a line as a record: of a table with a puzzle in a column, or with a cell in each field.

use std::collections::BTreeSet;

use lazy_regex::regex_is_match;

use super::cells::{self, SHORTEST_PUZZLE, is_blank};
use super::entry::{Damage, Puzzle};
use super::words;

/// Splits at the commonest of the three delimiters.
pub fn split(text: &str) -> Vec<String> {
    let count = |&delimiter: &u8| memchr::memchr_iter(delimiter, text.as_bytes()).count();
    let delimiter = b",;\t".iter().copied().max_by_key(count).unwrap_or(b',');
    let trimmed = |field: &str| field.trim().into();
    // Setting up a CSV parser costs more than solving a puzzle, and only quotes need one.
    if text.contains('"') {
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).delimiter(delimiter);
        if let Some(Ok(record)) = builder.from_reader(text.as_bytes()).records().next() {
            return record.iter().map(trimmed).collect();
        }
    }
    text.split(char::from(delimiter)).map(trimmed).collect()
}

/// What a table's header and its earlier records showed.
#[derive(Default)]
pub struct Table {
    /// The puzzle's column, and how many columns there are.
    header: Option<(usize, usize)>,
    /// Whether a number comes before the 81 fields of each puzzle.
    has_index: bool,
    /// How many fields the latest record had, if its solution was among them.
    width_with_solution: Option<usize>,
}

impl Table {
    /// Returns whether the line is a header.
    pub fn take_header(&mut self, fields: &[String]) -> bool {
        let names = BTreeSet::from_iter(fields.iter().filter(|field| !field.is_empty()));
        let is_heading = |name: &String| regex_is_match!("^(puzzles?|quiz(zes)?|question)$"i, name);
        let column = fields.iter().position(is_heading);
        if names.len() >= 81 {
            self.has_index = regex_is_match!("^(id|index|)$"i, &fields[0]);
        } else if names.len() > 1 && column.is_some() && names.iter().all(|name| name.len() < 60) {
            self.header = column.zip(Some(fields.len()));
        } else {
            return false;
        }
        true
    }

    /// The puzzle of a line. A record under a header always has one, if only a damaged one.
    pub fn puzzle(&mut self, fields: &[String]) -> Option<Puzzle> {
        // A title in a table is padded with empty fields.
        let is_title = |f: &String| *f == fields.concat() && !f.starts_with(char::is_numeric);
        if let Some((column, width)) = self.header
            && let Some(field) = fields.get(column).filter(|field| !is_title(field))
            && let puzzle = words::choose(words::search(field))
            && (puzzle.is_some() || (2..=width).contains(&fields.len()))
        {
            return puzzle.or(Some(Err(Damage::Missing)));
        }
        let mut found = Vec::from_iter(fields.iter().flat_map(|field| words::search(field)));
        // Among nine fields, a failed formula is one cell of a row.
        found.retain(|found| fields.len() != 9 || *found != Err(Damage::Missing));
        found.extend(spread_over(&fields[usize::from(self.has_index)..]));
        let is_full = |found: &Puzzle| found.as_ref().is_ok_and(|grid| grid.filled() == 81);
        let width = Some(fields.len()).filter(|&width| width > 1 && found.iter().any(is_full));
        let puzzle = words::choose(found)?;
        if !is_full(&puzzle) {
            self.width_with_solution = width;
        } else if width.is_some() && width == self.width_with_solution {
            return Some(Err(Damage::Missing));
        }
        Some(puzzle)
    }
}

/// The puzzle that has a cell in each field.
fn spread_over(fields: &[String]) -> Option<Puzzle> {
    fields.get(SHORTEST_PUZZLE)?;
    let symbols = Vec::from_iter(fields.iter().map(|field| cells::in_field(field)));
    let run = symbols.split(Option::is_none).max_by_key(|run| run.len())?;
    let run = String::from_iter(run.iter().flatten());
    let is_solved = |half| regex_is_match!("^[1-9]{81}$", half);
    let halves = run.split_at_checked(81).filter(|(_, half)| is_solved(half));
    let run = halves.map_or(&*run, |(puzzle, _)| puzzle);
    // Where blanks are written out, the empty fields around them are padding.
    let is_padded = run.len() != 81 && (run.trim().is_empty() || run.contains(is_blank));
    let run = if is_padded { run.trim() } else { run };
    (run.len() >= SHORTEST_PUZZLE).then(|| cells::grid(run))
}
