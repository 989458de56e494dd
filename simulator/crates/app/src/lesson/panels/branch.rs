//! The marks of a search tree, and their legend.

use backtrail_core::search::Event;

use crate::language::Language;
use crate::lesson::theme::{AMBER, GREEN, INK, Look, MUTED, RED, RULE, WHITE};
use crate::lesson::words;
use crate::paint::{Canvas, Fill, Shape, Text};
use crate::ui::figures::{Place, badge, cross, outlined};

/// Below this radius a number could not be read.
const LEAST_NUMBERED: f32 = 8.0;

/// What has become of a choice. Each has a shape of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Branch {
    Path,
    Tried,
    Pruned,
    Waiting,
    DeadEnd,
    Solution,
}

impl Branch {
    pub fn paint(
        self,
        canvas: &mut Canvas,
        place @ (x, y): Place,
        radius: f32,
        choice: Option<u8>,
    ) {
        let choice = choice.filter(|_| radius >= LEAST_NUMBERED);
        let label = choice.map(|choice| choice.to_string()).unwrap_or_default();
        let number = |color| Text::new(radius * 1.7, color).fitted(&label, radius * 1.5);
        match self {
            Self::Path => badge(canvas, place, radius, &label, INK),
            Self::Tried => {
                outlined(canvas, Shape::circle(x, y, radius), 1.8, MUTED, WHITE);
                number(MUTED).paint(canvas, &label, x, y);
            }
            Self::Pruned => cross(canvas, place, radius * 0.42, RED),
            Self::Waiting => Shape::circle(x, y, 3.0).paint(canvas, Fill::solid(RULE)),
            Self::DeadEnd => {
                Shape::new(x, y, radius * 1.8, radius * 1.8, 1.0).paint(canvas, Fill::solid(AMBER));
                number(WHITE).paint(canvas, &label, x, y);
            }
            Self::Solution => badge(
                canvas,
                place,
                radius.max(9.0),
                Look::of(Event::Solution).sign,
                GREEN,
            ),
        }
    }

    /// Paints an entry of a legend from `left`, and returns its width.
    pub fn explain(self, canvas: &mut Canvas, language: Language, (left, y): Place) -> f32 {
        let name = language.say(match self {
            Self::Path => words::PATH,
            Self::Tried => words::TRIED,
            Self::Pruned => words::PRUNED,
            Self::Waiting => words::WAITING,
            Self::DeadEnd => words::DEAD_END,
            Self::Solution => words::SOLVED,
        });
        let style = Text::new(19.0, MUTED);
        self.paint(canvas, (left + 8.0, y), 8.0, None);
        style.paint_from(canvas, name, left + 21.0, y);
        style.width(name) + 35.0
    }
}

/// Rings the choice that the present step is about.
pub fn halo(canvas: &mut Canvas, (x, y): Place, radius: f32, look: Look) {
    outlined(
        canvas,
        Shape::circle(x, y, radius + 5.0),
        2.5,
        look.color,
        look.tint,
    );
}
