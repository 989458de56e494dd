//! All that differs from one problem to the next, but for its picture.

use backtrail_words::{Fault, Message};

use crate::vector::Vector;

/// One problem. It holds no state: the choices come as `x`. Levels and choices count from 1.
pub trait Rules {
    /// How long a solution is.
    fn levels(&self) -> u8;

    /// How many each level has.
    fn choices(&self) -> u8;

    /// Whether [`clash`](Self::clash) holds for levels filled in any order. If not, it is only
    /// asked about a level whose earlier ones are all filled.
    fn takes_any_order(&self) -> bool {
        false
    }

    /// What stands against `choice` at `level`, whatever `x[level]` is.
    fn clash(&self, x: &Vector, level: u8, choice: u8) -> Option<Clash>;

    /// Such as "8 queens".
    fn title(&self) -> Message;

    /// The task, in a sentence.
    fn task(&self) -> Message;

    /// What `x[k]` stands for, in a sentence.
    fn meaning(&self) -> Message;

    /// Such as "Row 2", with a capital.
    fn level_name(&self, level: u8) -> Message;

    /// Such as "column 3", with none.
    fn choice_name(&self, choice: u8) -> Message;

    /// What a button for it says.
    fn choice_label(&self, choice: u8) -> Message {
        choice.into()
    }

    /// Why `choice` at `level` fails, as a clause that follows their names and a colon.
    fn why(&self, x: &Vector, level: u8, clash: Clash) -> Message;

    /// The body of `conflict(k)`, a line each, indented with two spaces.
    fn test(&self) -> Message;

    /// A few words under a solution, such as which of the `earlier` ones it mirrors.
    fn caption(
        &self,
        _solution: &Vector,
        _earlier: &mut dyn Iterator<Item = &Vector>,
    ) -> Option<Message> {
        None
    }

    /// The answers in `text`, if they are written as pictures and not as vectors.
    fn read_pictures(&self, _text: &str) -> Option<Result<Vec<Vec<u8>>, Fault>> {
        None
    }
}

/// Why a choice is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The level whose choice is in the way, if one is.
    pub with: Option<u8>,
    /// A word for the trace.
    pub reason: &'static str,
}

/// The first level of a whole vector that clashes with those before it.
pub fn first_clash(rules: &dyn Rules, whole: &Vector) -> Option<(u8, Clash)> {
    let mut before = Vector::empty(rules.levels());
    whole.filled().find_map(|(level, choice)| {
        let clash = rules.clash(&before, level, choice);
        before[level] = choice;
        Some((level, clash?))
    })
}

pub fn safe_choices(rules: &dyn Rules, x: &Vector, level: u8) -> impl Iterator<Item = u8> {
    (1..=rules.choices()).filter(move |&choice| rules.clash(x, level, choice).is_none())
}
