//! All that differs from one problem to the next. The rest of the lesson is written once.

use std::ops::{Add, Sub};
use std::rc::Rc;

use backtrail_core::search::Event;

use super::vector::Vector;
use crate::language::{Language, Phrase};
use crate::options::{Fault, Options};
use crate::paint::{Canvas, Shape};

/// Every picture is drawn in this square, and scaled to its place.
pub const PICTURE: Shape = Shape::between(0.0, 0.0, 460.0, 460.0, 0.0);

/// A kind of problem, as the list of them holds it.
pub struct Kind {
    /// Its name in a command and in an address.
    pub id: &'static str,
    pub name: Phrase,
    /// Takes the options that are its own. With none, the whole tree must be small.
    pub read: fn(&mut Options) -> Result<Rc<dyn Subject>, Fault>,
}

/// One problem. It holds no state: the choices come as `x`. Levels and choices count from 1.
pub trait Subject {
    /// The options that [`Kind::read`] would make it from.
    fn options(&self) -> Options;

    /// What the set-up can turn.
    fn knobs(&self, language: Language) -> Vec<Knob>;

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

    fn title(&self, language: Language) -> String;

    /// The task, in a sentence.
    fn task(&self, language: Language) -> String;

    /// What `x[k]` stands for, in a sentence.
    fn meaning(&self, language: Language) -> String;

    /// Such as "Row 2", with a capital.
    fn level_name(&self, level: u8, language: Language) -> String;

    /// Such as "column 3", with none.
    fn choice_name(&self, choice: u8, language: Language) -> String;

    /// What a button for it says.
    fn choice_label(&self, choice: u8, _language: Language) -> String {
        choice.to_string()
    }

    /// Why `choice` at `level` fails, as a clause that follows their names and a colon.
    fn why(&self, x: &Vector, level: u8, clash: Clash, language: Language) -> String;

    /// The body of `conflict(k)`, a line each, indented with two spaces.
    fn test(&self, language: Language) -> String;

    /// Draws a position in [`PICTURE`], on white.
    fn paint(&self, canvas: &mut Canvas, position: &Position);

    /// Where a pupil can tap in [`PICTURE`], with these choices made.
    fn spots(&self, _x: &Vector) -> Vec<Spot> {
        Vec::new()
    }

    /// A few words under a solution, such as which of the `earlier` ones it mirrors.
    fn caption(
        &self,
        _solution: &Vector,
        _earlier: &mut dyn Iterator<Item = &Vector>,
        _language: Language,
    ) -> Option<String> {
        None
    }

    /// The answers in `text`, if they are written as pictures and not as vectors.
    fn read_pictures(&self, _text: &str) -> Option<Result<Vec<Vec<u8>>, Fault>> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The level whose choice is in the way, if one is.
    pub with: Option<u8>,
    /// A word for the trace.
    pub reason: &'static str,
}

/// A value of the set-up, and the problems that have one less of it and one more.
pub struct Knob {
    pub label: String,
    pub less: Option<Options>,
    pub more: Option<Options>,
}

impl Knob {
    /// `at` gives the options for a value.
    pub fn new<T>(label: String, value: T, (least, most): (T, T), at: impl Fn(T) -> Options) -> Self
    where
        T: Copy + Ord + From<u8> + Add<Output = T> + Sub<Output = T>,
    {
        Self {
            label,
            less: (value > least).then(|| at(value - 1.into())),
            more: (value < most).then(|| at(value + 1.into())),
        }
    }
}

pub struct Spot {
    pub area: Shape,
    pub level: u8,
    /// With none, a tap only picks the level, and the choice is made with buttons.
    pub choice: Option<u8>,
}

/// What a picture shows.
#[derive(Clone)]
pub struct Position {
    /// The marked choice is among them, even if it was refused or lifted.
    pub x: Vector,
    /// The pupil's own, which the search keeps.
    pub given: Vector,
    pub mark: Option<Mark>,
    /// The level that has no choice left.
    pub stuck: Option<u8>,
    /// The level that a pupil is about to fill.
    pub selected: Option<u8>,
    /// The unfilled levels and their safe choices, if the strategy knows them.
    pub choices_left: Vec<(u8, Vec<u8>)>,
    pub is_solved: bool,
    /// Whether it is too small for labels.
    pub is_stamp: bool,
    pub language: Language,
}

/// The choice that the present step is about.
#[derive(Clone, Copy)]
pub struct Mark {
    pub level: u8,
    /// A placement, a conflict or a backtrack.
    pub event: Event,
    pub clash: Option<Clash>,
}

impl Position {
    /// The choices `x`, with nothing marked.
    pub fn of(x: Vector, language: Language) -> Self {
        Self {
            x,
            given: Vector::empty(x.as_slice().len() as u8),
            mark: None,
            stuck: None,
            selected: None,
            choices_left: Vec::new(),
            is_solved: false,
            is_stamp: false,
            language,
        }
    }

    /// What the present step did at `level`, if that is its level.
    pub fn event_at(&self, level: u8) -> Option<Event> {
        self.mark
            .filter(|mark| mark.level == level)
            .map(|mark| mark.event)
    }

    /// The level whose choice the marked one clashes with.
    pub fn culprit(&self) -> Option<u8> {
        self.mark?.clash?.with
    }

    pub fn left_to(&self, level: u8) -> Option<&[u8]> {
        let found = self.choices_left.iter().find(|(open, _)| *open == level);
        found.map(|(_, choices)| &choices[..])
    }
}

/// The first level of a whole vector that clashes with those before it.
pub fn first_clash(subject: &dyn Subject, whole: &Vector) -> Option<(u8, Clash)> {
    let mut before = Vector::empty(subject.levels());
    whole.filled().find_map(|(level, choice)| {
        let clash = subject.clash(&before, level, choice);
        before[level] = choice;
        Some((level, clash?))
    })
}

pub fn safe_choices(subject: &dyn Subject, x: &Vector, level: u8) -> impl Iterator<Item = u8> {
    (1..=subject.choices()).filter(move |&choice| subject.clash(x, level, choice).is_none())
}
