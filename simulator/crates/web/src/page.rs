//! The app, and the parts of the document that follow it.

use std::mem;
use std::time::Duration;

use anyhow::{Context, Result};
use backtrail_app::{App, HostEvent, Input};
use backtrail_words::Language;

use crate::address::AddressBar;
use crate::clock::{self, Lately};
use crate::controls::Controls;
use crate::dom::{self, Caught};
use crate::keys::Keyboard;
use crate::pointers::Pointers;
use crate::requests::{self, Pending};
use crate::screen::Screen;
use crate::status::Status;
use crate::storage::Store;

/// How long the console may take to answer an input, as to a held button.
const ANSWER: Duration = Duration::from_millis(600);
/// How long after a new picture the next is still likely.
const MOTION: Duration = Duration::from_millis(300);

pub struct Page {
    pub app: App,
    pub screen: Screen,
    pub controls: Controls,
    pub keyboard: Keyboard,
    pub pointers: Pointers,
    pub store: Store,
    /// Work on the clipboard that nobody waits for yet.
    pub pending: Vec<Pending>,
    status: Status,
    address_bar: AddressBar,
    language: Option<Language>,
    advanced_at: Duration,
    touched: Lately,
    painted: Lately,
}

impl Page {
    pub fn open() -> Result<Self> {
        let mut store = Store::default();
        let locale = dom::window().navigator().language().unwrap_or_default();
        Ok(Self {
            app: App::for_page(store.open(), Language::of_locale(&locale)),
            screen: Screen::find()?,
            controls: Controls::find()?,
            keyboard: Keyboard::default(),
            pointers: Pointers::default(),
            store,
            pending: Vec::new(),
            status: Status::find()?,
            address_bar: AddressBar::default(),
            language: None,
            advanced_at: clock::now(),
            touched: Lately::default(),
            painted: Lately::default(),
        })
    }

    pub fn handle(&mut self, input: Input) -> Result<()> {
        // The time of a rest passed before this input, and must not count as holding it.
        if !self.is_lively() {
            self.advance()?;
        }
        self.touched.mark();
        self.app.handle(input)?;
        self.carry_out_requests()
    }

    pub fn tell(&mut self, event: HostEvent) {
        self.touched.mark();
        self.app.tell(event);
    }

    /// Whether something happened so lately that every frame counts.
    pub fn is_lively(&self) -> bool {
        self.touched.is_within(ANSWER) || self.painted.is_within(MOTION)
    }

    /// Lets the app catch up with the clock, and the document with the app.
    pub fn advance(&mut self) -> Result<()> {
        if let Some(surface) = self.screen.fit()? {
            self.app.handle(Input::Resize(surface))?;
        }
        if let Some(fragment) = self.address_bar.take_visit()? {
            self.touched.mark();
            self.app.handle(Input::Address(fragment))?;
        }
        for event in mem::take(&mut self.store.events) {
            self.tell(event);
        }

        let now = clock::now();
        let passed = now.saturating_sub(mem::replace(&mut self.advanced_at, now));
        if self.app.advance(passed)? {
            self.screen.show(self.app.picture())?;
            let controls = self.app.controls().collect();
            self.controls.show(controls, self.screen.density())?;
            self.painted.mark();
        }
        self.declare_language()?;
        (self.status).say(self.app.status(), self.touched.is_within(ANSWER));
        (self.address_bar).follow(self.app.view(), self.app.address())?;
        if let Some(image) = self.app.console().take_image_to_save() {
            self.app.save(image, &mut self.store);
        }
        self.carry_out_requests()
    }

    /// Stores the game as it stands, or takes over one that another tab has stored.
    pub fn save(&mut self) -> Result<()> {
        let image = self.app.image_to_leave_with()?;
        self.app.save(image, &mut self.store);
        Ok(())
    }

    /// Forgets the time since the last advance, which the console is not to count.
    pub fn skip_time(&mut self) {
        self.advanced_at = clock::now();
    }

    fn carry_out_requests(&mut self) -> Result<()> {
        for request in self.app.take_requests() {
            let pending = requests::carry_out(request, &mut self.app)?;
            self.pending.extend(pending);
        }
        Ok(())
    }

    fn declare_language(&mut self) -> Result<()> {
        let language = self.app.language();
        if self.language.replace(language) == Some(language) {
            return Ok(());
        }
        let root = dom::document().document_element().context("no <html>")?;
        root.set_attribute("lang", language.tag()).caught()
    }
}
