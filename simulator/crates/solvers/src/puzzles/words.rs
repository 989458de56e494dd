//! Finds a puzzle that is written as one word, among titles, hashes, ratings and its solution.

use backtrail_core::sudoku::Grid;

use super::Damage;
use super::cells::{self, SHORTEST_PUZZLE, has_one_foreign_symbol, is_cell, is_rule};

/// What the words of one line hold.
#[derive(Default)]
pub struct Found {
    pub puzzle: Option<Result<Grid, Damage>>,
    pub full_grid: Option<Grid>,
}

pub fn search(fields: &[&str]) -> Found {
    let is_break = |symbol: char| symbol.is_whitespace() || ":;,|=\"'".contains(symbol);
    let mut found = Found::default();
    for field in fields {
        // A field may also be one puzzle with spaces between its cells, rows or bands.
        let whole = (field.len() >= 81).then(|| cells::grid(cells::symbols(field)));
        let whole = whole.filter(|grid| grid.is_ok() && !has_label(field));
        let words = whole.is_none().then(|| field.split(is_break));
        let words = words.into_iter().flatten().filter_map(as_puzzle);
        for grid in whole.into_iter().chain(words) {
            match (grid, &found.puzzle) {
                (Ok(grid), _) if grid.filled() == 81 => _ = found.full_grid.get_or_insert(grid),
                (Ok(_), Some(Ok(_) | Err(Damage::SeveralOnALine))) => {
                    found.puzzle = Some(Err(Damage::SeveralOnALine));
                }
                (Err(_), Some(_)) => {}
                (grid, _) => found.puzzle = Some(grid),
            }
        }
    }
    found
}

/// Reads a field that is known to be meant as a puzzle.
pub fn read(field: &str) -> Result<Grid, Damage> {
    if is_rounded(field) {
        return Err(Damage::Rounded);
    }
    cells::grid(cells::symbols(field))
}

fn as_puzzle(word: &str) -> Option<Result<Grid, Damage>> {
    (resembles_puzzle(word) || is_rounded(word)).then(|| read(word))
}

/// As in `3.0206E+78`. The exponent falls by one for each blank at the start.
fn is_rounded(word: &str) -> bool {
    let exponent = word.split_once("E+").or_else(|| word.split_once("e+"));
    exponent.is_some_and(|(_, exponent)| matches!(exponent.parse(), Ok(50..=80_u8)))
}

/// Whether its words differ in length, so that a number or rating could make up for lost cells.
fn has_label(field: &str) -> bool {
    let mut lengths = field
        .split(|symbol: char| symbol.is_whitespace() || symbol == '|')
        .map(str::len)
        .filter(|&length| length > 0);
    let first = lengths.next();
    lengths.any(|length| Some(length) != first)
}

fn resembles_puzzle(word: &str) -> bool {
    let is_hash = matches!(word.len(), 32 | 40 | 64)
        && word.chars().all(|symbol| symbol.is_ascii_hexdigit())
        && !word.chars().all(is_cell);
    let is_ornament = word.len() != 81 && !word.contains(|symbol: char| symbol.is_ascii_digit());
    // Other programs write a blank so. That is refused, but must not pass for a title.
    let is_cell_like = |&symbol: &char| is_cell(symbol) || matches!(symbol, '-' | '?');
    let cell_count = word.chars().filter(is_cell_like).count();
    let is_uuid = word.len() == 36 && word.matches('-').count() == 4;
    let length = word.chars().count();
    let is_mostly_cells = cell_count >= SHORTEST_PUZZLE && 10 * cell_count >= 8 * length;
    (is_mostly_cells || (length == 81 && has_one_foreign_symbol(word)))
        && !(is_hash || is_uuid || is_ornament || is_rule(word))
}
