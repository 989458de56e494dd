//! What the picture shows, for a front end that must put it into words.

use embedded_graphics::prelude::Point;

use super::Console;
use crate::gfx;
use crate::screens::Screen;
use crate::sudoku::{Cell, Grid};

impl Console {
    /// Calls `each` with every character of text on the picture, and its top left corner.
    /// The digits of a board are no text. `<`, `>`, `^` and `v` are arrows.
    pub fn read_text(&self, each: impl FnMut(Point, char)) {
        gfx::read(|canvas| self.paint(canvas), each);
    }

    /// The cell that the cursor is on, while a Sudoku is being played or typed in.
    pub fn cursor(&self) -> Option<Cell> {
        matches!(self.screen, Screen::Sudoku | Screen::OwnPuzzle).then_some(self.editor.cursor)
    }

    /// The givens of the game in progress, whatever is on screen.
    pub fn puzzle(&self) -> Option<Grid> {
        let game = &self.state.game;
        let mut givens = game.grid().clone();
        for cell in Cell::all().filter(|&cell| !game.is_given(cell)) {
            givens[cell] = None;
        }
        game.is_in_progress().then_some(givens)
    }
}
