//! What each key does on each screen. Every function returns the screen to show next.

use super::Console;
use crate::TICKS_PER_SECOND;
use crate::game::hint::Hint;
use crate::input::{Buttons, Key};
use crate::screens::editor::{Editor, Message, Request};
use crate::screens::hint::Page;
use crate::screens::playback::Playback;
use crate::screens::question::{self, Action};
use crate::screens::{Screen, list, menu, more, own, pause, setup};
use crate::settings::LEAST_BOARD;
use crate::sudoku::Verdict;

impl Console {
    #[inline(never)]
    pub(super) fn press(&mut self, key: Key) -> Screen {
        let has_game = self.state.game.is_in_progress();
        let entries = match self.screen {
            Screen::Menu => menu::entries(has_game),
            Screen::Pause => pause::ENTRIES,
            Screen::QueensSetup => setup::ENTRIES,
            Screen::Question => question::ENTRIES,
            Screen::More => more::ENTRIES,
            Screen::OwnMenu => own::ENTRIES,
            _ => 1,
        };
        self.cursor = list::moved(self.cursor, entries, key);

        let settings = &mut self.state.settings;
        match (self.screen, key) {
            (Screen::Hint, Key::Hint | Key::Select) => return self.advance_hint(),
            (Screen::Hint, Key::Back) => return Screen::Sudoku,
            (Screen::Sudoku | Screen::Hint, _) => return self.play(key),
            (Screen::OwnPuzzle, Key::Undo) => {
                self.editor.cursor = self.editor.cursor.previous();
                self.draft[self.editor.cursor] = None;
            }
            (_, Key::Hint | Key::Notes | Key::Undo | Key::Redo) => {}
            (Screen::OwnPuzzle, _) => return self.type_in(key),
            (Screen::Solved, _) if self.screen_ticks >= TICKS_PER_SECOND => return Screen::Menu,
            (_, Key::Back) => return self.back(),
            (Screen::Queens | Screen::Watch, _) => {
                self.playback
                    .press(key, &mut self.input, settings, &mut self.search);
            }
            (_, Key::Select) => return self.select(has_game),
            (Screen::QueensSetup, _) => setup::press(key, self.cursor, settings),
            (Screen::Contrast, _) => {
                settings.contrast = more::adjusted(settings.contrast, key);
                self.save.request();
            }
            _ => {}
        }
        self.screen
    }

    fn back(&self) -> Screen {
        match self.screen {
            Screen::Pause | Screen::Watch => Screen::Sudoku,
            Screen::Queens => Screen::QueensSetup,
            Screen::Question => self.previous,
            Screen::OwnMenu | Screen::Check => Screen::OwnPuzzle,
            Screen::BestTimes | Screen::Contrast | Screen::Help => Screen::More,
            Screen::Solved => self.screen,
            // Only a long SELECT leaves, since BACK itself is being tested.
            Screen::SelfTest if !self.input.down().intersects(Buttons::SELECT) => self.screen,
            _ => Screen::Menu,
        }
    }

    fn select(&mut self, has_game: bool) -> Screen {
        self.question = match self.screen {
            Screen::Menu => {
                self.editor = Editor::START;
                match menu::choice(self.cursor, has_game) {
                    menu::Choice::Continue => return Screen::Sudoku,
                    menu::Choice::Sudoku(level) => Action::NewGame(level),
                    menu::Choice::Queens => return Screen::QueensSetup,
                    menu::Choice::More => return Screen::More,
                }
            }
            Screen::Pause => match pause::choice(self.cursor) {
                pause::Choice::Resume => return Screen::Sudoku,
                pause::Choice::Shortcut(key) => return self.play(key),
                pause::Choice::Restart => Action::Restart,
                pause::Choice::Watch => return self.start_watch(),
                pause::Choice::Menu => return Screen::Menu,
            },
            Screen::Check => match self.checker.verdict() {
                Some(Verdict::Unique(level)) => Action::OwnGame(level),
                _ => return Screen::Check,
            },
            Screen::Question if self.cursor == question::YES => self.question,
            Screen::OwnMenu => match own::choice(self.cursor) {
                own::Choice::Check => return self.check_draft(),
                own::Choice::Clear => {
                    self.draft.clear();
                    self.editor = Editor::START;
                    return Screen::OwnPuzzle;
                }
                own::Choice::Menu => return Screen::Menu,
            },
            Screen::QueensSetup => return self.start_queens(),
            Screen::More => return more::choice(self.cursor),
            Screen::Making | Screen::SelfTest => return self.screen,
            _ => return self.back(),
        };
        if has_game && self.screen != Screen::Question {
            Screen::Question
        } else {
            self.start_game()
        }
    }

    fn start_game(&mut self) -> Screen {
        let game = &mut self.state.game;
        match self.question {
            Action::NewGame(level) => {
                self.generator
                    .start(level, self.save.draw_seed(self.entropy));
                return Screen::Making;
            }
            Action::OwnGame(level) => {
                game.start(level, &self.draft, &self.workspace.solution);
                game.is_ranked = false;
            }
            Action::Restart => game.restart(),
        }
        self.editor = Editor::START;
        Screen::Sudoku
    }

    fn start_queens(&mut self) -> Screen {
        let (subject, settings) = (self.search.restart(), &self.state.settings);
        subject.is_sudoku = false;
        subject.queens.reset(LEAST_BOARD + settings.board);
        self.playback = Playback::new(settings.goal);
        Screen::Queens
    }

    fn start_watch(&mut self) -> Screen {
        // From a wrong digit on, the search could take hours to find nothing.
        self.play(Key::Hint);
        if let Hint::Mistake(_) = self.hint {
            self.hint_page.is_explained = true;
            return Screen::Hint;
        }
        let subject = self.search.restart();
        subject.is_sudoku = true;
        subject.sudoku.load(self.state.game.grid());
        self.playback = Playback::new(1);
        Screen::Watch
    }

    pub(super) fn check_draft(&mut self) -> Screen {
        self.checker.start(&self.draft, &mut self.workspace);
        Screen::Check
    }

    #[inline(never)]
    fn play(&mut self, key: Key) -> Screen {
        let (game, editor) = (&mut self.state.game, &mut self.editor);
        match key {
            Key::Hint => {
                game.is_unsaved |= core::mem::take(&mut game.is_ranked);
                return self.find_hint(false);
            }
            Key::Undo | Key::Redo => {
                let cell = game.retrace(key == Key::Redo);
                editor.cursor = cell.unwrap_or(editor.cursor);
                let message = match (key, cell) {
                    (Key::Undo, Some(_)) => Message::Undone,
                    (Key::Undo, None) => Message::NothingToUndo,
                    (_, Some(_)) => Message::Redone,
                    (_, None) => Message::NothingToRedo,
                };
                editor.answer(message, &mut self.signal);
            }
            _ => {
                editor.takes_notes ^= key == Key::Notes;
                match editor.press(
                    key,
                    self.input.chord(),
                    game.grid(),
                    Some(game),
                    &mut self.signal,
                ) {
                    Request::Enter(cell, digit) => game.enter(cell, digit, editor.takes_notes),
                    Request::Leave => return Screen::Pause,
                    Request::None => {}
                }
            }
        }
        Screen::Sudoku
    }

    fn type_in(&mut self, key: Key) -> Screen {
        match self
            .editor
            .press(key, self.input.chord(), &self.draft, None, &mut self.signal)
        {
            Request::Enter(cell, digit) => {
                (self.draft[cell], self.editor.cursor) = (digit, cell.next())
            }
            Request::Leave => return Screen::OwnMenu,
            Request::None => {}
        }
        Screen::OwnPuzzle
    }

    #[inline(never)]
    fn find_hint(&mut self, is_sequel: bool) -> Screen {
        self.hint = Hint::find(&self.state.game, &mut self.workspace);
        self.hint_page = Page {
            is_sequel,
            is_explained: false,
        };
        Screen::Hint
    }

    fn advance_hint(&mut self) -> Screen {
        if !core::mem::replace(&mut self.hint_page.is_explained, true) {
            return Screen::Hint;
        }
        if let Some((cell, digit)) = self.hint.result(&self.state.game) {
            self.state.game.enter(cell, digit, false);
            self.editor.confirm(cell, digit, &mut self.signal);
            return Screen::Sudoku;
        }
        if let Hint::Deduction(deduction) = &self.hint {
            self.workspace.solver.apply(deduction);
        }
        self.find_hint(true)
    }
}
