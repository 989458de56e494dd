//! How each kind of step looks in every panel. Its sign and name say what its colour says.

use backtrail_core::search::Event;
use embedded_graphics::pixelcolor::Rgb888;

use super::subject::Position;
use crate::language::{Phrase, phrases};
use crate::paint::{Canvas, Fill, Shape, rgb};
use crate::ui::figures::{Place, badge};
use crate::ui::theme::{
    AMBER, BLUE, GREEN, INK, PALE_AMBER, PALE_BLUE, PALE_GREEN, PALE_RED, RED, WHITE,
};

/// The colour of a pupil's own choices.
const OWN: Rgb888 = rgb(0x7A2BB8);
const PALE_OWN: Rgb888 = rgb(0xEFE0FC);
const PALE_INK: Rgb888 = rgb(0xDDE3EE);

phrases! {
    READY: "Ready", "Start";
    PLACE: "Place", "Plasare";
    CONFLICT: "Conflict", "Conflict";
    BACKTRACK: "Backtrack", "Revenire";
    SOLUTION: "Solution", "Soluție";
    THE_END: "The end", "Sfârșit";
    STOPPED: "Stopped", "Oprită";
    YOUR_TURN: "Your turn", "Rândul tău";
}

#[derive(Clone, Copy)]
pub struct Look {
    pub name: Phrase,
    pub sign: &'static str,
    pub color: Rgb888,
    pub tint: Rgb888,
}

impl Look {
    pub const OWN: Self = Self::new(YOUR_TURN, "→", OWN, PALE_OWN);
    pub const STOPPED: Self = Self::new(STOPPED, "■", INK, PALE_INK);

    const fn new(name: Phrase, sign: &'static str, color: Rgb888, tint: Rgb888) -> Self {
        Self {
            name,
            sign,
            color,
            tint,
        }
    }

    pub fn of(event: Event) -> Self {
        match event {
            Event::Start => Self::new(READY, "→", INK, PALE_INK),
            Event::Place => Self::new(PLACE, "✓", BLUE, PALE_BLUE),
            Event::Conflict => Self::new(CONFLICT, "✗", RED, PALE_RED),
            Event::Backtrack => Self::new(BACKTRACK, "↑", AMBER, PALE_AMBER),
            Event::Solution => Self::new(SOLUTION, "★", GREEN, PALE_GREEN),
            Event::Done => Self::new(THE_END, "■", INK, PALE_INK),
        }
    }

    /// Puts its sign on a picture.
    pub fn stamp(self, canvas: &mut Canvas, (x, y): Place, radius: f32) {
        Shape::circle(x, y, radius + 1.5).paint(canvas, Fill::solid(WHITE));
        badge(canvas, (x, y), radius, self.sign, self.color);
    }
}

impl Position {
    /// The colour of a level's choice, and that of the ground behind it.
    pub fn colors(&self, level: u8) -> (Rgb888, Rgb888) {
        let look = match self.event_at(level) {
            Some(event) => Look::of(event),
            None if self.culprit() == Some(level) => return (WHITE, RED),
            None if self.given[level] != 0 => Look::OWN,
            None if self.is_solved => Look::of(Event::Solution),
            None => return (INK, WHITE),
        };
        (look.color, look.tint)
    }

    /// The colour of the edge around a level's choice.
    pub fn edge(&self, level: u8) -> Rgb888 {
        match self.colors(level) {
            (WHITE, ground) => ground,
            (ink, _) => ink,
        }
    }

    /// If the present step is about `level`, puts its sign at `place`.
    pub fn stamp(&self, canvas: &mut Canvas, level: u8, place: Place, radius: f32) {
        if let Some(event) = self.event_at(level) {
            Look::of(event).stamp(canvas, place, radius);
        }
    }
}
