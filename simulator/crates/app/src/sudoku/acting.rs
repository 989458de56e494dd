//! What each action does.

use anyhow::Result;
use backtrail_core::GameCopy;
use backtrail_core::sudoku::{Digit, Grid};

use super::action::{Action, Errand};
use super::hint::Hint;
use super::message::Message;
use super::state::{Mode, Stage, Sudoku, cell_at};
use crate::command::Request;
use crate::game::{NewGame, pasted_grid, proper};
use crate::language::phrases;
use crate::live::{LiveConsole, Remote};

phrases! {
    GIVEN: "A given digit cannot change.", "O cifră dată nu se poate schimba.";
    NOTE_ON_DIGIT: "Notes go in empty cells.", "Notițele se scriu în căsuțe goale.";
    UNDONE: "Undone.", "Anulat.";
    REDONE: "Redone.", "Refăcut.";
    NO_UNDO: "There is nothing to undo.", "Nu este nimic de anulat.";
    NO_REDO: "There is nothing to redo.", "Nu este nimic de refăcut.";
}

/// What comes before the cells in a link that the view has copied.
const LINK: &str = "#sudoku?puzzle=";

impl Sudoku {
    pub fn act(&mut self, action: Action, console: &mut LiveConsole) -> Result<Option<Errand>> {
        self.update(console);
        self.message = None;
        let had_sheet = self.sheet.take().is_some();
        let game = self.game.clone();
        let errand = match (action, &game) {
            (Action::App(command), _) => Some(Errand::Obey(command)),
            (Action::Make(level), _) => Some(Errand::Start(NewGame::Made(level))),
            (Action::Paste, _) => Some(Errand::Ask(Request::Paste)),
            (Action::PlayDraft, _) => self.offer(self.draft.clone()),
            (Action::CopyPuzzle, Some(game)) => Some(copy(&game.givens)),
            (Action::CopyPosition, Some(game)) => Some(copy(&game.grid)),
            (Action::Close, _) if had_sheet => None,
            (Action::Restart | Action::Watch, Some(game)) if game.grid.filled() == 81 => {
                // The console is through with a game that is solved.
                let puzzle = game.givens.clone();
                Some(match action {
                    Action::Restart => Errand::Start(NewGame::Given(puzzle)),
                    _ => Errand::Watch(puzzle),
                })
            }
            (Action::Watch, Some(game)) => {
                let mut remote = Remote::of(console)?;
                remote.resume()?;
                remote.admit_help()?;
                Some(Errand::Watch(game.grid.clone()))
            }
            (Action::Restart, Some(_)) => {
                Remote::of(console)?.restart()?;
                self.enter(console)?;
                None
            }
            _ => {
                self.steer(action);
                match (self.stage(), &game) {
                    (Stage::Typing, _) => self.type_in(action),
                    (Stage::Paused, _) if action == Action::TogglePause => {
                        Remote::of(console)?.resume()?
                    }
                    (Stage::Playing(_) | Stage::Hint(_), Some(game)) => {
                        self.play(action, game, &mut Remote::of(console)?)?;
                    }
                    _ => {}
                }
                None
            }
        };
        self.update(console);
        Ok(errand)
    }

    /// Plays the first puzzle in `text`.
    pub fn paste(&mut self, text: &str) -> Option<Errand> {
        (self.sheet, self.message) = (None, None);
        let linked = text
            .split_once(LINK)
            .and_then(|(_, rest)| rest.split('&').next());
        match pasted_grid(linked.unwrap_or(text)) {
            Ok(puzzle) => self.offer(puzzle),
            Err(fault) => {
                self.close_hint();
                self.message = Some(Message::NotRead(fault));
                None
            }
        }
    }

    /// Plays a puzzle or, if it is not proper, lets the player mend it.
    fn offer(&mut self, puzzle: Grid) -> Option<Errand> {
        let fault = match proper(puzzle.clone()) {
            Ok(game) => return Some(Errand::Start(game)),
            Err(fault) => fault,
        };
        (self.draft, self.mode, self.message) =
            (puzzle, Mode::Typing, Some(Message::Flawed(fault)));
        None
    }

    /// Does what touches neither the game nor the draft.
    fn steer(&mut self, action: Action) {
        match action {
            Action::Point(cell) => self.cursor = cell,
            Action::Move(down, right) => {
                let (row, column) = (self.cursor.row() + down, self.cursor.column() + right);
                self.cursor = cell_at(usize::from(row % 9 * 9 + column % 9));
            }
            Action::ToggleNotes => self.takes_notes ^= true,
            Action::ToggleCandidates => return self.shows_candidates ^= true,
            Action::Open(sheet) => return self.sheet = Some(sheet),
            Action::Close => self.mode = Mode::Play,
            Action::TypeIn => (self.mode, self.cursor) = (Mode::Typing, cell_at(0)),
            Action::Hint | Action::HintBack | Action::HintSkip => return,
            _ => {}
        }
        self.close_hint();
    }

    fn close_hint(&mut self) {
        if self.mode == Mode::Hint {
            self.mode = Mode::Play;
        }
    }

    fn type_in(&mut self, action: Action) {
        let index = self.cursor.index();
        match action {
            Action::Enter(digit) if self.refuse_clash(&self.draft.clone(), digit) => {}
            Action::Enter(digit) => {
                self.draft[self.cursor] = digit;
                self.cursor = cell_at(index + 1);
            }
            Action::Backspace => {
                if self.draft[self.cursor].is_none() {
                    self.cursor = cell_at(index + 80);
                }
                self.draft[self.cursor] = None;
            }
            Action::ClearDraft => (self.draft, self.cursor) = (Grid::EMPTY, cell_at(0)),
            _ => {}
        }
    }

    fn play(&mut self, action: Action, game: &GameCopy, remote: &mut Remote) -> Result<()> {
        match action {
            Action::Enter(digit) => self.write(digit, game, remote)?,
            Action::Undo if !game.can_undo => self.message = Some(Message::Refused(NO_UNDO)),
            Action::Redo if !game.can_redo => self.message = Some(Message::Refused(NO_REDO)),
            Action::Undo | Action::Redo => {
                let is_redo = action == Action::Redo;
                self.cursor = remote.retrace(is_redo)?.unwrap_or(self.cursor);
                self.message = Some(Message::Done(if is_redo { REDONE } else { UNDONE }));
            }
            Action::TogglePause => {
                remote.point(self.cursor, self.takes_notes)?;
                remote.pause()?;
            }
            Action::Hint => self.go_on_with_hint(game, remote)?,
            Action::HintBack => self.hint.iter_mut().for_each(Hint::turn_back),
            Action::HintSkip => self.hint.iter_mut().for_each(Hint::skip),
            _ => {}
        }
        Ok(())
    }

    /// The console would refuse the same, but only on its LCD.
    fn write(&mut self, digit: Option<Digit>, game: &GameCopy, remote: &mut Remote) -> Result<()> {
        if game.givens[self.cursor].is_some() {
            self.message = Some(Message::Refused(GIVEN));
        } else if self.takes_notes && digit.is_some() && game.grid[self.cursor].is_some() {
            self.message = Some(Message::Refused(NOTE_ON_DIGIT));
        } else if !self.refuse_clash(&game.grid, digit) {
            remote.enter(self.cursor, digit, self.takes_notes)?;
        }
        Ok(())
    }

    /// Tells whether `digit` would repeat in a unit of the cursor's, and says where.
    fn refuse_clash(&mut self, grid: &Grid, digit: Option<Digit>) -> bool {
        self.message = digit.and_then(|digit| {
            let (cell, unit) = grid.clash(self.cursor, digit)?;
            Some(Message::Clash(digit, cell, unit))
        });
        self.message.is_some()
    }

    fn go_on_with_hint(&mut self, game: &GameCopy, remote: &mut Remote) -> Result<()> {
        if self.hint.is_none() {
            self.hint = Hint::find(game);
        }
        let Some(hint) = &mut self.hint else {
            return Ok(());
        };
        if self.mode != Mode::Hint {
            self.mode = Mode::Hint;
            return remote.admit_help();
        }
        if !hint.turn() {
            let (cell, digit) = hint.result();
            self.cursor = cell;
            remote.enter(cell, digit, false)?;
        }
        Ok(())
    }
}

fn copy(grid: &Grid) -> Errand {
    Errand::Ask(Request::Copy(grid.to_string()))
}
