//! What the picture shows, for a front end that must put it into words or draw it anew.

use embedded_graphics::prelude::Point;

use super::Console;
use crate::gfx;
use crate::screens::{MenuItem, Screen};
use crate::sudoku::{Cell, DigitSet, Grid, Level};

/// A copy of a console's Sudoku, for a front end that draws it in its own way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameCopy {
    /// How hard its puzzle is.
    pub level: Level,
    /// The puzzle.
    pub givens: Grid,
    /// The givens and the player's digits. It is solved once it is full.
    pub grid: Grid,
    /// Each cell's notes as written. The LCD hides those that a placed digit rules out.
    pub notes: [DigitSet; 81],
    /// Whether a digit entered now would be a note.
    pub takes_notes: bool,
    /// Whether there is a move to take back.
    pub can_undo: bool,
    /// Whether there is a move to make again.
    pub can_redo: bool,
    /// Its clock.
    pub seconds: u16,
    /// Whether its time may become a best time.
    pub is_ranked: bool,
    /// In seconds, for Easy, Medium and Hard.
    pub best_times: [Option<u16>; 3],
    /// Whether it is being saved. A save from a later release is never written over.
    pub is_kept: bool,
}

impl Console {
    /// Calls `each` with every character of text on the picture, and its top left corner.
    /// The digits of a board are no text. `<`, `>`, `^` and `v` are arrows.
    pub fn read_text(&self, each: impl FnMut(Point, char)) {
        gfx::read(|canvas| self.paint(canvas), each);
    }

    /// The cell that the cursor is on, while a Sudoku is being played or typed in.
    pub fn cursor(&self) -> Option<Cell> {
        matches!(self.model.screen, Screen::Sudoku | Screen::OwnPuzzle)
            .then_some(self.model.editor.cursor)
    }

    /// The entry that the menu on screen is on, counted from 0.
    pub fn menu_entry(&self) -> u8 {
        self.model.cursor
    }

    /// Where `item` is in the menu on screen, counted as [`menu_entry`](Self::menu_entry) is.
    pub fn menu_position(&self, item: MenuItem) -> Option<u8> {
        self.model.menu_position(item)
    }

    /// The game in progress or last solved, whatever is on screen.
    pub fn game(&self) -> Option<GameCopy> {
        let (game, best_times) = (&self.model.state.game, self.model.state.settings.best_times);
        let (mut givens, mut notes) = (Grid::EMPTY, [DigitSet::NONE; 81]);
        for cell in Cell::all() {
            givens[cell] = game.grid()[cell].filter(|_| game.is_given(cell));
            notes[cell.index()] = game.notes(cell);
        }
        let [.., undoable, redoable] = game.progress();
        (game.grid().filled() > 0).then(|| GameCopy {
            level: game.level(),
            givens,
            grid: game.grid().clone(),
            notes,
            takes_notes: self.model.editor.takes_notes,
            can_undo: undoable > 0,
            can_redo: redoable > 0,
            seconds: game.seconds(),
            is_ranked: game.is_ranked,
            best_times: best_times.map(|seconds| (seconds > 0).then_some(seconds)),
            is_kept: !self.model.save.is_newer(),
        })
    }

    /// The givens of the game in progress, whatever is on screen.
    pub fn puzzle(&self) -> Option<Grid> {
        let game = self
            .game()
            .filter(|_| self.model.state.game.is_in_progress());
        game.map(|game| game.givens)
    }
}
