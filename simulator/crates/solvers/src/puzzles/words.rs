//! Finds the puzzle of one line, among titles, links, hashes, ratings and its solution.

use lazy_regex::regex_is_match;

use super::cells::{self, FEWEST_CLUES, SHORTEST_PUZZLE};
use super::entry::{Damage, Puzzle};

/// Whatever in `text` was meant as a puzzle or a solution.
pub fn search(text: &str) -> Vec<Puzzle> {
    if let Some(grid) = cells::plain_grid(text.as_bytes()) {
        return vec![Ok(grid)];
    } else if text.contains("3x3:") && regex_is_match!(r"3x3:[1-9a-z_]{30}", text) {
        return vec![Err(Damage::SoloId)];
    }
    let is_link = text.contains("://");
    let is_break = |c: char| " |\"'`/&()[]{}<>".contains(c) || (is_link && "?#".contains(c));
    let mut found = Vec::new();
    for part in text.split([':', '=', ',', ';', '\t']) {
        let words = Vec::from_iter(part.split(is_break).filter(|word| !word.is_empty()));
        // Among words of unlike lengths, a number or a rating could make up for lost cells.
        if words.iter().all(|word| word.len() * words.len() == 81) {
            found.extend(read(&words.concat()));
        } else {
            found.extend(words.into_iter().filter_map(read));
        }
    }
    found
}

/// The one that is the puzzle. A full grid is a solution, unless it is alone.
pub fn choose(mut found: Vec<Puzzle>) -> Option<Puzzle> {
    let rank = |found: &Puzzle| found.as_ref().map_or(1, |grid| grid.filled() / 81 * 2);
    found.sort_by_key(rank);
    found.dedup();
    if found.get(1).is_some_and(|second| rank(second) == 0) {
        return Some(Err(Damage::SeveralOnALine));
    }
    found.into_iter().next()
}

pub fn is_hash(word: &str) -> bool {
    let has_letter = regex_is_match!(r"^[-\da-f]*[a-f][-\da-f]*$"i, word);
    matches!(word.len(), 32 | 36 | 40 | 64) && has_letter
}

fn read(word: &str) -> Option<Puzzle> {
    // HoDoKu puts a `+` before each digit that the player has placed.
    let symbols = word.replace('+', "");
    let [digits, cells, length] = cells::count(&symbols);

    if cells == 81 && (digits > 0 || !word.contains('-')) {
        Some(cells::grid(&symbols))
    } else if regex_is_match!(r"^#([A-Z]+[!?]|N|DIV)$", word) {
        // What a spreadsheet shows for a formula that has failed, up to any `/`.
        Some(Err(Damage::Missing))
    } else if regex_is_match!(r"^[\d.]+e\+([5-7]\d|80)$"i, word) {
        // The exponent falls by one for each blank at the start.
        Some(Err(Damage::Rounded))
    } else if is_hash(word) {
        None
    } else {
        let has_clues = digits >= FEWEST_CLUES && word.len() >= 2 * FEWEST_CLUES;
        let has_cells = digits > 0 && cells >= SHORTEST_PUZZLE.max(length * 9 / 10);
        (has_clues || has_cells).then(|| cells::grid(&symbols))
    }
}
