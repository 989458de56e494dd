//! The More menu.

use super::{Behaviour, Model, Screen, menu};
use crate::gfx::{Canvas, text};
use crate::input::Key;
use crate::widgets::list;

menu! { |model|
    "OWN PUZZLE" as OwnPuzzle => Screen::OwnPuzzle,
    "BEST TIMES" => Screen::BestTimes,
    "CONTRAST" => Screen::Contrast,
    "HELP" => Screen::Help,
}

pub(super) struct More;

impl Behaviour for More {
    fn press(model: &mut Model, key: Key) -> Screen {
        match key {
            Key::Select => choose(model, model.cursor),
            Key::Back => Screen::Menu,
            _ => model.browse(ENTRIES, key),
        }
    }

    fn paint(model: &Model, canvas: &mut Canvas) {
        list::draw_page(canvas, text!("MORE", "BACK: MENU", ""));
        list::draw_entries(canvas, labels(), ENTRIES, model.cursor);
    }
}
