//! What the app holds.

use std::mem;
use std::time::Duration;

use backtrail_machine::{Image, native};
use embedded_graphics::prelude::Size;

use crate::command::{Command, Request, View};
use crate::game::NewGame;
use crate::handheld::Handheld;
use crate::language::Language;
use crate::lesson::{self, Lesson, Plan};
use crate::live::LiveConsole;
use crate::news::{News, Telling};
use crate::options::Fault;
use crate::paint::Canvas;
use crate::pointers::Pointers;
use crate::sudoku::{self, Sudoku};
use crate::ui::{Context, Control, Host, Target};

#[derive(Clone)]
pub(super) enum Action {
    App(Command),
    Lesson(lesson::Action),
    Sudoku(sudoku::Action),
}

/// What would take the place of the game in progress.
pub(super) enum Replacement {
    Game(NewGame),
    Save(Box<Image>),
}

/// The same inputs and times always give the same pictures.
pub struct App {
    pub(super) console: LiveConsole,
    pub(super) view: View,
    pub(super) handheld: Handheld,
    pub(super) lesson: Lesson,
    pub(super) sudoku: Sudoku,
    /// Why the start screen shows in place of what an address asked for.
    pub(super) bad_address: Option<Fault>,
    /// It waits for a yes.
    pub(super) question: Option<Replacement>,
    pub(super) context: Context,
    /// A language that was chosen goes into the address; the browser's does not.
    pub(super) is_language_chosen: bool,
    pub(super) is_full_screen: bool,
    pub(super) is_motion_reduced: bool,
    pub(super) age: Duration,
    /// The age at which a person last did something, and at which the picture was last painted.
    pub(super) last_input: Duration,
    pub(super) last_paint: Duration,
    pub(super) picture: Canvas,
    pub(super) is_stale: bool,
    pub(super) status: String,
    pub(super) notice: Option<String>,
    /// The age before the frame that brought the notice, so that any input after it is later.
    pub(super) noticed_at: Duration,
    pub(super) targets: Vec<Target<Action>>,
    pub(super) pointers: Pointers<Action>,
    pub(super) requests: Vec<Request>,
}

impl App {
    /// The app of a window. It has no picture until it is [given a surface](crate::Input::Resize).
    pub fn new(mut console: LiveConsole, view: View, language: Language) -> Self {
        let size = Size::new_equal(1);
        let mut lesson = Lesson::default();
        if view == View::Lesson {
            lesson.enter(console.machine());
        }
        Self {
            console,
            view,
            handheld: Handheld::default(),
            lesson,
            sudoku: Sudoku::default(),
            bad_address: None,
            question: None,
            context: Context::new(size, language, Host::Window),
            is_language_chosen: false,
            is_full_screen: false,
            is_motion_reduced: false,
            age: Duration::ZERO,
            last_input: Duration::ZERO,
            last_paint: Duration::ZERO,
            picture: Canvas::new(size),
            is_stale: true,
            status: String::new(),
            notice: None,
            noticed_at: Duration::ZERO,
            targets: Vec::new(),
            pointers: Pointers::new(),
            requests: Vec::new(),
        }
    }

    /// The app of a page, on its start screen, with `image` in the console's EEPROM.
    pub fn for_page(image: Image, language: Language) -> Self {
        let mut app = Self::new(LiveConsole::new(native(image)), View::Start, language);
        app.context.host = Host::Page;
        app.replace_game(image);
        app
    }

    /// Shows the lesson on a search, at a step.
    pub fn open_lesson(&mut self, plan: Plan, step: u64) {
        // The handheld's search is then no news, and does not take this one's place.
        self.lesson.enter(self.console.machine());
        self.lesson.open(plan, step);
        (self.view, self.is_stale) = (View::Lesson, true);
    }

    /// What it shows.
    pub fn view(&self) -> View {
        self.view
    }

    /// What it speaks.
    pub fn language(&self) -> Language {
        self.context.language
    }

    /// The picture, as large as the surface.
    pub fn picture(&self) -> &Canvas {
        &self.picture
    }

    /// The controls on the picture, in the order of the Tab key.
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.targets
            .iter()
            .filter(|target| target.is_listed())
            .map(|target| &target.control)
    }

    /// What the picture says, for a screen reader to speak whenever it changes.
    pub fn status(&self) -> &str {
        &self.status
    }

    /// What has been asked of the front end since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.requests)
    }

    /// The console, for its notices and for what it has to save.
    pub fn console(&mut self) -> &mut LiveConsole {
        &mut self.console
    }

    /// Tells the person.
    pub fn tell(&mut self, news: News) {
        let words = |phrase| self.context.language.say(phrase).to_owned();
        match news.telling() {
            Telling::Warning(warning) => self.console.warn(warning.map(words)),
            Telling::Passing(notice) => self.console.notify(words(notice)),
        }
    }
}
