//! The four ways to search.

use crate::language::{Language, Phrase, phrases};
use crate::lesson::subject::Subject;
use crate::lesson::vector::joined;

phrases! {
    BRUTE_FORCE: "Brute force", "Forță brută";
    BACKTRACKING: "Backtracking", "Backtracking";
    FORWARD_CHECKING: "Forward checking", "Verificare anticipată";
    FEWEST_FIRST: "Fewest first", "Cel mai restrâns întâi";
    TESTS_LAST: "Tests only whole vectors.", "Testează doar vectori întregi.";
    TESTS_EACH: "Tests each choice as it is made.", "Testează fiecare alegere pe loc.";
    LOOKS_AHEAD: "Also refuses a choice that leaves another level with none.", "Refuză și o alegere care lasă alt nivel fără niciuna.";
    PICKS_LEVEL: "Also fills next the level with the fewest choices left.", "În plus, continuă cu nivelul care mai are cele mai puține variante.";
}

/// Each knows what the one before it does, and one thing more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strategy {
    /// Tests only whole vectors.
    BruteForce,
    /// Tests each choice.
    Backtracking,
    /// Also tests that every unfilled level keeps a safe choice.
    ForwardChecking,
    /// Also goes on with the level that has the fewest.
    FewestFirst,
}

impl Strategy {
    /// From the one that knows least.
    pub const ALL: [Self; 4] = [
        Self::BruteForce,
        Self::Backtracking,
        Self::ForwardChecking,
        Self::FewestFirst,
    ];

    /// Its name in a command and in an address.
    pub fn id(self) -> &'static str {
        match self {
            Self::BruteForce => "brute-force",
            Self::Backtracking => "backtracking",
            Self::ForwardChecking => "forward-checking",
            Self::FewestFirst => "fewest-first",
        }
    }

    /// Its name, and what it does.
    pub(crate) fn words(self) -> (Phrase, Phrase) {
        match self {
            Self::BruteForce => (BRUTE_FORCE, TESTS_LAST),
            Self::Backtracking => (BACKTRACKING, TESTS_EACH),
            Self::ForwardChecking => (FORWARD_CHECKING, LOOKS_AHEAD),
            Self::FewestFirst => (FEWEST_FIRST, PICKS_LEVEL),
        }
    }

    /// All that it does, with what it takes over from the simpler ones.
    pub(crate) fn whole_rule(self, language: Language) -> String {
        let parts = Self::ALL
            .into_iter()
            .filter(|&other| other == self || (Self::Backtracking..self).contains(&other));
        joined(parts.map(|part| language.say(part.words().1)), " ")
    }

    pub(crate) fn looks_ahead(self) -> bool {
        self >= Self::ForwardChecking
    }

    pub(crate) fn suits(self, subject: &dyn Subject) -> bool {
        !self.looks_ahead() || subject.takes_any_order()
    }
}
