//! Lines, tables and grids, which may be mixed in one text.

use anyhow::{Result, bail};

use super::entry::{Damage, Entry};
use super::grids::Rows;
use super::line::{Line, classify};
use super::row::Row;
use super::solutions::{Earlier, names_solution};
use super::{cells, stream::Reader, table::Table};

#[derive(Default)]
pub struct Text {
    /// Someone waits for each answer, so nine sound rows are a grid at once.
    is_typed: bool,
    table: Table,
    rows: Rows,
    empty_lines: u64,
    /// How many have come in a row.
    scraps: u64,
    earlier: Earlier,
    /// After a label, the digits that a solution must have: any at first, and later all 81.
    solution_digits: Option<u8>,
}

impl Text {
    pub fn new(is_typed: bool, are_spacers_rows: bool) -> Self {
        let mut text = Self::default();
        (text.is_typed, text.rows.are_spacers_rows) = (is_typed, are_spacers_rows);
        text
    }

    /// Leaves out what is labelled as a solution, and keeps every clue of an earlier puzzle.
    fn give(&mut self, entry: Entry, out: &mut Vec<Entry>) {
        let is_solution = matches!((self.solution_digits, &entry.puzzle), (Some(least), Ok(grid))
            if grid.filled() >= least && self.earlier.lead_to(grid));
        self.solution_digits = is_solution.then_some(81);
        if !is_solution {
            entry.puzzle.iter().for_each(|grid| self.earlier.add(grid));
            out.push(entry);
        }
    }

    fn release(&mut self, count: usize, out: &mut Vec<Entry>) {
        for entry in self.rows.entries(count) {
            self.give(entry, out);
        }
        self.rows.held.drain(..count);
    }
}

impl Reader for Text {
    fn step(&mut self, text: &[u8], line: u64, out: &mut Vec<Entry>) -> Result<Option<usize>> {
        let Some(text) = memchr::memchr(b'\n', text).map(|end| &text[..end]) else {
            return Ok(None);
        };
        let (kind, is_label) = if let Some(grid) = cells::plain_grid(text) {
            (Line::Puzzle(Ok(grid)), false)
        } else if text.contains(&0) {
            bail!("it is not text; save a workbook as CSV, and other files as UTF-8");
        } else {
            let text = cells::normalized(str::from_utf8(text)?);
            (classify(&text, &mut self.table), names_solution(&text))
        };
        if is_label || matches!(kind, Line::Title | Line::Scrap | Line::Puzzle(_)) {
            self.finish(out);
        }
        if is_label || matches!(kind, Line::Title) {
            self.solution_digits = is_label.then_some(0).or(self.solution_digits.and(Some(81)));
        }
        self.scraps *= u64::from(matches!(kind, Line::Empty | Line::Rule | Line::Scrap));
        self.scraps += u64::from(matches!(kind, Line::Scrap));
        match kind {
            Line::Empty => self.empty_lines += 1,
            // Seven are a grid, even if two of its rows were empty.
            Line::Scrap if self.scraps % 9 == 7 => out.push(Damage::UnreadableRows.at(line)),
            Line::Rule | Line::Scrap => {}
            Line::Title => self.rows.is_sheet |= matches!(text, [.., b',' | b';' | b'\t']),
            Line::Puzzle(puzzle) => self.give(Entry { line, puzzle }, out),
            Line::Row(cells) => {
                let (empty_lines, count) = (self.empty_lines, self.rows.held.len() + 1);
                self.rows.held.push(Row {
                    line,
                    empty_lines,
                    cells,
                });
                let typed = self.is_typed.then(|| self.rows.entries(count));
                let is_whole = matches!(typed.as_deref(), Some([Entry { puzzle: Ok(_), .. }]));
                let count = self.rows.overflow().or(is_whole.then_some(count));
                self.release(count.unwrap_or(0), out);
            }
        }
        Ok(Some(text.len() + 1))
    }

    fn finish(&mut self, out: &mut Vec<Entry>) -> bool {
        self.release(self.rows.held.len(), out);
        true
    }
}
