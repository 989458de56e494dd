//! The vector `x[1..k]`. For Queens, each entry is level with its row of the board.

use backtrail_core::search::Event;

use crate::lesson::moment::Moment;
use crate::lesson::theme::{GROUND, INK, MUTED, RULE, STACK, WHITE};
use crate::lesson::words;
use crate::paint::{Canvas, Shape, Text, line};
use crate::ui::figures::outlined;

const MOST_SLOTS: u8 = 12;

pub fn paint(canvas: &mut Canvas, moment: &Moment) {
    let heading = moment.language.say(words::STACK);
    Text::new(21.0, MUTED).paint(canvas, heading, STACK.x, STACK.top() - 16.0);
    let slots = moment.levels.min(MOST_SLOTS);
    // A Sudoku's stack is too deep to show whole, so it scrolls.
    let hidden = moment.level.saturating_sub(slots);
    for slot in 1..=slots {
        let (level, pitch) = (hidden + slot, STACK.height / f32::from(slots));
        let y = STACK.top() + (f32::from(slot) - 0.5) * pitch;
        let shape = Shape::new(STACK.x, y, STACK.width, (pitch - 4.0).min(60.0), 7.0);
        let is_present = moment.is_move() && level == moment.level;
        let (choice, border, inside, ink) = match moment.placed.get(usize::from(level - 1)) {
            _ if is_present => (
                moment.choice,
                moment.look.color,
                moment.look.tint,
                moment.look.color,
            ),
            Some(&choice) => (choice, INK, WHITE, INK),
            None => {
                outlined(canvas, shape, 1.0, RULE, GROUND);
                continue;
            }
        };
        outlined(
            canvas,
            shape,
            if is_present { 3.0 } else { 1.5 },
            border,
            inside,
        );
        Text::new(20.0, MUTED).paint_from(canvas, &format!("x[{level}]"), shape.left() + 6.0, y);
        let (value, x) = (choice.to_string(), shape.right() - 20.0);
        Text::new(36.0_f32.min(pitch - 7.0), ink).paint(canvas, &value, x, y);
        if is_present && moment.event != Event::Place {
            line(canvas, (x - 13.0, y + 9.0), (x + 13.0, y - 9.0), 2.0, ink);
        }
    }
}
