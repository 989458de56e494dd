//! The answer to the last thing that was done.

use backtrail_core::sudoku::{Cell, Digit, Unit};

use super::words;
use crate::language::{Language, Phrase, phrases};
use crate::options::Fault;

phrases! {
    CLASH: "There is already a {} in {}.", "Cifra {} apare deja în {}.";
    NOT_READ: "That text cannot be played: {}.", "Acel text nu poate fi jucat: {}.";
    FLAWED: "{}. Check the clues.", "{}. Verifică cifrele date.";
}

pub enum Message {
    Done(Phrase),
    Refused(Phrase),
    /// That digit is in this other cell of the unit.
    Clash(Digit, Cell, Unit),
    NotRead(Fault),
    Flawed(Fault),
}

impl Message {
    pub fn is_refusal(&self) -> bool {
        !matches!(self, Self::Done(_))
    }

    pub fn in_words(&self, language: Language) -> String {
        match self {
            Self::Done(phrase) | Self::Refused(phrase) => language.say(*phrase).into(),
            Self::Clash(digit, _, unit) => {
                language.fill(CLASH, &[&digit.get(), &words::unit(language, *unit)])
            }
            Self::NotRead(fault) => language.fill(NOT_READ, &[&fault.in_words(language)]),
            Self::Flawed(fault) => {
                language.fill(FLAWED, &[&words::capitalised(&fault.in_words(language))])
            }
        }
    }
}
