//! What the large view holds.

use std::mem;
use std::time::Duration;

use anyhow::Result;
use backtrail_core::sudoku::{Cell, Grid};
use backtrail_core::{Action as Move, Console, GameCopy, Screen};

use super::action::{Action, Sheet};
use super::hint::Hint;
use super::message::Message;
use crate::live::{Key, LiveConsole};
use crate::options::Options;

pub struct Sudoku {
    pub(super) game: Option<GameCopy>,
    /// Whether the console has the game on screen, with its clock running.
    pub(super) is_running: bool,
    /// The console's cursor and its notes switch follow only when a move needs them.
    pub(super) cursor: Cell,
    pub(super) takes_notes: bool,
    pub(super) shows_candidates: bool,
    pub(super) message: Option<Message>,
    /// It keeps its page while it is closed, until a digit changes.
    pub(super) hint: Option<Hint>,
    pub(super) mode: Mode,
    pub(super) sheet: Option<Sheet>,
    /// A puzzle being typed in. It outlasts the typing, so that a slip loses nothing.
    pub(super) draft: Grid,
    /// An arrow that is down, what it does, and the time until it does so again.
    pub(super) held: Option<(Key, Action, Duration)>,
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
            message: None,
            hint: None,
            mode: Mode::Play,
            sheet: None,
            draft: Grid::EMPTY,
            held: None,
        }
    }
}

impl Sudoku {
    /// Takes up the console's game where it is.
    pub fn enter(&mut self, console: &mut LiveConsole) -> Result<()> {
        // With no game in progress, there is nothing to resume.
        _ = console.apply(Move::Resume)?;
        (self.mode, self.sheet, self.message, self.held) = (Mode::Play, None, None, None);
        self.update(console);
        self.cursor = console
            .core()
            .and_then(Console::cursor)
            .unwrap_or(self.cursor);
        self.takes_notes = self.game.as_ref().is_some_and(|game| game.takes_notes);
        Ok(())
    }

    /// Leaves the console as the view has shown it.
    pub fn leave(&mut self, console: &mut LiveConsole) -> Result<()> {
        self.release(None);
        self.update(console);
        if self.is_running && self.mode != Mode::Typing {
            self.point(self.takes_notes, console)?;
        }
        Ok(())
    }

    /// Copies the console's game, and tells whether it has changed.
    pub fn update(&mut self, console: &LiveConsole) -> bool {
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

    /// Whether the game is in sight, so that its clock may run.
    pub fn shows_game(&self) -> bool {
        self.mode != Mode::Typing
    }

    /// The address of its puzzle.
    pub fn options(&self) -> Options {
        let cells = |game: &GameCopy| game.givens.to_string().replace('.', "0");
        Options::of("sudoku").with("puzzle", self.game.as_ref().map(cells))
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
