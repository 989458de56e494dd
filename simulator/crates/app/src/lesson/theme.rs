//! Colours and places. The ground is light, since a projector's black is only the room's grey.

use backtrail_core::search::Event;
use embedded_graphics::pixelcolor::Rgb888;

use super::words;
use crate::language::Phrase;
use crate::paint::{Canvas, Fill, Shape, Text, rgb};

pub use crate::ui::theme::*;

const CORNER: f32 = 10.0;
pub const BOARD: Shape = Shape::between(44.0, 96.0, 476.0, 528.0, 0.0);
pub const STACK: Shape = Shape::between(486.0, 96.0, 576.0, 528.0, 0.0);
pub const PROCEDURE: Shape = Shape::between(588.0, 66.0, 946.0, 326.0, CORNER);
pub const STATUS: Shape = Shape::between(12.0, 540.0, 1268.0, 622.0, CORNER);
/// All that is right of the stack. A whole tree needs width and a path needs height, so the tree
/// and the solutions share it in one of two ways.
pub const SIDE: Shape = Shape::between(588.0, 66.0, 1268.0, 530.0, CORNER);
pub const WIDE_TREE: Shape = Shape::between(588.0, 334.0, 1268.0, 530.0, CORNER);
pub const ABOVE_WIDE_TREE: Shape = Shape::between(954.0, 66.0, 1268.0, 326.0, CORNER);
pub const TALL_TREE: Shape = Shape::between(954.0, 66.0, 1268.0, 530.0, CORNER);
pub const BESIDE_TALL_TREE: Shape = Shape::between(588.0, 334.0, 946.0, 530.0, CORNER);

/// How a kind of step looks in every panel. Its sign and name say what its colour says.
#[derive(Clone, Copy)]
pub struct Look {
    pub name: Phrase,
    pub sign: &'static str,
    pub color: Rgb888,
    pub tint: Rgb888,
}

impl Look {
    pub fn of(event: Event) -> Self {
        let (name, sign, color, tint) = match event {
            Event::Start => (words::READY, "→", INK, rgb(0xDDE3EE)),
            Event::Place => (words::PLACE, "✓", BLUE, PALE_BLUE),
            Event::Conflict => (words::CONFLICT, "✗", RED, PALE_RED),
            Event::Backtrack => (words::BACKTRACK, "↑", AMBER, PALE_AMBER),
            Event::Solution => (words::SOLUTION, "★", GREEN, PALE_GREEN),
            Event::Done => (words::THE_END, "■", INK, rgb(0xDDE3EE)),
        };
        Self {
            name,
            sign,
            color,
            tint,
        }
    }
}

/// Paints a panel's card and its heading.
pub fn card(canvas: &mut Canvas, area: Shape, heading: &str) {
    area.paint(canvas, Fill::solid(WHITE));
    Text::new(21.0, MUTED).paint_from(canvas, heading, area.left() + 12.0, area.top() + 17.0);
}
