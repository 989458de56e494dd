//! Every layout but XML: puzzles on one line, and grids of nine.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use anyhow::Result;

use super::grids::Rows;
use super::line::{Classifier, Line};
use super::lines::Lines;
use super::{Damage, Entry};

/// So many scraps in a row were meant as a grid, even if two of its rows were empty.
const SCRAPS_IN_A_GRID: u64 = 7;

pub struct Entries<'a> {
    lines: Lines<'a>,
    text: String,
    classifier: Classifier,
    rows: Rows,
    /// How many have come since the last line of another kind.
    scraps: u64,
    ready: VecDeque<Entry>,
    is_over: bool,
    /// Waits until the entries before it have been given out.
    failure: Option<io::Error>,
}

impl<'a> Entries<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self {
            lines,
            text: String::new(),
            classifier: Classifier::default(),
            rows: Rows::default(),
            scraps: 0,
            ready: VecDeque::new(),
            is_over: false,
            failure: None,
        }
    }

    fn read_line(&mut self) {
        self.text.clear();
        let outcome = self.lines.read_line(&mut self.text);
        if !matches!(outcome, Ok(1..)) {
            (self.is_over, self.failure) = (true, outcome.err());
            self.ready.extend(self.rows.finish());
            return;
        }
        let line = self.lines.number();
        let kind = self.classifier.classify(&self.text);
        if !matches!(kind, Line::Empty | Line::Rule | Line::Scrap) {
            self.scraps = 0;
        }
        match kind {
            Line::Empty => self.rows.push_empty_line(),
            Line::Rule => self.rows.push_rule(),
            Line::Row(cells) => self.ready.extend(self.rows.push(line, cells)),
            Line::Title => self.ready.extend(self.rows.finish()),
            Line::Scrap => {
                self.ready.extend(self.rows.finish());
                self.scraps += 1;
                if self.scraps % 9 == SCRAPS_IN_A_GRID {
                    let puzzle = Err(Damage::UnreadableRows);
                    self.ready.push_back(Entry { line, puzzle });
                }
            }
            Line::Puzzle(puzzle) => {
                self.ready.extend(self.rows.finish());
                self.ready.push_back(Entry { line, puzzle });
            }
        }
    }
}

impl Iterator for Entries<'_> {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.is_over {
            self.read_line();
        }
        let entry = self.ready.pop_front().map(Ok);
        entry.or_else(|| self.failure.take().map(|error| Err(error.into())))
    }
}
