//! A row of a grid, and the entry that nine of them make.

use super::cells::{self, are_empty};
use super::{Damage, Entry};

pub const RULE_GAP: u32 = 1;
/// Wider than the bottom of one frame and the top of the next.
pub const EMPTY_LINE_GAP: u32 = 3;

pub struct Row {
    pub line: u64,
    pub cells: Vec<char>,
    /// How much parts it from the row before.
    pub gap: u32,
}

pub fn entry(rows: &[Row]) -> Entry {
    let start = first_column(rows);
    for row in rows {
        if let Err(cause) = cells::check(&row.cells) {
            return damaged(row, cause);
        }
        if start.is_none() && row.cells.len() != 9 {
            return damaged(row, Damage::RowWidth(row.cells.len()));
        }
    }
    if rows.len() != 9 {
        return damaged(&rows[0], Damage::RowCount(rows.len()));
    }
    let cells = rows
        .iter()
        .flat_map(|r| &r.cells[start.unwrap_or(0)..][..9]);
    Entry {
        line: rows[0].line,
        puzzle: cells::grid(cells.copied()),
    }
}

/// Where the grid begins among a spreadsheet's empty columns, if only one place fits.
fn first_column(rows: &[Row]) -> Option<usize> {
    let width = rows[0].cells.len();
    let mut starts = (0..=width.checked_sub(9)?).filter(|&start| {
        rows.iter().all(|Row { cells, .. }| {
            cells.len() == width && are_empty(&cells[..start]) && are_empty(&cells[start + 9..])
        })
    });
    starts.next().filter(|_| starts.next().is_none())
}

pub fn damaged(row: &Row, cause: Damage) -> Entry {
    Entry {
        line: row.line,
        puzzle: Err(cause),
    }
}
