//! The setting of the contrast.

use super::{Behaviour, Model, Screen};
use crate::Contrast;
use crate::gfx::{Canvas, text};
use crate::input::Key;
use crate::widgets::{gauge, list};

pub(super) struct ContrastPage;

impl Behaviour for ContrastPage {
    fn press(model: &mut Model, key: Key) -> Screen {
        if matches!(key, Key::Select | Key::Back) {
            return Screen::More;
        }
        let contrast = &mut model.state.settings.contrast;
        let level = list::turned(contrast.level(), Contrast::LEVELS, key);
        // It stops at the ends, where wrapping would turn a dark screen blank.
        if level.abs_diff(contrast.level()) == 1 {
            *contrast = Contrast::new(level);
            model.save.request();
        }
        Screen::Contrast
    }

    fn paint(model: &Model, canvas: &mut Canvas) {
        list::draw_page(
            canvas,
            text!("CONTRAST", "BACK: DONE", "< PALER     > DARKER"),
        );
        gauge::draw(canvas, model.state.settings.contrast);
    }
}
