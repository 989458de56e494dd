//! What the app holds.

use std::mem;
use std::time::Duration;

use backtrail_machine::{Image, native};
use backtrail_problems::Plan;
use backtrail_ui::{Canvas, Context, Control, Host, Pointers, Target};
use backtrail_words::Language;
use embedded_graphics::prelude::Size;

use super::key_repeat::KeyRepeat;
use crate::command::Command;
use crate::effect::{Request, ViewId};
use crate::game::NewGame;
use crate::handheld::Handheld;
use crate::host_event::HostEvent;
use crate::lesson::Lesson;
use crate::live::LiveConsole;
use crate::start::Start;
use crate::sudoku::Sudoku;
use crate::view::{Shared, View};

/// What would take the place of the game in progress.
pub(super) enum Replacement {
    Game(NewGame),
    Save(Box<Image>),
}

/// Every view, each as it was left.
#[derive(Default)]
pub(super) struct Views {
    pub start: Start,
    pub handheld: Handheld,
    pub lesson: Lesson,
    pub sudoku: Sudoku,
}

impl Views {
    pub fn get(&self, id: ViewId) -> &dyn View {
        match id {
            ViewId::Start => &self.start,
            ViewId::Handheld => &self.handheld,
            ViewId::Lesson => &self.lesson,
            ViewId::Sudoku => &self.sudoku,
        }
    }

    pub fn get_mut(&mut self, id: ViewId) -> &mut dyn View {
        match id {
            ViewId::Start => &mut self.start,
            ViewId::Handheld => &mut self.handheld,
            ViewId::Lesson => &mut self.lesson,
            ViewId::Sudoku => &mut self.sudoku,
        }
    }
}

/// When the picture is painted, and the status told.
#[derive(Default)]
pub(super) struct Timing {
    pub age: Duration,
    /// The age at which a person last did something, and at which the picture was last painted.
    pub last_input: Duration,
    pub last_paint: Duration,
    /// The age before the frame that brought the notice, so that any input after it is later.
    pub noticed_at: Duration,
    pub is_motion_reduced: bool,
    pub is_stale: bool,
}

/// The same inputs and times always give the same pictures.
pub struct App {
    pub(super) shared: Shared,
    pub(super) views: Views,
    pub(super) view: ViewId,
    /// It waits for a yes.
    pub(super) question: Option<Replacement>,
    /// What this tab last read or wrote. With none, it has given way to another tab's game.
    pub(super) last_stored: Option<Image>,
    pub(super) context: Context,
    /// A language that was chosen goes into the address; the browser's does not.
    pub(super) is_language_chosen: bool,
    pub(super) is_full_screen: bool,
    pub(super) timing: Timing,
    pub(super) pointers: Pointers<Command>,
    pub(super) key_repeat: KeyRepeat,
    pub(super) picture: Canvas,
    pub(super) targets: Vec<Target<Command>>,
    pub(super) status: String,
    pub(super) requests: Vec<Request>,
}

impl App {
    /// The app of a window. It has no picture until it is [given a surface](crate::Input::Resize).
    pub fn new(mut console: LiveConsole, view: ViewId, language: Language) -> Self {
        let (size, mut views) = (Size::new_equal(1), Views::default());
        if view == ViewId::Lesson {
            views.lesson.enter(console.machine());
        }
        Self {
            shared: Shared {
                console,
                scene: None,
            },
            views,
            view,
            question: None,
            last_stored: None,
            context: Context::new(size, language, Host::Window),
            is_language_chosen: false,
            is_full_screen: false,
            timing: Timing::default(),
            pointers: Pointers::default(),
            key_repeat: KeyRepeat::default(),
            picture: Canvas::new(size),
            targets: Vec::new(),
            status: String::new(),
            requests: Vec::new(),
        }
    }

    /// The app of a page, on its start screen, with the `image` that the browser has kept.
    pub fn for_page(image: Image, language: Language) -> Self {
        let mut app = Self::new(LiveConsole::new(native(image)), ViewId::Start, language);
        (app.context.host, app.last_stored) = (Host::Page, Some(image));
        app.replace_game(image);
        app
    }

    /// Shows the lesson on a search, at a step.
    pub fn open_lesson(&mut self, plan: Plan, step: u64) {
        // The handheld's search is then no news, and does not take this one's place.
        self.views.lesson.enter(self.shared.console.machine());
        self.views.lesson.open(plan, step);
        self.view = ViewId::Lesson;
    }

    /// What it shows.
    pub fn view(&self) -> ViewId {
        self.view
    }

    /// What should follow the `#` in the page's address, to lead back to what is shown.
    pub fn address(&self) -> String {
        let language = self.is_language_chosen.then(|| self.language().tag());
        let options = self.views.get(self.view).address();
        options.with("lang", language).to_address()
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
        &mut self.shared.console
    }

    /// Tells the person.
    pub fn tell(&mut self, event: HostEvent) {
        event.tell(&mut self.shared.console.notices);
    }
}
