//! Keeps the game in `localStorage`, which other tabs share.

use backtrail_app::{HostEvent, SaveSlot};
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

#[derive(Default)]
pub struct Store {
    /// What the app has yet to be told.
    pub events: Vec<HostEvent>,
}

impl SaveSlot for Store {
    fn read(&mut self) -> Result<Option<Image>, HostEvent> {
        let storage = storage()?;
        let Some(text) = storage.get_item(GAME).or(Err(HostEvent::StorageDenied))? else {
            return Ok(None);
        };
        let bytes = hex::decode(&text).ok();
        let image = bytes.and_then(|bytes| checked_image(&bytes).ok());
        if image.is_none() {
            set_aside(&storage, &text).ok_or(HostEvent::StorageFull)?;
            self.events.push(HostEvent::DamagedSaveSetAside);
        }
        Ok(image)
    }

    fn write(&mut self, image: Image) -> Result<(), HostEvent> {
        let stored = storage()?.set_item(GAME, &hex::encode(image));
        stored.or(Err(HostEvent::StorageFull))
    }
}

impl Store {
    /// Returns the game that it has kept, and lets the other tabs know of this one.
    pub fn open(&mut self) -> Image {
        let stored = self.read().map_err(|trouble| self.events.push(trouble));
        signal(HELLO);
        stored.ok().flatten().unwrap_or(BLANK)
    }

    /// Takes note of what another tab stored, and tells whether that was a game.
    pub fn hear(&mut self, event: &StorageEvent) -> bool {
        let key = event.new_value().and(event.key()).unwrap_or_default();
        if key == HELLO {
            signal(HERE);
        }
        if key == HELLO || key == HERE {
            self.events.push(HostEvent::OtherTabOpen);
        }
        key == GAME
    }
}

fn storage() -> Result<Storage, HostEvent> {
    let storage = dom::window().local_storage();
    storage.ok().flatten().ok_or(HostEvent::StorageDenied)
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
