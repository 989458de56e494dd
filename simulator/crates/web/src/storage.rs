//! Keeps the game in `localStorage`, which other tabs share.

use std::mem;

use backtrail_app::News;
use backtrail_machine::{BLANK, Image, checked_image};
use web_sys::{Storage, StorageEvent};

use crate::dom;

/// The image, in hexadecimal.
const GAME: &str = "backtrail.game";
/// With a number after it, what was found under [`GAME`] and was no save.
const DAMAGED: &str = "backtrail.damaged.";
/// A new tab's call, and the others' answer. Each is stored only for its event.
const HELLO: &str = "backtrail.hello";
const HERE: &str = "backtrail.here";

pub struct Store {
    /// What this tab last read or wrote.
    known: Image,
    /// This tab and another went different ways, and the other stored its game first.
    has_given_way: bool,
    has_failed: bool,
    news: Vec<News>,
}

impl Store {
    pub fn open() -> Self {
        let mut store = Self {
            known: BLANK,
            has_given_way: false,
            has_failed: false,
            news: Vec::new(),
        };
        match store.read() {
            Ok(stored) => store.known = stored.unwrap_or(BLANK),
            Err(trouble) => store.fail(trouble),
        }
        signal(HELLO);
        store
    }

    pub fn known(&self) -> Image {
        self.known
    }

    pub fn take_news(&mut self) -> Vec<News> {
        mem::take(&mut self.news)
    }

    /// Stores this tab's image if it has changed, unless that would write over another tab's.
    /// Returns the other tab's, if it can take the place of this one with nothing lost.
    pub fn reconcile(&mut self, own: Image) -> Option<Image> {
        if self.has_given_way {
            return None;
        }
        let stored = self.read().map_err(|trouble| self.fail(trouble)).ok()?;
        match stored.filter(|stored| *stored != self.known) {
            None if own == self.known => {}
            None => self.write(own),
            Some(other) if other == own => self.known = own,
            Some(other) if own == self.known => {
                self.known = other;
                self.news.push(News::GameFromOtherTab);
                return Some(other);
            }
            Some(_) => {
                self.has_given_way = true;
                self.news.push(News::OtherTabSaved);
            }
        }
        None
    }

    /// Takes note of what another tab stored, and tells whether that was a game.
    pub fn hear(&mut self, event: &StorageEvent) -> bool {
        let key = event.new_value().and(event.key()).unwrap_or_default();
        if key == HELLO {
            signal(HERE);
        }
        if key == HELLO || key == HERE {
            self.news.push(News::OtherTabOpen);
        }
        key == GAME
    }

    fn read(&mut self) -> Result<Option<Image>, News> {
        let storage = storage()?;
        let Some(text) = storage.get_item(GAME).or(Err(News::StorageDenied))? else {
            return Ok(None);
        };
        let bytes = hex::decode(&text).ok();
        let image = bytes.and_then(|bytes| checked_image(&bytes).ok());
        if image.is_none() {
            set_aside(&storage, &text).ok_or(News::StorageFull)?;
            self.news.push(News::DamagedSaveSetAside);
        }
        Ok(image)
    }

    fn write(&mut self, image: Image) {
        let text = hex::encode(image);
        let put = |storage: Storage| storage.set_item(GAME, &text).or(Err(News::StorageFull));
        if let Err(trouble) = storage().and_then(put) {
            return self.fail(trouble);
        }
        self.known = image;
        if mem::take(&mut self.has_failed) {
            self.news.push(News::Saved);
        }
    }

    fn fail(&mut self, trouble: News) {
        if !mem::replace(&mut self.has_failed, true) {
            self.news.push(trouble);
        }
    }
}

fn storage() -> Result<Storage, News> {
    let storage = dom::window().local_storage();
    storage.ok().flatten().ok_or(News::StorageDenied)
}

fn set_aside(storage: &Storage, text: &str) -> Option<()> {
    let mut keys = (1_u32..).map(|number| format!("{DAMAGED}{number}"));
    let free = keys.find(|key| !matches!(storage.get_item(key), Ok(Some(_))))?;
    storage.set_item(&free, text).ok()?;
    storage.remove_item(GAME).ok()
}

/// Reaches just the tabs that share this storage. Where it fails, so does saving, which says so.
fn signal(key: &str) {
    if let Ok(storage) = storage() {
        _ = storage.set_item(key, "1");
        _ = storage.remove_item(key);
    }
}
