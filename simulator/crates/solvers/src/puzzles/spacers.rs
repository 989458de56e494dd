//! Tells a spreadsheet's empty or numbering line from a grid's row that has few clues.
//!
//! Where an empty field is a blank, `,,,,,,,,` and `3,,,,,,,,` can be either. The rows around them
//! mostly settle it. Otherwise such a line is a row only if that makes a proper puzzle.

use std::mem;

use super::cells::{are_empty, is_blank_mark};
use super::row::{EMPTY_LINE_GAP, Row, entry};
use crate::solve::unique_solution;

/// Turns into gaps those rows that are not part of a grid. `has_usual_length` tells that an earlier
/// run of as many rows was sound, so that none can have been lost.
pub fn without_spacers(rows: Vec<Row>, has_usual_length: bool) -> Vec<Row> {
    if !rows.iter().any(is_doubtful) {
        return rows;
    }
    let spacers = find_spacers(&rows, has_usual_length);
    let (mut kept, mut gap) = (Vec::new(), 0_u32);
    for (row, is_spacer) in rows.into_iter().zip(spacers) {
        gap = gap.saturating_add(row.gap);
        if is_spacer {
            gap = gap.saturating_add(EMPTY_LINE_GAP);
        } else {
            let gap = mem::take(&mut gap);
            kept.push(Row { gap, ..row });
        }
    }
    kept
}

fn is_doubtful(row: &Row) -> bool {
    are_empty(&row.cells[1..])
}

fn find_spacers(rows: &[Row], has_usual_length: bool) -> Vec<bool> {
    let mut spacers = Vec::from_iter(rows.iter().map(is_doubtful));
    let mut cells = rows.iter().flat_map(|row| &row.cells);
    if cells.any(|&cell| cell == '0' || is_blank_mark(cell)) {
        return spacers;
    }
    let is_spacer_at = |place: usize| {
        // With a spacer at an end as well, a lost row would leave the same count.
        let are_ends_grids = || is_plausible(&rows[..9]) && is_plausible(&rows[rows.len() - 9..]);
        let is_only_between = place == 9 && rows.len() % 10 == 9 && are_ends_grids();
        let fits = rows.len().is_multiple_of(10) || is_only_between;
        fits && rows.len() > 9 && rows.iter().skip(place).step_by(10).all(is_doubtful)
    };
    let every_tenth = |place| Vec::from_iter((0..rows.len()).map(|at| at % 10 == place));
    let is_sound = |grid| has_usual_length || rows.len() > 10 || is_plausible(grid);
    let (leads, trails) = (is_spacer_at(0), is_spacer_at(9));
    if trails && !leads && is_sound(&rows[..9]) {
        return every_tenth(9);
    }
    if leads && !trails && is_sound(&rows[1..]) {
        return every_tenth(0);
    }
    if claim_rows(rows, &mut spacers) {
        return spacers;
    }
    if trails && rows.len() > 10 {
        return every_tenth(9);
    }
    let is_alone = rows.len() == 9 && rows[0].line == 1;
    let do_grids_touch = rows.split(is_doubtful).any(|stretch| stretch.len() > 9);
    let has_no_spacers = is_alone || do_grids_touch || has_usual_length;
    if rows.len().is_multiple_of(9) && (has_no_spacers || rows.chunks(9).all(is_plausible)) {
        spacers.fill(false);
    }
    spacers
}

/// Clears `spacers` for each grid that is beyond doubt. Returns whether that made a grid of every
/// row with clues.
fn claim_rows(rows: &[Row], spacers: &mut [bool]) -> bool {
    let is_parted = |at: usize| rows.get(at).is_some_and(|row| row.gap >= EMPTY_LINE_GAP);
    let is_break = |at: usize| rows.get(at).is_none_or(is_doubtful) || is_parted(at);
    let (mut next, mut is_complete) = (0, true);
    while let Some(first) = (next..rows.len()).find(|&at| !is_doubtful(&rows[at])) {
        let is_grid = |&start: &usize| {
            let Some(grid) = rows.get(start..start + 9) else {
                return false;
            };
            let end = start + 9;
            let is_bounded = start == first && !is_doubtful(&grid[8]) && is_break(end);
            let is_between_empty_lines = (is_parted(start) || start == 0)
                && (is_parted(end) || (end == rows.len() && start > 0));
            let is_unbroken = !(start + 1..end).any(is_parted);
            (is_unbroken && (is_bounded || is_between_empty_lines)) || is_proper(grid)
        };
        let mut starts = (next.max(first.saturating_sub(8))..=first).filter(is_grid);
        if let (Some(start), None) = (starts.next(), starts.next()) {
            next = start + 9;
            spacers[start..next].fill(false);
        } else {
            next = (first + 1..).find(|&at| is_break(at)).unwrap_or(rows.len());
            is_complete = false;
        }
    }
    is_complete && next > 0
}

/// Whether it is a grid, and not eight rows and the line that parts them from the next.
fn is_plausible(grid: &[Row]) -> bool {
    let doubtful = Vec::from_iter((0..grid.len()).filter(|&at| is_doubtful(&grid[at])));
    let is_padding = doubtful.len() == grid.len() && grid[0].cells.len() != 9;
    !is_padding && (!matches!(doubtful[..], [0 | 8] | [0, _] | [_, 8]) || is_proper(grid))
}

fn is_proper(grid: &[Row]) -> bool {
    (entry(grid).puzzle).is_ok_and(|puzzle| unique_solution(&puzzle).is_ok())
}
