//! `localStorage`, which other tabs share.

use backtrail_app::{HostEvent, Storage};
use js_sys::Reflect;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::StorageEvent;

use crate::dom;

/// A new tab's call, and the others' answer. Each is stored only for its event.
const HELLO: &str = "backtrail.hello";
const HERE: &str = "backtrail.here";

#[derive(Default)]
pub struct LocalStorage {
    has_asked_to_last: bool,
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, HostEvent> {
        storage()?.get_item(key).or(Err(HostEvent::StorageDenied))
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> Result<(), HostEvent> {
        let Some(text) = text else {
            return (storage()?.remove_item(key)).or(Err(HostEvent::StorageDenied));
        };
        (storage()?.set_item(key, text)).or(Err(HostEvent::StorageFull))?;
        // Firefox puts the question to the person, so not before there is something to keep.
        if !std::mem::replace(&mut self.has_asked_to_last, true) {
            ask_to_last();
        }
        Ok(())
    }
}

/// Lets the other tabs know of this one.
pub fn greet() {
    signal(HELLO);
}

/// Answers a new tab's call, and tells whether the event was a call or an answer.
pub fn hear_greeting(event: &StorageEvent) -> bool {
    let key = event.new_value().and(event.key()).unwrap_or_default();
    if key == HELLO {
        signal(HERE);
    }
    key == HELLO || key == HERE
}

fn storage() -> Result<web_sys::Storage, HostEvent> {
    let storage = dom::window().local_storage();
    storage.ok().flatten().ok_or(HostEvent::StorageDenied)
}

/// Over plain HTTP there is nobody to ask. The start screen warns whatever the answer is.
fn ask_to_last() {
    let manager = dom::window().navigator().storage();
    if Reflect::has(&manager, &"persist".into()).unwrap_or(false)
        && let Ok(answer) = manager.persist()
    {
        spawn_local(async { _ = JsFuture::from(answer).await });
    }
}

/// Reaches just the tabs that share this storage. Where it fails, so does saving, which says so.
fn signal(key: &str) {
    if let Ok(storage) = storage() {
        _ = storage.set_item(key, "1");
        _ = storage.remove_item(key);
    }
}
