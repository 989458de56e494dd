//! The names of cells, units, levels and times.

use backtrail_core::sudoku::{Cell, Digit, Level, Unit, UnitKind};

use crate::language::{Language, Phrase, phrases};

phrases! {
    CELL: "row {}, column {}", "linia {}, coloana {}";
    ROW: "row {}", "linia {}";
    COLUMN: "column {}", "coloana {}";
    AND: "{} and {}", "{} și {}";
    OR: "{} or {}", "{} sau {}";
    EASY: "Easy", "Ușor";
    MEDIUM: "Medium", "Mediu";
    HARD: "Hard", "Greu";
    EXPERT: "Expert", "Expert";
}

/// The grid has numbers for its rows and columns, and none for its boxes.
const BOXES: [Phrase; 9] = [
    Phrase::new("the top left box", "careul din stânga sus"),
    Phrase::new("the top middle box", "careul de sus"),
    Phrase::new("the top right box", "careul din dreapta sus"),
    Phrase::new("the middle left box", "careul din stânga"),
    Phrase::new("the centre box", "careul din centru"),
    Phrase::new("the middle right box", "careul din dreapta"),
    Phrase::new("the bottom left box", "careul din stânga jos"),
    Phrase::new("the bottom middle box", "careul de jos"),
    Phrase::new("the bottom right box", "careul din dreapta jos"),
];

/// The levels that the console makes, in the order of its best times.
pub const MADE_LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

pub fn digits() -> impl Iterator<Item = Digit> {
    (1..=9).filter_map(Digit::new)
}

pub fn cell(language: Language, cell: Cell) -> String {
    language.fill(CELL, &[&(cell.row() + 1), &(cell.column() + 1)])
}

pub fn unit(language: Language, unit: Unit) -> String {
    match unit.kind() {
        UnitKind::Row => language.fill(ROW, &[&(unit.number() + 1)]),
        UnitKind::Column => language.fill(COLUMN, &[&(unit.number() + 1)]),
        UnitKind::Box => language.say(BOXES[usize::from(unit.number())]).into(),
    }
}

pub fn level(language: Language, level: Level) -> &'static str {
    language.say(match level {
        Level::Easy => EASY,
        Level::Medium => MEDIUM,
        Level::Hard => HARD,
        Level::Expert => EXPERT,
    })
}

pub fn time(seconds: u16) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// "1, 2 and 3", where `last` is [`AND`] or [`OR`].
pub fn list(
    language: Language,
    items: impl IntoIterator<Item = impl ToString>,
    last: Phrase,
) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., end] if !most.is_empty() => language.fill(last, &[&most.join(", "), end]),
        _ => items.concat(),
    }
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Keeps each row and column on one line with its number.
pub fn unbroken(language: Language, sentence: &str) -> String {
    [ROW, COLUMN]
        .into_iter()
        .fold(sentence.into(), |text, phrase| {
            let name = language.fill(phrase, &[&""]);
            text.replace(&name, &name.replace(' ', "\u{A0}"))
        })
}
