//! What the characters of a puzzle mean.

use backtrail_core::sudoku::{Cell, Digit, Grid};

use super::Damage;

/// From this many cells on, it was meant as a whole puzzle and not as a row.
pub const SHORTEST_PUZZLE: usize = 20;

/// Stands for an empty field of a table, which may be a blank or only padding.
pub const EMPTY_FIELD: char = ' ';

pub fn are_empty(cells: &[char]) -> bool {
    cells.iter().all(|&cell| cell == EMPTY_FIELD)
}

/// Whether it is one of the blanks that no number has in it.
pub fn is_blank_mark(symbol: char) -> bool {
    matches!(symbol, '.' | '_' | '*' | 'x' | 'X')
}

pub fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank_mark(symbol)
}

/// The characters of `text`, without the spaces, bars and brackets that only arrange them.
pub fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&symbol| {
        !symbol.is_whitespace() && !matches!(symbol, '|' | '│' | '┃' | '║' | '[' | ']' | '"')
    })
}

/// The first symbol that cannot be a cell, as an error.
pub fn check(symbols: &[char]) -> Result<(), Damage> {
    let is_wrong = |&&symbol: &&char| !is_cell(symbol) && symbol != EMPTY_FIELD;
    let wrong = symbols.iter().find(is_wrong);
    wrong.map_or(Ok(()), |&symbol| Err(Damage::Symbol(symbol)))
}

pub fn grid(symbols: impl IntoIterator<Item = char>) -> Result<Grid, Damage> {
    let symbols = Vec::from_iter(symbols);
    check(&symbols)?;
    if symbols.len() != 81 {
        return Err(Damage::CellCount(symbols.len()));
    }
    let mut grid = Grid::EMPTY;
    for (cell, symbol) in Cell::all().zip(symbols) {
        let value = symbol.to_digit(10);
        grid[cell] = value.and_then(|value| Digit::new(value as u8));
    }
    Ok(grid)
}

pub fn is_rule(text: &str) -> bool {
    let is_stroke = |symbol| matches!(symbol, '-' | '=' | '~' | '\u{2500}'..='\u{257F}');
    let is_frame = |symbol| is_stroke(symbol) || "+*.:'".contains(symbol);
    let is_banner = !matches!(text.len(), 9 | 81)
        && ['*', '_']
            .iter()
            .any(|&mark| text.chars().all(|symbol| symbol == mark));
    is_banner || (text.contains(is_stroke) && text.chars().all(is_frame))
}

/// Whether it is all cells but for one symbol, as when another program's blank is used.
pub fn has_one_foreign_symbol(text: &str) -> bool {
    let mut foreign = text.chars().filter(|&symbol| !is_cell(symbol));
    let has_clue = text.contains(|symbol| matches!(symbol, '1'..='9'));
    has_clue
        && foreign
            .next()
            .is_some_and(|first| foreign.all(|other| other == first))
}
