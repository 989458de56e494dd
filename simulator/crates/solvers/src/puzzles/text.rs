//! Lines, tables and grids, which may be mixed in one text.

use anyhow::{Result, bail};
use backtrail_core::sudoku::{Cell, Grid};

use super::grids::{Row, Rows};
use super::line::{Line, classify};
use super::{Damage, Entry, Layout, Reader, cells, table::Table, words::names_solution};

#[derive(Default)]
pub struct Text {
    /// Someone waits for each answer, so nine sound rows are a grid at once.
    is_typed: bool,
    table: Table,
    rows: Rows,
    empty_lines: u64,
    /// How many have come in a row.
    scraps: u64,
    latest: Option<Grid>,
    /// The latest puzzle, if a label has said that the next entry is a solution.
    solved: Option<Grid>,
}

impl Text {
    pub fn new(is_typed: bool, layout: Option<Layout>) -> Self {
        let mut text = Self::default();
        (text.is_typed, text.rows.are_spacers_rows) = (is_typed, layout == Some(Layout::Grids));
        text
    }

    /// Leaves out what is labelled as a solution, and keeps every clue of the puzzle before it.
    fn give(&mut self, entry: Entry, out: &mut Vec<Entry>) {
        let is_solution = matches!((self.solved.take(), &entry.puzzle), (Some(old), Ok(new))
            if Cell::all().all(|cell| old[cell].is_none() || old[cell] == new[cell]));
        if !is_solution {
            self.latest = entry.puzzle.clone().ok();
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
            self.solved = self.latest.clone().filter(|_| is_label);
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
