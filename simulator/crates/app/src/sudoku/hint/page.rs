//! What a hint shows at one time.

use backtrail_core::sudoku::Cell;
use backtrail_solvers::reasons::Candidate;

use crate::language::{Language, phrases};
use crate::sudoku::marks::Marks;
use crate::sudoku::words;

phrases! {
    MARKED: " Marked: {}.", " Marcate: {}.";
    STRUCK: " Struck out: {}.", " Tăiate: {}.";
    DIGIT_IN: "{} in {}", "{} în {}";
}

pub struct Page {
    pub title: &'static str,
    pub sentence: String,
    pub marks: Marks,
}

impl Page {
    /// With the cells that the sentence only points to.
    pub fn spoken(&self, language: Language) -> String {
        let place = |&cell: &Cell| words::cell(language, cell);
        let candidate =
            |it: &Candidate| language.fill(DIGIT_IN, &[&it.digit.get(), &place(&it.cell)]);
        let marked = Vec::from_iter(self.marks.cells.iter().map(place));
        let struck = Vec::from_iter(self.marks.struck.iter().map(candidate));
        let mut spoken = format!("{}. {}", self.title, self.sentence);
        for (phrase, items) in [(MARKED, marked), (STRUCK, struck)] {
            if !items.is_empty() {
                spoken += &language.fill(phrase, &[&items.join("; ")]);
            }
        }
        spoken
    }
}
