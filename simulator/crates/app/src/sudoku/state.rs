//! What the large view holds.

use std::mem;

use anyhow::Result;
use backtrail_core::sudoku::{Cell, Grid};
use backtrail_core::{Action as Move, Console, GameCopy, Screen};

use super::action::Sheet;
use super::feedback::Feedback;
use super::hint::Hint;
use crate::live::LiveConsole;

pub struct Sudoku {
    pub(super) game: Option<GameCopy>,
    /// Whether the console has the game on screen, with its clock running.
    pub(super) is_running: bool,
    /// The console's cursor and its notes switch follow only when a move needs them.
    pub(super) cursor: Cell,
    pub(super) takes_notes: bool,
    pub(super) shows_candidates: bool,
    pub(super) feedback: Option<Feedback>,
    /// It keeps its page while it is closed, until a digit changes.
    pub(super) hint: Option<Hint>,
    pub(super) mode: Mode,
    pub(super) sheet: Option<Sheet>,
    /// A puzzle being typed in. It outlasts the typing, so that a slip loses nothing.
    pub(super) draft: Grid,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Play,
    Hint,
    Typing,
}

/// What the view is showing, under any sheet.
#[derive(Clone, Copy)]
pub(super) enum Stage<'a> {
    NoGame,
    Playing(&'a GameCopy),
    Paused,
    Solved(&'a GameCopy),
    Hint(&'a Hint),
    Typing,
}

impl Default for Sudoku {
    fn default() -> Self {
        Self {
            game: None,
            is_running: false,
            cursor: cell_at(0),
            takes_notes: false,
            shows_candidates: false,
            feedback: None,
            hint: None,
            mode: Mode::Play,
            sheet: None,
            draft: Grid::EMPTY,
        }
    }
}

impl Sudoku {
    /// Takes up the console's game where it is.
    pub fn enter(&mut self, console: &mut LiveConsole) -> Result<()> {
        // With no game in progress, there is nothing to resume.
        _ = console.apply(Move::Resume)?;
        (self.mode, self.sheet, self.feedback) = (Mode::Play, None, None);
        self.copy_game(console);
        self.cursor = console
            .core()
            .and_then(Console::cursor)
            .unwrap_or(self.cursor);
        self.takes_notes = self.game.as_ref().is_some_and(|game| game.takes_notes);
        Ok(())
    }

    /// Copies the console's game, and tells whether it has changed.
    pub fn copy_game(&mut self, console: &LiveConsole) -> bool {
        let game = console.core().and_then(Console::game);
        let is_running = console.core().map(Console::screen) == Some(Screen::Sudoku);
        let digits = |game: &Option<GameCopy>| game.as_ref().map(|game| game.grid.clone());
        if digits(&game) != digits(&self.game) {
            self.hint = None;
        }
        if self.mode == Mode::Hint && (self.hint.is_none() || !is_running) {
            self.mode = Mode::Play;
        }
        (mem::replace(&mut self.game, game) != self.game)
            | (mem::replace(&mut self.is_running, is_running) != is_running)
    }

    pub(super) fn stage(&self) -> Stage<'_> {
        match (self.mode, &self.game, &self.hint) {
            (Mode::Typing, ..) => Stage::Typing,
            (_, None, _) => Stage::NoGame,
            (_, Some(game), _) if game.grid.filled() == 81 => Stage::Solved(game),
            _ if !self.is_running => Stage::Paused,
            (Mode::Hint, _, Some(hint)) => Stage::Hint(hint),
            (Mode::Play | Mode::Hint, Some(game), _) => Stage::Playing(game),
        }
    }
}

/// The cell with this index in reading order, wrapping round.
pub(super) fn cell_at(index: usize) -> Cell {
    Cell::new((index % 81) as u8).expect("it is below 81")
}
