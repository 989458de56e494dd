//! What each input does: it becomes a [`Command`] for the view, whose [`Effect`] the app applies.

use anyhow::Result;
use backtrail_problems::Plan;
use backtrail_ui::{Canvas, Target};

use super::key_repeat::KeyRepeat;
use super::state::App;
use crate::address::{self, Destination};
use crate::command::Command;
use crate::effect::{Effect, Request, ViewId};
use crate::input::Input;
use crate::live::Key;
use crate::view::ViewEvent;

impl App {
    /// Takes an input. The picture follows with the next [`advance`](Self::advance).
    pub fn handle(&mut self, input: Input) -> Result<()> {
        // A mouse that only moves, and a window that repeats its state, have done nothing.
        if !matches!(input, Input::PointerMove(..) | Input::FullScreen(_)) {
            self.timing.last_input = self.timing.age;
        }
        let mut commands = Vec::new();
        match input {
            Input::KeyDown(key) => self.key_down(key)?,
            Input::KeyUp(key) => {
                self.key_repeat.key_up(key);
                commands.push(Command::Release(key));
            }
            Input::PointerDown(pointer, place) => {
                // Its last release may have been lost.
                commands.extend(self.pointers.up(pointer, true));
                commands.extend(self.pointers.down(pointer, place, &self.targets));
            }
            Input::PointerMove(pointer, place) => {
                commands.extend(self.pointers.moved(pointer, place))
            }
            Input::PointerUp(pointer) => commands.extend(self.pointers.up(pointer, false)),
            Input::PointerCancel(pointer) => commands.extend(self.pointers.up(pointer, true)),
            Input::Activate(index) => {
                let mut listed = self.targets.iter().filter(|target| target.is_listed());
                commands.extend(listed.nth(index).into_iter().flat_map(Target::tapped));
            }
            Input::FocusLost => {
                (self.pointers, self.key_repeat) = Default::default();
                self.shared.console.keypad.release_all();
            }
            Input::Resize(surface) => {
                (self.context.surface, self.picture) = (surface, Canvas::new(surface.size));
                self.apply(Effect::Repaint)?;
            }
            Input::FullScreen(is_on) => self.is_full_screen = is_on,
            Input::ReducedMotion(is_on) => {
                self.timing.is_motion_reduced = is_on;
                if is_on {
                    self.views.lesson.calm_down();
                }
            }
            Input::Address(address) => self.open(&address)?,
            Input::GameFile(bytes) => self.load(&bytes)?,
            Input::Paste(_) if self.question.is_some() => {}
            Input::Paste(text) => self.act(ViewEvent::Paste(text))?,
        }
        commands
            .into_iter()
            .try_for_each(|command| self.obey(command))
    }

    fn key_down(&mut self, key: Key) -> Result<()> {
        self.key_repeat.key_down(key);
        let effect = match key {
            Key::F11 => Effect::ToggleFullScreen,
            Key::F12 => Effect::Ask(Request::Screenshot),
            Key::Escape if self.question.is_some() => Effect::Answer(false),
            _ if self.question.is_some() => return Ok(()),
            Key::Escape if self.is_full_screen => Effect::ToggleFullScreen,
            _ if let Some(command) = self.views.get(self.view).key_down(key) => {
                return self.obey(command);
            }
            Key::Tab => Effect::Show(ViewId::Handheld),
            _ => return Ok(()),
        };
        self.apply(effect)
    }

    pub(super) fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Press(key) => self.shared.console.keypad.press(key),
            Command::Release(key) => self.shared.console.keypad.release(key),
            Command::App(effect @ Effect::Answer(_)) => self.apply(effect)?,
            // The view sees even what is for the app, and may close its menu first.
            command => self.act(ViewEvent::Command(command))?,
        }
        Ok(())
    }

    /// Tells the view of something that the person did.
    fn act(&mut self, event: ViewEvent) -> Result<()> {
        self.timing.last_input = self.timing.age;
        self.send(event).and(self.apply(Effect::Repaint))
    }

    pub(super) fn send(&mut self, event: ViewEvent) -> Result<()> {
        let view = self.views.get_mut(self.view);
        let effect = view.update(event, &mut self.shared)?;
        effect.map_or(Ok(()), |effect| self.apply(effect))
    }

    /// Whatever it is, the picture is painted anew.
    pub(super) fn apply(&mut self, effect: Effect) -> Result<()> {
        self.timing.is_stale = true;
        match effect {
            Effect::Repaint => {}
            Effect::Show(ViewId::Sudoku) => self.play_sudoku(None)?,
            Effect::Show(view) => self.show(view)?,
            Effect::Ask(request) => self.requests.push(request),
            Effect::ToggleFullScreen => {
                (self.requests).push(Request::FullScreen(!self.is_full_screen))
            }
            Effect::DownloadGame => self.download()?,
            Effect::Speak(language) => {
                (self.context.language, self.is_language_chosen) = (language, true)
            }
            Effect::Play(game) => self.propose(game)?,
            Effect::Watch(position) => {
                self.show(ViewId::Lesson)?;
                self.open_lesson(Plan::of_sudoku(position, Some(1))?, 0);
                self.views.lesson.is_from_game = true;
            }
            Effect::Answer(is_yes) => self.answer(is_yes)?,
            Effect::DismissNotice => self.shared.console.notices.dismiss(),
        }
        Ok(())
    }

    pub(super) fn show(&mut self, view: ViewId) -> Result<()> {
        self.send(ViewEvent::Leave)?;
        (self.view, self.key_repeat) = (view, KeyRepeat::default());
        self.send(ViewEvent::Enter)
    }

    fn open(&mut self, address: &str) -> Result<()> {
        let (language, destination) = address::read(address);
        if let Some(language) = language {
            self.apply(Effect::Speak(language))?;
        }
        self.question = None;
        self.apply(Effect::Show(ViewId::Start))?;
        match destination {
            Err(fault) => self.views.start.bad_address = Some(fault),
            Ok(Destination::Start) => {}
            Ok(Destination::Handheld) => self.show(ViewId::Handheld)?,
            Ok(Destination::Sudoku(game)) => self.play_sudoku(game)?,
            Ok(Destination::Lesson(plan, step, turn)) => {
                self.open_lesson(plan, step);
                turn.into_iter()
                    .for_each(|turn| self.views.lesson.hand_over(turn));
            }
        }
        Ok(())
    }
}
