//! Joins the console, the views and a person's input.

use std::mem;
use std::time::Duration;

use anyhow::Result;
use embedded_graphics::prelude::Size;

use crate::command::{Command, Request, View};
use crate::handheld::Handheld;
use crate::input::{Input, Surface};
use crate::language::Language;
use crate::lesson::{self, Lesson};
use crate::live::{Key, LiveConsole};
use crate::paint::Canvas;
use crate::pointers::Pointers;
use crate::ui::{Context, Control, Target, Ui};

#[derive(Clone)]
enum Action {
    App(Command),
    Lesson(lesson::Action),
}

/// The same inputs and times always give the same pictures.
pub struct App {
    console: LiveConsole,
    view: View,
    handheld: Handheld,
    lesson: Lesson,
    context: Context,
    is_full_screen: bool,
    picture: Canvas,
    /// Whether the picture is out of date, whatever the view says.
    is_stale: bool,
    targets: Vec<Target<Action>>,
    pointers: Pointers<Action>,
    requests: Vec<Request>,
}

impl App {
    /// It has no picture until it is [given a surface](Input::Resize).
    pub fn new(console: LiveConsole, view: View, language: Language) -> Self {
        let surface = Surface {
            size: Size::new_equal(1),
            density: 1.0,
        };
        Self {
            console,
            view,
            handheld: Handheld::default(),
            lesson: Lesson::default(),
            context: Context { surface, language },
            is_full_screen: false,
            picture: Canvas::new(surface.size),
            is_stale: true,
            targets: Vec::new(),
            pointers: Pointers::new(),
            requests: Vec::new(),
        }
    }

    /// Takes note of an input. The picture follows with the next [`advance`](Self::advance).
    pub fn handle(&mut self, input: Input) -> Result<()> {
        let (pointers, keypad) = (&mut self.pointers, &mut self.console.keypad);
        let mut action = None;
        match input {
            Input::KeyDown(key) => action = self.strike(key),
            Input::KeyUp(key) => keypad.release(key),
            Input::PointerDown(pointer, place) => {
                action = pointers.down(pointer, place, &self.targets, keypad);
            }
            Input::PointerMove(pointer, place) => action = pointers.moved(pointer, place),
            Input::PointerUp(pointer) => action = pointers.up(pointer, keypad),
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
        }
        action.map_or(Ok(()), |action| self.act(action))
    }

    /// Lets time pass, and tells whether the picture changed. The work is bounded.
    pub fn advance(&mut self, passed: Duration) -> Result<bool> {
        let scene = self.console.advance(passed)?;
        let has_changed = match self.view {
            View::Handheld => self.handheld.update(scene),
            View::Lesson => self.lesson.update(self.console.machine().playing(), scene),
        } | mem::take(&mut self.is_stale);
        if has_changed {
            self.paint();
        }
        Ok(has_changed)
    }

    /// What it shows.
    pub fn view(&self) -> View {
        self.view
    }

    /// The picture, as large as the surface.
    pub fn picture(&self) -> &Canvas {
        &self.picture
    }

    /// The controls on the picture, in the order of reading.
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.targets.iter().map(|target| &target.control)
    }

    /// What has been asked of the front end since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.requests)
    }

    /// The console, for its notices and for what it has to save.
    pub fn console(&mut self) -> &mut LiveConsole {
        &mut self.console
    }

    fn strike(&mut self, key: Key) -> Option<Action> {
        let command = match (key, self.view) {
            (Key::Tab, View::Handheld) => Command::Show(View::Lesson),
            (Key::Tab, View::Lesson) => Command::Show(View::Handheld),
            (Key::F11, _) => Command::ToggleFullScreen,
            (Key::Escape, _) if self.is_full_screen => Command::ToggleFullScreen,
            (Key::F12, _) => Command::Screenshot,
            (_, View::Lesson) if let Some(action) = lesson::action_of(key) => {
                return Some(Action::Lesson(action));
            }
            _ => {
                self.console.keypad.press(key);
                return None;
            }
        };
        Some(Action::App(command))
    }

    fn act(&mut self, action: Action) -> Result<()> {
        let command = match action {
            Action::App(command) => Some(command),
            Action::Lesson(action) => self.lesson.act(action, self.console.machine())?,
        };
        match command {
            Some(Command::Show(view)) => (self.view, self.is_stale) = (view, true),
            Some(Command::ToggleFullScreen) => {
                self.requests
                    .push(Request::FullScreen(!self.is_full_screen));
            }
            Some(Command::Screenshot) => self.requests.push(Request::Screenshot),
            None => {}
        }
        Ok(())
    }

    fn paint(&mut self) {
        fn wrapped<A: 'static>(
            targets: Vec<Target<A>>,
            wrap: fn(A) -> Action,
        ) -> Vec<Target<Action>> {
            targets.into_iter().map(|target| target.map(wrap)).collect()
        }

        let (canvas, context) = (&mut self.picture, &self.context);
        self.targets = match self.view {
            View::Handheld => wrapped(
                Ui::pass(canvas, context, |ui| self.handheld.paint(ui)),
                Action::App,
            ),
            View::Lesson => wrapped(
                Ui::pass(canvas, context, |ui| self.lesson.paint(ui)),
                Action::Lesson,
            ),
        };
    }
}
