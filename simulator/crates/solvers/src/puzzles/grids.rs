//! Gathers rows into grids, and never lends one grid's row to another. Space may part grids, bands
//! or single rows, so the rows up to the next title are held, and divided at their widest gaps.

use super::doubtful::{is_spacer, settle};
use super::entry::{Damage::*, Entry};
use super::{cells, row::Row};

const MOST_ROWS_HELD: usize = 9000;

/// An empty line is wider than the bottom of one frame and the top of the next.
fn gap(above: &Row, below: &Row) -> u64 {
    below.line - above.line + 2 * (below.empty_lines - above.empty_lines)
}

#[derive(Default)]
pub struct Rows {
    pub held: Vec<Row>,
    /// The user has said that a line of empty fields is a row.
    pub are_spacers_rows: bool,
    /// A title was padded with empty fields, so the lines between grids are too.
    pub is_sheet: bool,
}

impl Rows {
    /// When too many are held, how many of them most likely make whole grids.
    pub fn overflow(&self) -> Option<usize> {
        let held = Some(&self.held).filter(|held| held.len() > MOST_ROWS_HELD)?;
        let is_parted = |at: usize| is_spacer(&held[at]) && is_spacer(&held[at - 10]);
        let rank = |&at: &usize| (gap(&held[at - 1], &held[at]), is_parted(at), at % 9 == 0);
        (MOST_ROWS_HELD / 2..held.len()).max_by_key(rank)
    }

    /// The grids that the first `count` rows make.
    pub fn entries(&self, count: usize) -> Vec<Entry> {
        let (held, mut rows, mut entries) = (&self.held[..count], Vec::new(), Vec::new());
        for block in held.chunk_by(|a, b| a.empty_lines == b.empty_lines) {
            let is_grid = block.len() == 9 && !self.is_sheet;
            rows.extend(settle(block.to_vec(), self.are_spacers_rows || is_grid));
        }
        divide(&rows, &mut entries);
        let is_doubtful = !self.are_spacers_rows && held.iter().any(is_spacer);
        for Entry { puzzle, .. } in entries.iter_mut().filter(|_| is_doubtful) {
            if let Err(RowCount(_) | RunTogether(_)) = puzzle {
                *puzzle = Err(DoubtfulRows);
            }
        }
        entries
    }
}

fn divide(rows: &[Row], entries: &mut Vec<Entry>) {
    let widest = rows.array_windows().map(|[a, b]| gap(a, b)).max();
    let pieces = Vec::from_iter(rows.chunk_by(|a, b| Some(gap(a, b)) < widest));
    let mut rest = rows;
    for group in pieces.chunk_by(|a, b| a.len() < 9 && b.len() < 9) {
        let run;
        (run, rest) = rest.split_at(group.iter().map(|piece| piece.len()).sum());
        let is_widest = |at: usize| Some(gap(&run[at - 1], &run[at])) == widest;
        if group.len() == 1 && run.len() > 9 {
            divide(run, entries);
        } else if run.len() % 9 == 0 && (9..run.len()).step_by(9).all(is_widest) {
            entries.extend(run.chunks(9).map(entry));
        } else if group.iter().all(|piece| piece.len() > 4) {
            entries.extend(group.iter().copied().map(entry));
        } else if run.len() < 9 + 5 {
            entries.push(entry(run));
        } else {
            // One for each puzzle that was probably meant, so that later answers keep their place.
            let starts = run.iter().step_by(9).take((run.len() + 4) / 9);
            entries.extend(starts.map(|row| RunTogether(run.len()).at(row.line)));
        }
    }
}

fn entry(rows: &[Row]) -> Entry {
    // A spreadsheet may have empty columns around the grid, if they leave it only one place.
    let is_even = |&width: &usize| rows.iter().all(|row| row.cells.len() == width);
    let width = Some(rows[0].cells.len()).filter(is_even).unwrap_or(0);
    let fits = |at, row: &str| row.get(at..at + 9).map(str::trim) == Some(row.trim());
    let places = (0..width).filter(|&at| rows.iter().all(|row| fits(at, &row.cells)));
    let (places, mut symbols) = (Vec::from_iter(places), String::new());
    for Row { line, cells, .. } in rows {
        match (cells::grid(cells), &places[..]) {
            (Err(cause @ (Symbol(_) | PencilMarks)), _) => return cause.at(*line),
            (_, &[at]) => symbols += &cells[at..at + 9],
            _ if cells.len() == 9 => symbols += cells,
            _ => return RowWidth(cells.len()).at(*line),
        }
    }
    let puzzle = cells::grid(&symbols).map_err(|_| RowCount(rows.len()));
    let line = rows[0].line;
    Entry { line, puzzle }
}
