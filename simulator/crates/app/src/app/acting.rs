//! What each input does.

use anyhow::Result;

use super::state::{Action, App};
use crate::address::{self, Destination};
use crate::command::{Command, Request, View};
use crate::input::Input;
use crate::live::Key;
use crate::paint::Canvas;
use crate::pointers::Pointers;
use crate::{game, lesson, start};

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
            Input::KeyUp(key) => keypad.release(key),
            Input::PointerDown(pointer, place) => {
                action = pointers.down(pointer, place, &self.targets, keypad);
            }
            Input::PointerMove(pointer, place) => action = pointers.moved(pointer, place),
            Input::PointerUp(pointer) => action = pointers.up(pointer, keypad),
            Input::PointerCancel(pointer) => _ = pointers.up(pointer, keypad),
            Input::Activate(index) => {
                let target = self.targets.get(index);
                action = target.and_then(|target| Pointers::activate(target, keypad));
            }
            Input::FocusLost => {
                pointers.forget();
                keypad.release_all();
            }
            Input::Resize(surface) => {
                (self.context.surface, self.is_stale) = (surface, true);
                self.picture = Canvas::new(surface.size);
            }
            Input::FullScreen(is_on) => self.is_full_screen = is_on,
            Input::ReducedMotion(is_on) => self.is_motion_reduced = is_on,
            Input::Address(address) => self.open(&address)?,
            Input::GameFile(bytes) => self.load(&bytes)?,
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
            (_, View::Lesson) if let Some(action) = lesson::action_of(key) => {
                return Some(Action::Lesson(action));
            }
            (_, View::Lesson | View::Handheld) => {
                self.console.keypad.press(key);
                return None;
            }
        };
        Some(Action::App(command))
    }

    fn act(&mut self, action: Action) -> Result<()> {
        (self.is_stale, self.last_input) = (true, self.age);
        let command = match action {
            Action::App(command) => Some(command),
            Action::Lesson(action) => self.lesson.act(action, self.console.machine())?,
        };
        command.map_or(Ok(()), |command| self.obey(command))
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Show(View::Lesson) if self.view == View::Start => self.open("queens")?,
            Command::Show(view) => self.show(view),
            Command::ToggleFullScreen => self
                .requests
                .push(Request::FullScreen(!self.is_full_screen)),
            Command::Screenshot => self.requests.push(Request::Screenshot),
            Command::CopyLink => self.requests.push(Request::CopyLink),
            Command::PlaySudoku => self.play_sudoku(None)?,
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
        let (language, destination) = address::read(address, self.luck()?);
        if let Some(language) = language {
            self.obey(Command::Speak(language))?;
        }
        self.question = None;
        self.show(View::Start);
        match destination {
            Err(fault) => self.bad_address = Some(fault),
            Ok(Destination::Start) => {}
            Ok(Destination::Handheld) => self.show(View::Handheld),
            Ok(Destination::Sudoku(game)) => self.play_sudoku(game)?,
            Ok(Destination::Queens { size, goal, step }) => {
                self.console.settled_image()?;
                game::open_queens(self.console.machine(), size, goal, step)?;
                self.console.machine().stay_awake();
                self.show(View::Lesson);
            }
        }
        Ok(())
    }
}
