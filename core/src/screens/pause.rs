//! The pause menu. It hides the grid, since the clock has stopped.

use super::model::Start;
use super::sudoku::Sudoku;
use super::watch;
use super::{Behaviour, Model, Screen, menu};
use crate::gfx::{Canvas, LINE_PITCH, WIDTH, text};
use crate::input::Key;
use crate::sudoku::Grid;
use crate::widgets::board::CLOCK_X;
use crate::widgets::list::{self, LEFT};

menu! { |model|
    "RESUME", "BACK" => Screen::Sudoku,
    "UNDO", "BACK + <" => Sudoku::press(model, Key::Undo),
    "REDO", "BACK + >" => Sudoku::press(model, Key::Redo),
    "HINT", "BACK + ^" => Sudoku::press(model, Key::Hint),
    "NOTES", "BACK + v" => Sudoku::press(model, Key::Notes),
    "RESTART", "" as Restart => model.propose(Start::Restart),
    "WATCH", "SEE IT BACKTRACK" as Watch => watch::start(model),
    "MENU", "THE GAME IS KEPT" as MainMenu => Screen::Menu,
}

pub(super) struct Pause;

impl Behaviour for Pause {
    fn press(model: &mut Model, key: Key) -> Screen {
        match key {
            Key::Select => choose(model, model.cursor),
            Key::Back => Screen::Sudoku,
            _ => model.browse(ENTRIES, key),
        }
    }

    fn grid(model: &Model) -> Option<&Grid> {
        Some(model.state.game.grid())
    }

    fn paint(model: &Model, canvas: &mut Canvas) {
        canvas.print(LEFT, 0, text!("PAUSED"));
        canvas.at(CLOCK_X, 0).time(model.state.game.seconds());
        canvas.fill(0, 6, WIDTH, 1);
        list::write_lines(canvas.at(LEFT, 9), labels(), ENTRIES);
        list::write_lines(canvas.at(50, 9), remarks(), ENTRIES);
        canvas.invert(0, 8 + model.cursor * LINE_PITCH, WIDTH, LINE_PITCH);
    }
}
