//! A Sudoku being played.

use super::board::{self, Digits, PANEL_X};
use super::editor::Editor;
use crate::game::Game;
use crate::gfx::{Canvas, text};
use crate::leds::Signal;
use crate::sudoku::{DigitSet, Solver};

/// Leaves room for the four digits of minutes that the clock can reach.
pub(super) const CLOCK_X: u8 = 102;
const NOTES_Y: u8 = 44;

/// The solver must hold the game's grid: its candidates hide the notes that digits rule out.
#[inline(never)]
pub(crate) fn draw(
    canvas: &mut Canvas,
    editor: &Editor,
    game: &Game,
    solver: &Solver,
    signal: &Signal,
) {
    let notes = |cell| game.notes(cell) & solver.candidates(cell);
    draw_game(canvas, game);
    let focus = game.grid()[editor.cursor].or(editor.last_digit());
    board::draw_marks(
        canvas,
        game.grid(),
        notes,
        DigitSet::NONE.with(focus),
        editor.cursor,
    );
    if editor.takes_notes {
        canvas.banner(CLOCK_X - 2, 8, text!("NOTES"));
    }
    if editor.draw(canvas, signal) && canvas.shows(NOTES_Y, 12) {
        let notes = notes(editor.cursor);
        canvas.print(
            PANEL_X,
            NOTES_Y,
            text!("NOTES HERE:\n", "\nSELECT: LOCK").nth(notes.is_empty().into()),
        );
        for digit in notes.iter() {
            canvas.with(digit.get(), 0, 0).write(text!("% "));
        }
    }
}

/// Draws the grid, the level, the time and the count.
#[inline(never)]
pub(super) fn draw_game(canvas: &mut Canvas, game: &Game) {
    board::draw(canvas, game.grid(), Digits::ThinAt(game.answers()));
    if canvas.shows(1, 13) {
        canvas.print(PANEL_X, 1, board::level_name(game.level()));
        canvas.at(CLOCK_X, 1).time(game.seconds());
        canvas
            .with(game.grid().filled(), 0, 0)
            .print(PANEL_X, 9, text!("%/81"));
    }
}
