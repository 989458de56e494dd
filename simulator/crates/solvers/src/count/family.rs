//! Families: the solutions that are rotations and reflections of each other.

use super::board::Board;
use crate::bits::set_bits;

/// Four rotations, each with or without a reflection.
pub const SYMMETRIES: u64 = 8;

/// The eight images of a solution: a reflection, then a rotation, and so on by turns, ending with
/// the solution itself. Columns count from 1.
pub fn images(columns: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let mut image = columns.to_vec();
    // Two reflections make a quarter turn, so taking them by turns visits every image.
    let reflections = [transpose, flip].into_iter().cycle();
    reflections.take(SYMMETRIES as usize).map(move |reflect| {
        reflect(&mut image);
        image.clone()
    })
}

/// The size of a solution's family, if the solution is its first in the order of the search.
pub fn size_if_first(columns: &[u8]) -> Option<u64> {
    let mut unchanged = 0;
    for image in images(columns) {
        if image.as_slice() < columns {
            return None;
        }
        unchanged += u64::from(image == columns);
    }
    Some(SYMMETRIES / unchanged)
}

fn transpose(columns: &mut [u8]) {
    for (row, column) in (1..).zip(columns.to_vec()) {
        columns[usize::from(column - 1)] = row;
    }
}

fn flip(columns: &mut [u8]) {
    columns.reverse();
}

/// How many families the `total` solutions of a board make.
///
/// By Burnside's lemma, that is the mean over the symmetries of how many solutions each leaves
/// unchanged. Those of a rotation are few enough to find by a plain search.
pub fn count(size: u8, total: u64) -> u64 {
    let last = size - 1;
    let half_turn = symmetric_completions(Board::empty(size), &|row, column| {
        [(row, column), (last - row, last - column)]
    });
    let quarter_turn = symmetric_completions(Board::empty(size), &|row, column| {
        [
            (row, column),
            (column, last - row),
            (last - row, last - column),
            (last - column, row),
        ]
    });
    // A queen off the mirror's line attacks its own image, and only one queen can be on it.
    let reflection = u64::from(size == 1);
    (total + half_turn + 2 * quarter_turn + 4 * reflection) / SYMMETRIES
}

/// The ways to fill the board if each queen brings others, on all the squares of its `orbit`.
fn symmetric_completions<const N: usize>(
    board: Board,
    orbit: &impl Fn(u8, u8) -> [(u8, u8); N],
) -> u64 {
    let Some(row) = board.empty_rows().next() else {
        return 1;
    };
    set_bits(board.safe_columns(row))
        .filter_map(|column| board.with_queens(&orbit(row, column)))
        .map(|board| symmetric_completions(board, orbit))
        .sum()
}
