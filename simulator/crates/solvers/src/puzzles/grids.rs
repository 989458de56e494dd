//! Gathers rows into grids, and never lends one grid's row to another.
//!
//! Space may part grids, bands or single rows, so the rows up to the next title are held and then
//! divided at their widest gaps first.

use std::mem;

use backtrail_core::sudoku::{Cell, Grid};

use super::row::{EMPTY_LINE_GAP, RULE_GAP, Row, damaged, entry};
use super::spacers::without_spacers;
use super::{Damage, Entry};

const MOST_ROWS_HELD: usize = 9 * 1000;
#[derive(Default)]
pub struct Rows {
    held: Vec<Row>,
    gap: u32,
    /// The length of the latest run that had no damage.
    usual_length: usize,
}

impl Rows {
    pub fn push_rule(&mut self) {
        self.gap = self.gap.saturating_add(RULE_GAP);
    }

    pub fn push_empty_line(&mut self) {
        self.gap = self.gap.saturating_add(EMPTY_LINE_GAP);
    }

    /// Returns the grids that had to make room for the row.
    pub fn push(&mut self, line: u64, cells: Vec<char>) -> Vec<Entry> {
        let gap = mem::take(&mut self.gap);
        self.held.push(Row { line, cells, gap });
        if self.held.len() <= MOST_ROWS_HELD {
            return Vec::new();
        }
        let rank = |&at: &usize| (self.held[at].gap, at.is_multiple_of(9));
        let cut = (MOST_ROWS_HELD / 2..=MOST_ROWS_HELD).max_by_key(rank);
        let rest = self.held.split_off(cut.unwrap_or(MOST_ROWS_HELD));
        let is_blind_cut = self
            .held
            .iter()
            .rev()
            .take(7)
            .any(|row| row.gap == rest[0].gap);
        let mut entries = self.finish();
        self.held = rest;
        // The count of rows is not known yet, so a clash is the only sign that one was lost.
        if is_blind_cut {
            let first_clash = entries
                .iter()
                .position(|e| e.puzzle.as_ref().is_ok_and(has_clash));
            for entry in entries.iter_mut().skip(first_clash.unwrap_or(usize::MAX)) {
                entry.puzzle = Err(Damage::RunTogether(MOST_ROWS_HELD));
            }
        }
        entries
    }

    /// Returns the grids of all the rows held, since no more belong to them.
    pub fn finish(&mut self) -> Vec<Entry> {
        let mut entries = Vec::new();
        let length = self.held.len();
        let rows = without_spacers(mem::take(&mut self.held), length == self.usual_length);
        divide(&rows, &mut entries);
        if !entries.is_empty() && entries.iter().all(|entry| entry.puzzle.is_ok()) {
            self.usual_length = length;
        }
        entries
    }
}

fn has_clash(grid: &Grid) -> bool {
    Cell::all().any(|cell| grid[cell].is_some_and(|digit| grid.clash(cell, digit).is_some()))
}

fn divide(rows: &[Row], entries: &mut Vec<Entry>) {
    let widest = rows.iter().skip(1).map(|row| row.gap).max().unwrap_or(0);
    let pieces: Vec<_> = rows.chunk_by(|_, next| next.gap < widest).collect();
    let mut rest = rows;
    for group in pieces.chunk_by(|a, b| a.len() < 9 && b.len() < 9) {
        let run;
        (run, rest) = rest.split_at(group.iter().map(|piece| piece.len()).sum());
        let ends_at_gaps = run.iter().step_by(9).skip(1).all(|row| row.gap == widest);
        if group.len() == 1 && run.len() > 9 {
            divide(run, entries);
        } else if run.len().is_multiple_of(9) && ends_at_gaps {
            entries.extend(run.chunks(9).map(entry));
        } else if group.iter().all(|piece| piece.len() > 4) {
            entries.extend(group.iter().copied().map(entry));
        } else if run.len() < 9 + 5 {
            entries.push(entry(run));
        } else {
            // One for each puzzle that was probably meant, so that later answers keep their place.
            let starts = run.iter().step_by(9).take((run.len() + 4) / 9);
            let cause = Damage::RunTogether(run.len());
            entries.extend(starts.map(|row| damaged(row, cause)));
        }
    }
}
