//! Your turn: the pupil makes the choices.

use backtrail_core::search::Event;

use super::look::Look;
use super::narration::{choices_left, clash_in_words, spelt, try_name};
use super::search::{Plan, read_choices};
use super::subject::{Clash, Mark, Position, Subject, safe_choices};
use super::vector::Vector;
use crate::language::{Language, phrases};
use crate::options::Fault;

phrases! {
    TAP: "Tap the picture to choose.", "Atinge desenul ca să alegi.";
    NEXT: "Next: {}.", "Urmează: {}.";
    FINE: "{}: no conflict.", "{}: niciun conflict.";
    TAKE_BACK: "Take it back, or try another.", "Anulează sau încearcă altceva.";
    STUCK: "{} has no safe choice now. Take something back.", "{} nu mai are nicio variantă bună. Anulează ceva.";
    SOLVED: "You have found a solution: x = {}.", "Ai găsit o soluție: x = {}.";
}

#[derive(Clone)]
pub struct Turn {
    /// No two of these clash.
    pub x: Vector,
    /// `x` before each change.
    history: Vec<Vector>,
    /// The latest try: its level and choice, and why it was refused if it was.
    latest: Option<(u8, u8, Option<Clash>)>,
    picked: Option<u8>,
}

impl Turn {
    /// Goes on from the choices that were given to the search.
    pub fn new(plan: &Plan) -> Self {
        Self::after(plan.given)
    }

    /// Goes on from the choices in an address.
    pub fn read(plan: &Plan, choices: &str) -> Result<Self, Fault> {
        read_choices(&*plan.subject, "turn", choices).map(Self::after)
    }

    fn after(choices: Vector) -> Self {
        let x = Vector::empty(choices.as_slice().len() as u8);
        let mut turn = Self {
            x,
            history: Vec::new(),
            latest: None,
            picked: None,
        };
        for (level, choice) in choices.filled() {
            turn.change(level, choice);
        }
        turn
    }

    /// The level that a choice by button or key is for.
    pub fn level(&self) -> Option<u8> {
        self.picked.or(self.x.unfilled().next())
    }

    pub fn pick(&mut self, level: u8) {
        (self.picked, self.latest) = (Some(level), None);
    }

    /// Makes a choice, or lifts it if it is there already.
    pub fn choose(&mut self, subject: &dyn Subject, level: u8, choice: u8) {
        if self.x[level] == choice {
            self.change(level, 0);
            return self.pick(level);
        }
        let clash = subject.clash(&self.x, level, choice);
        (self.latest, self.picked) = (Some((level, choice, clash)), clash.map(|_| level));
        if clash.is_none() {
            self.change(level, choice);
        }
    }

    pub fn can_take_back(&self) -> bool {
        self.refused().is_some() || !self.history.is_empty()
    }

    pub fn take_back(&mut self) {
        if self.refused().is_none() {
            (self.x, self.picked) = (self.history.pop().unwrap_or(self.x), None);
        }
        self.latest = None;
    }

    pub fn is_solved(&self) -> bool {
        self.x.unfilled().next().is_none()
    }

    pub fn position(&self, plan: &Plan, language: Language) -> Position {
        let mut position = Position {
            selected: self.level(),
            stuck: self
                .stuck(&*plan.subject)
                .filter(|_| self.refused().is_none()),
            ..Position::of(self.x, language)
        };
        if let Some((level, choice, clash)) = self.refused() {
            position.x[level] = choice;
            position.mark = Some(Mark {
                level,
                event: Event::Conflict,
                clash: Some(clash),
            });
        } else if self.is_solved() {
            position.is_solved = true;
        }
        if !position.is_solved {
            position.given = self.x;
        }
        if plan.strategy.looks_ahead() {
            position.choices_left = choices_left(&*plan.subject, &self.x);
        }
        position
    }

    /// `is_by_buttons` if the choices are made for one level at a time, and not on the picture.
    pub fn status(
        &self,
        subject: &dyn Subject,
        is_by_buttons: bool,
        language: Language,
    ) -> (Look, String) {
        if let Some((level, choice, clash)) = self.refused() {
            let why = clash_in_words(subject, &self.x.with(level, choice), level, clash, language);
            return (
                Look::of(Event::Conflict),
                format!("{why} {}", language.say(TAKE_BACK)),
            );
        }
        if let Some(stuck) = self.stuck(subject) {
            return (
                Look::of(Event::Backtrack),
                language.fill(STUCK, &[&subject.level_name(stuck, language)]),
            );
        }
        let Some(level) = self.level().filter(|_| !self.is_solved()) else {
            return (
                Look::of(Event::Solution),
                language.fill(SOLVED, &[&spelt(&self.x)]),
            );
        };
        let news = match self.latest {
            Some((level, choice, _)) => {
                language.fill(FINE, &[&try_name(subject, level, choice, language)])
            }
            None => subject.task(language),
        };
        let prompt = if is_by_buttons {
            language.fill(NEXT, &[&subject.level_name(level, language)])
        } else {
            language.say(TAP).into()
        };
        (Look::OWN, format!("{news} {prompt}"))
    }

    fn change(&mut self, level: u8, choice: u8) {
        self.history.push(self.x);
        self.x[level] = choice;
    }

    fn refused(&self) -> Option<(u8, u8, Clash)> {
        let (level, choice, clash) = self.latest?;
        Some((level, choice, clash?))
    }

    /// A level that could be filled next, but has no safe choice.
    fn stuck(&self, subject: &dyn Subject) -> Option<u8> {
        let mut open = self.x.unfilled().take(if subject.takes_any_order() {
            usize::MAX
        } else {
            1
        });
        open.find(|&level| safe_choices(subject, &self.x, level).next().is_none())
    }
}
