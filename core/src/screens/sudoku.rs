//! A Sudoku being played.

use super::{Behaviour, Model, Screen};
use crate::gfx::{Canvas, text};
use crate::input::Key;
use crate::sudoku::{DigitSet, Grid};
use crate::widgets::board::{self, CLOCK_X, PANEL_X};
use crate::widgets::editor::{Message, Request};

const NOTES_Y: u8 = 44;

pub(super) struct Sudoku;

impl Behaviour for Sudoku {
    const IS_PLAY: bool = true;

    #[inline(never)]
    fn press(model: &mut Model, key: Key) -> Screen {
        let (game, editor, signal) = (&mut model.state.game, &mut model.editor, &mut model.signal);
        match key {
            Key::Hint => return model.find_hint(false),
            Key::Undo | Key::Redo => {
                let cell = game.retrace(key == Key::Redo);
                editor.cursor = cell.unwrap_or(editor.cursor);
                let message = match (key, cell) {
                    (Key::Undo, Some(_)) => Message::Undone,
                    (Key::Undo, None) => Message::NothingToUndo,
                    (_, Some(_)) => Message::Redone,
                    (_, None) => Message::NothingToRedo,
                };
                editor.answer(message, signal);
            }
            _ => {
                editor.takes_notes ^= key == Key::Notes;
                match editor.press(key, model.input.chord(), game.grid(), Some(game), signal) {
                    Request::Enter(cell, digit) => game.enter(cell, digit, editor.takes_notes),
                    Request::Leave => return Screen::Pause,
                    Request::None => {}
                }
            }
        }
        Screen::Sudoku
    }

    /// Gives the solver the grid: its candidates hide the notes that digits rule out.
    fn arrive(model: &mut Model) -> Option<Screen> {
        let (game, settings) = (&model.state.game, &mut model.state.settings);
        model.workspace.solver.load(game.grid());
        game.is_solved().then(|| {
            model.is_best_time =
                game.is_ranked && settings.offer_time(game.level(), game.seconds());
            Screen::Solved
        })
    }

    fn tick(model: &mut Model) -> Option<Screen> {
        model.state.game.tick().then_some(model.screen)
    }

    fn grid(model: &Model) -> Option<&Grid> {
        Some(model.state.game.grid())
    }

    fn paint(model: &Model, canvas: &mut Canvas) {
        let (game, editor) = (&model.state.game, &model.editor);
        let notes = |cell| game.notes(cell) & model.workspace.solver.candidates(cell);
        board::draw_game(canvas, game);
        let focus = DigitSet::NONE.with(editor.focus(game.grid()));
        board::draw_marks(canvas, game.grid(), notes, focus, editor.cursor);
        if editor.takes_notes {
            canvas.banner(CLOCK_X - 2, 8, text!("NOTES"));
        }
        if editor.draw(canvas, &model.signal, model.keypad) && canvas.shows(NOTES_Y, 12) {
            let notes = notes(editor.cursor);
            let heading = text!("NOTES HERE:\n", "\nSELECT: LOCK").nth(notes.is_empty().into());
            canvas.print(PANEL_X, NOTES_Y, heading);
            for digit in notes.iter() {
                canvas.write(text!("% ").with([digit.get()]));
            }
        }
    }
}
