//! What each input does.

use anyhow::Result;

use super::state::{Action, App};
use crate::address::{self, Destination};
use crate::command::{Command, Request, View};
use crate::input::Input;
use crate::live::Key;
use crate::paint::Canvas;
use crate::pointers::Pointers;
use crate::sudoku::Errand;
use crate::{lesson, start};

impl App {
    /// Takes an input. The picture follows with the next [`advance`](Self::advance).
    pub fn handle(&mut self, input: Input) -> Result<()> {
        let (pointers, keypad) = (&mut self.pointers, &mut self.console.keypad);
        // A mouse that only moves, and a window that repeats its state, have done nothing.
        if !matches!(input, Input::PointerMove(..) | Input::FullScreen(_)) {
            self.last_input = self.age;
        }
        let mut action = None;
        match input {
            Input::KeyDown(key) => action = self.strike(key),
            Input::KeyUp(key) => {
                keypad.release(key);
                self.lesson.release(Some(key));
                self.sudoku.release(Some(key));
            }
            Input::PointerDown(pointer, place) => {
                action = pointers.down(pointer, place, &self.targets, keypad);
            }
            Input::PointerMove(pointer, place) => action = pointers.moved(pointer, place),
            Input::PointerUp(pointer) => action = pointers.up(pointer, keypad),
            Input::PointerCancel(pointer) => _ = pointers.up(pointer, keypad),
            Input::Activate(index) => {
                let target = self
                    .targets
                    .iter()
                    .filter(|target| target.is_listed())
                    .nth(index);
                action = target.and_then(|target| Pointers::activate(target, keypad));
            }
            Input::FocusLost => {
                pointers.forget();
                keypad.release_all();
                self.lesson.release(None);
                self.sudoku.release(None);
            }
            Input::Resize(surface) => {
                (self.context.surface, self.is_stale) = (surface, true);
                self.picture = Canvas::new(surface.size);
            }
            Input::FullScreen(is_on) => self.is_full_screen = is_on,
            Input::ReducedMotion(is_on) => {
                self.is_motion_reduced = is_on;
                if is_on {
                    self.lesson.calm_down();
                }
            }
            Input::Address(address) => self.open(&address)?,
            Input::GameFile(bytes) => self.load(&bytes)?,
            Input::Paste(text) if self.view == View::Lesson => {
                self.lesson.paste(&text);
                self.is_stale = true;
            }
            Input::Paste(text) if self.view == View::Sudoku && self.question.is_none() => {
                let errand = self.sudoku.paste(&text);
                self.run(errand)?;
            }
            Input::Paste(_) => {}
        }
        action.map_or(Ok(()), |action| self.act(action))
    }

    fn strike(&mut self, key: Key) -> Option<Action> {
        let command = match (key, self.view) {
            (Key::F11, _) => Command::ToggleFullScreen,
            (Key::F12, _) => Command::Screenshot,
            (Key::Escape, _) if self.question.is_some() => Command::Answer(false),
            _ if self.question.is_some() => return None,
            (Key::Escape, _) if self.is_full_screen => Command::ToggleFullScreen,
            (Key::Tab, View::Handheld) => Command::Show(View::Lesson),
            (Key::Tab, _) => Command::Show(View::Handheld),
            (_, View::Start) => start::command_of(key)?,
            (_, View::Lesson) => return self.lesson.strike(key).map(Action::Lesson),
            (_, View::Sudoku) => return self.sudoku.strike(key).map(Action::Sudoku),
            (Key::Home, View::Handheld) => Command::Show(View::Start),
            (_, View::Handheld) => {
                self.console.keypad.press(key);
                return None;
            }
        };
        Some(Action::App(command))
    }

    pub(super) fn act(&mut self, action: Action) -> Result<()> {
        (self.is_stale, self.last_input) = (true, self.age);
        let command = match action {
            Action::App(command) => Some(command),
            Action::Lesson(action) => self.lesson.act(action),
            Action::Sudoku(action) => {
                let errand = self.sudoku.act(action, &mut self.console)?;
                return self.run(errand);
            }
        };
        command.map_or(Ok(()), |command| self.obey(command))
    }

    fn run(&mut self, errand: Option<Errand>) -> Result<()> {
        self.is_stale = true;
        match errand {
            Some(Errand::Obey(command)) => self.obey(command)?,
            Some(Errand::Ask(request)) => self.requests.push(request),
            Some(Errand::Start(game)) => self.propose(game)?,
            Some(Errand::Watch(position)) => self.watch(&position)?,
            None => {}
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Show(View::Sudoku) => self.play_sudoku(None)?,
            Command::Show(view) => self.show(view)?,
            Command::ToggleFullScreen => self
                .requests
                .push(Request::FullScreen(!self.is_full_screen)),
            Command::Screenshot => self.requests.push(Request::Screenshot),
            Command::CopyLink => self.requests.push(Request::CopyLink),
            Command::PrintWorksheet => {
                let html = lesson::worksheet(self.lesson.plan(), self.language());
                self.requests.push(Request::Print { html });
            }
            Command::DownloadGame => self.download()?,
            Command::LoadGame => self.requests.push(Request::ChooseGameFile),
            Command::Speak(language) => {
                (self.context.language, self.is_language_chosen) = (language, true);
            }
            Command::Answer(is_yes) => self.answer(is_yes)?,
            Command::DismissNotice => self.console.dismiss_notice(),
        }
        Ok(())
    }

    fn open(&mut self, address: &str) -> Result<()> {
        let (language, destination) = address::read(address);
        if let Some(language) = language {
            self.obey(Command::Speak(language))?;
        }
        self.question = None;
        self.show(View::Start)?;
        match destination {
            Err(fault) => self.bad_address = Some(fault),
            Ok(Destination::Start) => {}
            Ok(Destination::Handheld) => self.show(View::Handheld)?,
            Ok(Destination::Sudoku(game)) => self.play_sudoku(game)?,
            Ok(Destination::Lesson(plan, step, turn)) => {
                self.open_lesson(plan, step);
                turn.into_iter()
                    .for_each(|turn| self.lesson.hand_over(turn));
            }
        }
        Ok(())
    }
}
