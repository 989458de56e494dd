//! The menu of a puzzle being typed in.

use super::{Behaviour, Model, Screen, menu};
use crate::gfx::{Canvas, text};
use crate::input::Key;
use crate::sudoku::Grid;
use crate::widgets::list;

menu! { |model|
    "CHECK" as Check => model.check_draft(),
    "CLEAR" as Clear => {
        model.draft.clear();
        model.reset_editor(Screen::OwnPuzzle)
    },
    "MENU" as MainMenu => Screen::Menu,
}

pub(super) struct OwnMenu;

impl Behaviour for OwnMenu {
    fn press(model: &mut Model, key: Key) -> Screen {
        match key {
            Key::Select => choose(model, model.cursor),
            Key::Back => Screen::OwnPuzzle,
            _ => model.browse(ENTRIES, key),
        }
    }

    fn grid(model: &Model) -> Option<&Grid> {
        Some(&model.draft)
    }

    fn paint(model: &Model, canvas: &mut Canvas) {
        list::draw_page(canvas, text!("OWN PUZZLE", "BACK: GO ON TYPING", ""));
        list::draw_entries(canvas, labels(), ENTRIES, model.cursor);
    }
}
