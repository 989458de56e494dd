//! Typing in a puzzle from elsewhere.

use super::{Behaviour, Model, Screen};
use crate::gfx::{Canvas, text};
use crate::input::Key;
use crate::sudoku::{Cell, Grid};
use crate::widgets::board::{self, PANEL_X};
use crate::widgets::editor::Request;

pub(super) struct OwnPuzzle;

impl Behaviour for OwnPuzzle {
    fn press(model: &mut Model, key: Key) -> Screen {
        let (draft, editor) = (&mut model.draft, &mut model.editor);
        editor.has_wrapped &= matches!(key, Key::ChordGrew | Key::Chord);
        if key == Key::Undo {
            let cell = editor.cursor.previous();
            draft[cell] = None;
            editor.confirm(cell, None, &mut model.signal);
        } else if !key.is_shortcut() {
            match editor.press(key, model.input.chord(), draft, None, &mut model.signal) {
                // One chord too many must not cost the first clue.
                Request::Enter(..) if editor.has_wrapped && draft[Cell::FIRST].is_some() => {
                    editor.dismiss();
                    model.signal.refuse();
                }
                Request::Enter(cell, digit) => {
                    (draft[cell], editor.cursor) = (digit, cell.next());
                    editor.has_wrapped = editor.cursor == Cell::FIRST;
                }
                Request::Leave => return Screen::OwnMenu,
                Request::None => {}
            }
        }
        Screen::OwnPuzzle
    }

    fn grid(model: &Model) -> Option<&Grid> {
        Some(&model.draft)
    }

    fn paint(model: &Model, canvas: &mut Canvas) {
        board::draw_draft(canvas, &model.draft);
        if model.editor.draw(canvas, &model.signal, model.keypad) {
            let advice = if model.keypad.has_six_keys() {
                text!(">: SKIP A BLANK\nSELECT: LOCK")
            } else {
                text!("FOR A BLANK,\nPRESS ALL FOUR")
            };
            canvas.print(PANEL_X, 44, advice);
        }
    }
}
