//! The view in words: what it says under the grid, and what a screen reader says.

use backtrail_core::GameCopy;
use backtrail_core::sudoku::{Cell, DigitSet, Solver};

use super::controls::MENU;
use super::sheets;
use crate::language::{Language, phrases};
use crate::sudoku::action::Sheet;
use crate::sudoku::state::{Stage, Sudoku};
use crate::sudoku::words;

phrases! {
    EMPTY: "empty", "goală";
    GIVEN: "{}, given", "{}, dată";
    NOTED: ", notes {}", ", notițe {}";
    POSSIBLE: ", candidates {}", ", candidați {}";
    BEGIN: "Choose a cell, then a digit.", "Alege o căsuță, apoi o cifră.";
    NOTING: "Notes are on: a digit adds or removes a small note.", "Scrii notițe: o cifră adaugă sau șterge o notiță.";
    NOT_KEPT: "Your save comes from a newer Backtrail, so this game is not being kept.",
        "Salvarea ta provine dintr-un Backtrail mai nou, așa că acest joc nu este păstrat.";
    TYPING: "Enter the clues row by row, with Blank for an empty cell. Then choose Play.",
        "Scrie cifrele date, linie cu linie, cu Goală pentru o căsuță goală. Apoi alege Joacă.";
    PAUSED: "Paused. The clock has stopped.", "Pauză. Ceasul s-a oprit.";
    NO_GAME: "There is no game yet.", "Încă nu ai niciun joc.";
    SOLVED: "Solved in {}!", "Rezolvat în {}!";
    BEST: "That is your best time at this level.", "Este recordul tău la acest nivel.";
}

impl Sudoku {
    /// It leaves the clock out, which would interrupt a screen reader every second.
    pub fn status(&self, language: Language) -> String {
        match (self.sheet, self.stage()) {
            (Some(Sheet::Menu), _) => language.say(MENU).into(),
            (Some(sheet), _) => sheets::text(sheet, self, language)
                .replace("\n\n", "\n")
                .replace('\n', ". "),
            (None, Stage::Hint(hint)) => hint.page(language).spoken(language),
            (None, Stage::Playing(_) | Stage::Typing) => {
                let cell = &self.cell_names(language)[self.cursor.index()];
                let saying = self.saying(language);
                match self.message {
                    Some(_) => format!("{saying} {cell}."),
                    None => format!("{cell}. {saying}").trim_end().into(),
                }
            }
            (None, Stage::NoGame | Stage::Paused | Stage::Solved(_)) => {
                self.saying(language).replace('\n', " ")
            }
        }
    }

    /// What stands between the grid and the buttons.
    pub(super) fn saying(&self, language: Language) -> String {
        let phrase = match self.stage() {
            _ if let Some(message) = &self.message => return message.in_words(language),
            Stage::Solved(game) => return praise(game, language),
            Stage::Playing(game) if !game.is_kept => NOT_KEPT,
            Stage::Playing(_) if self.takes_notes => NOTING,
            Stage::Playing(game) if !game.can_undo => BEGIN,
            Stage::Playing(_) | Stage::Hint(_) => return String::new(),
            Stage::Typing => TYPING,
            Stage::Paused => PAUSED,
            Stage::NoGame => NO_GAME,
        };
        language.say(phrase).into()
    }

    /// Each cell's place and all that shows in it.
    pub(super) fn cell_names(&self, language: Language) -> Vec<String> {
        let game = self.game.as_ref().filter(|_| self.shows_game());
        let grid = game.map_or(&self.draft, |game| &game.grid);
        let solver = Solver::new(grid);
        let listed = |phrase, set: DigitSet| {
            let digits = Vec::from_iter(set.iter().map(|digit| digit.get().to_string()));
            (!set.is_empty()).then(|| language.fill(phrase, &[&digits.join(" ")]))
        };
        let name = |cell: Cell| {
            let content = match (grid[cell], game) {
                (Some(digit), Some(game)) if game.givens[cell].is_some() => {
                    language.fill(GIVEN, &[&digit.get()])
                }
                (Some(digit), _) => digit.get().to_string(),
                (None, None) => language.say(EMPTY).into(),
                (None, Some(game)) => {
                    let notes = listed(NOTED, game.notes[cell.index()] & solver.candidates(cell));
                    let candidates =
                        listed(POSSIBLE, solver.candidates(cell)).filter(|_| self.shows_candidates);
                    [Some(language.say(EMPTY).into()), notes, candidates]
                        .into_iter()
                        .flatten()
                        .collect()
                }
            };
            format!(
                "{}: {content}",
                words::capitalised(&words::cell(language, cell))
            )
        };
        Cell::all().map(name).collect()
    }
}

fn praise(game: &GameCopy, language: Language) -> String {
    let solved = language.fill(SOLVED, &[&words::time(game.seconds)]);
    if game.is_ranked && game.best_times.get(game.level as usize) == Some(&Some(game.seconds)) {
        format!("{solved}\n{}", language.say(BEST))
    } else {
        solved
    }
}
