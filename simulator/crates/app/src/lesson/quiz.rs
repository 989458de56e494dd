//! Predict mode: the class says what the next step will be, before it is shown.

use backtrail_core::search::Event;

use super::look::Look;
use super::search::{Player, Run};
use crate::language::{Language, phrases};

phrases! {
    QUESTION: "What happens next?", "Ce urmează?";
    NO_QUESTION: "Nothing to guess here.", "Nimic de ghicit aici.";
    RIGHT: "✓ Right!", "✓ Corect!";
    WRONG: "✗ Not “{}”.", "✗ Nu „{}”.";
    SCORE: "Right: {} of {}.", "Corecte: {} din {}.";
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Quiz {
    right: u32,
    asked: u32,
    furthest: u64,
    /// The latest guess, and the step that it was about.
    latest: Option<(Event, u64)>,
}

impl Quiz {
    /// Whether the next step is one of the three that can be guessed.
    pub fn has_question(run: &Run) -> bool {
        let mut next = run.clone();
        next.forward();
        next.moved().is_some()
    }

    /// Takes the next step, and marks the guess if there was a question.
    pub fn answer(&mut self, guess: Event, player: &mut Player) {
        player.step_forward();
        let run = player.run();
        if run.moved().is_some() {
            // A step that has been seen is marked, but scores nothing.
            if run.step() > self.furthest {
                self.asked += 1;
                self.right += u32::from(guess == run.event());
                self.furthest = run.step();
            }
            self.latest = Some((guess, run.step()));
        }
    }

    /// Puts the verdict before the step's `sentence`, and the score and the question after it.
    pub fn around(self, sentence: &str, run: &Run, language: Language) -> String {
        let verdict = match self.latest.filter(|&(_, step)| step == run.step()) {
            Some((guess, _)) if guess == run.event() => language.say(RIGHT).into(),
            Some((guess, _)) => language.fill(WRONG, &[&language.say(Look::of(guess).name)]),
            None => String::new(),
        };
        let score =
            (self.asked > 0).then(|| language.fill(SCORE, &[&self.right, &self.asked]) + " ");
        let score = score.unwrap_or_default();
        let question = language.say(if Self::has_question(run) {
            QUESTION
        } else {
            NO_QUESTION
        });
        format!("{verdict} {sentence}\n{score}{question}")
            .trim_start()
            .into()
    }
}
