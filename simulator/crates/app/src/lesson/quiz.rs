//! Predict mode: the class says what the next step will be, before it is shown.

use backtrail_core::Search;
use backtrail_core::search::Event;
use backtrail_machine::timeline::step_of;

use super::moment::is_move;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Quiz {
    pub right: u32,
    pub asked: u32,
    /// The latest guess, and the step that it was about.
    latest: Option<(Event, u64)>,
}

impl Quiz {
    /// Whether the next step is one of the three that can be guessed.
    pub fn has_question(search: &Search) -> bool {
        let mut next = search.clone();
        next.forward();
        is_move(next.event())
    }

    /// Takes the next step, and marks the guess if there was a question.
    pub fn answer(&mut self, guess: Event, search: &mut Search) {
        let was_asked = Self::has_question(search);
        search.forward();
        if was_asked {
            self.asked += 1;
            self.right += u32::from(guess == search.event());
            self.latest = Some((guess, step_of(search)));
        }
    }

    /// The latest guess, if it was about `step`.
    pub fn guess_about(self, step: u64) -> Option<Event> {
        let (guess, about) = self.latest?;
        (about == step).then_some(guess)
    }
}
