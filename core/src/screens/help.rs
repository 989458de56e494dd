//! The page that teaches how to enter a digit.

use super::{Behaviour, Model, Screen};
use crate::gfx::{Canvas, text};
use crate::input::Key;
use crate::widgets::list;

pub(super) struct Help;

impl Behaviour for Help {
    fn press(_: &mut Model, key: Key) -> Screen {
        match key {
            Key::Select | Key::Back => Screen::More,
            _ => Screen::Help,
        }
    }

    fn paint(model: &Model, canvas: &mut Canvas) {
        let page = if model.keypad.has_six_keys() {
            text!(
                "A DIGIT IS DIALLED",
                "BACK: DONE",
                "SELECT LOCKS A CELL. ^v DIAL A\nDIGIT, OR _ TO ERASE. SELECT\nTHEN ENTERS IT.\n\nHOLD BACK AND PRESS < TO UNDO,\n> TO REDO, ^ HINT OR v NOTES.",
            )
        } else {
            text!(
                "A DIGIT IS A SUM OF KEYS",
                "OR: SELECT, ^v TO DIAL, SELECT",
                "HOLD THEM TOGETHER, THEN LET GO.\n\n3 = 1+2     5 = 1+4     6 = 2+4\n7 = 1+2+4     9 = 1+8\nALL FOUR KEYS ERASE.",
            )
        };
        list::draw_page(canvas, page);
    }
}
