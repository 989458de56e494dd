//! What each action does.

use anyhow::Result;
use backtrail_core::sudoku::{Digit, Grid};
use backtrail_core::{Action as Move, Console, GameCopy, Refusal};

use super::action::{Action, Errand};
use super::hint::Hint;
use super::message::Message;
use super::state::{Mode, Stage, Sudoku, cell_at};
use crate::command::Request;
use crate::game::{NewGame, pasted_grid, proper};
use crate::language::{Phrase, phrases};
use crate::live::LiveConsole;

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
                self.apply(Move::Resume, console)?;
                self.apply(Move::AdmitHelp, console)?;
                Some(Errand::Watch(game.grid.clone()))
            }
            (Action::Restart, Some(_)) => {
                self.apply(Move::Restart, console)?;
                self.enter(console)?;
                None
            }
            _ => {
                self.steer(action);
                match (self.stage(), &game) {
                    (Stage::Typing, _) => self.type_in(action),
                    (Stage::Paused, _) if action == Action::TogglePause => {
                        self.apply(Move::Resume, console)?;
                    }
                    (Stage::Playing(_) | Stage::Hint(_), Some(game)) => {
                        self.play(action, game, console)?;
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
            Action::Enter(digit) if self.refuse_clash(digit) => {}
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

    fn play(&mut self, action: Action, game: &GameCopy, console: &mut LiveConsole) -> Result<()> {
        match action {
            Action::Enter(digit) => {
                self.point(self.takes_notes, console)?;
                self.apply(Move::Enter(digit), console)?;
            }
            Action::Undo => self.retrace(Move::Undo, UNDONE, console)?,
            Action::Redo => self.retrace(Move::Redo, REDONE, console)?,
            Action::TogglePause => {
                self.point(self.takes_notes, console)?;
                self.apply(Move::Pause, console)?;
            }
            Action::Hint => self.go_on_with_hint(game, console)?,
            Action::HintBack => self.hint.iter_mut().for_each(Hint::turn_back),
            Action::HintSkip => self.hint.iter_mut().for_each(Hint::skip),
            _ => {}
        }
        Ok(())
    }

    /// Has the console make a move, or says why it will not.
    fn apply(&mut self, step: Move, console: &mut LiveConsole) -> Result<()> {
        self.message = match console.apply(step)? {
            Err(Refusal::Given) => Some(Message::Refused(GIVEN)),
            Err(Refusal::NoteOnDigit) => Some(Message::Refused(NOTE_ON_DIGIT)),
            Err(Refusal::Clash(digit, cell, unit)) => Some(Message::Clash(digit, cell, unit)),
            Err(Refusal::NothingToUndo) => Some(Message::Refused(NO_UNDO)),
            Err(Refusal::NothingToRedo) => Some(Message::Refused(NO_REDO)),
            // The stage already shows that there is no game, or that it is paused.
            Ok(()) | Err(_) => None,
        };
        Ok(())
    }

    /// Brings the console's cursor to the view's, and sets its notes switch.
    pub(super) fn point(&mut self, takes_notes: bool, console: &mut LiveConsole) -> Result<()> {
        self.apply(Move::TakeNotes(takes_notes), console)?;
        self.apply(Move::Point(self.cursor), console)
    }

    fn retrace(&mut self, step: Move, done: Phrase, console: &mut LiveConsole) -> Result<()> {
        self.apply(step, console)?;
        if self.message.is_none() {
            let touched = console.core().and_then(Console::cursor);
            self.cursor = touched.unwrap_or(self.cursor);
            self.message = Some(Message::Done(done));
        }
        Ok(())
    }

    /// Tells whether `digit` would repeat in a unit of the draft's cursor, and says where.
    fn refuse_clash(&mut self, digit: Option<Digit>) -> bool {
        self.message = digit.and_then(|digit| {
            let (cell, unit) = self.draft.clash(self.cursor, digit)?;
            Some(Message::Clash(digit, cell, unit))
        });
        self.message.is_some()
    }

    fn go_on_with_hint(&mut self, game: &GameCopy, console: &mut LiveConsole) -> Result<()> {
        if self.hint.is_none() {
            self.hint = Hint::find(game);
        }
        let Some(hint) = &mut self.hint else {
            return Ok(());
        };
        if self.mode != Mode::Hint {
            self.mode = Mode::Hint;
            return self.apply(Move::AdmitHelp, console);
        }
        if !hint.turn() {
            let (cell, digit) = hint.result();
            self.cursor = cell;
            self.point(false, console)?;
            self.apply(Move::Enter(digit), console)?;
        }
        Ok(())
    }
}

fn copy(grid: &Grid) -> Errand {
    Errand::Ask(Request::Copy(grid.to_string()))
}
