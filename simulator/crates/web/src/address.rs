//! The part of the address after `#`, and the browser's history.

use std::time::Duration;

use anyhow::Result;
use backtrail_app::ViewId;
use wasm_bindgen::JsValue;

use crate::clock::Lately;
use crate::dom::{self, Caught};

/// Safari allows 100 changes in 30 seconds.
const PAUSE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct AddressBar {
    /// The fragment as the browser last spelt it.
    seen: Option<String>,
    /// The view that this entry of the history stands for.
    view: Option<ViewId>,
    /// The app's address, while the browser has yet to be given it.
    pending: Option<String>,
    latest: Option<String>,
    written: Lately,
}

impl AddressBar {
    /// The fragment, at first and whenever a person has gone to another.
    pub fn take_visit(&mut self) -> Result<Option<String>> {
        let fragment = Some(fragment()?);
        if fragment == self.seen {
            return Ok(None);
        }
        *self = Self::default();
        self.seen.clone_from(&fragment);
        Ok(fragment)
    }

    /// Each view gets an entry in the history, so that a phone's Back does not leave the page.
    pub fn follow(&mut self, view: ViewId, address: String) -> Result<()> {
        if self.view.replace(view).is_some_and(|last| last != view) {
            self.flush()?;
            self.write(&address, true)?;
        } else if self.latest.as_ref() != Some(&address) {
            self.pending = Some(address.clone());
        }
        self.latest = Some(address);
        if self.written.is_within(PAUSE) {
            return Ok(());
        }
        self.flush()
    }

    fn flush(&mut self) -> Result<()> {
        (self.pending.take()).map_or(Ok(()), |address| self.write(&address, false))
    }

    fn write(&mut self, address: &str, is_new_entry: bool) -> Result<()> {
        if self.seen.as_deref() == Some(address) {
            return Ok(());
        }
        let (history, link) = (dom::window().history().caught()?, link_to(address)?);
        // A browser may refuse, as in a mail program's preview. The page plays on all the same.
        _ = if is_new_entry {
            history.push_state_with_url(&JsValue::NULL, "", Some(&link))
        } else {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&link))
        };
        self.seen = Some(fragment()?);
        self.written.mark();
        Ok(())
    }
}

/// The page's URL, with the app's `address` as its fragment.
pub fn link_to(address: &str) -> Result<String> {
    let url = web_sys::Url::new(&dom::window().location().href().caught()?).caught()?;
    url.set_hash(address);
    Ok(url.href())
}

fn fragment() -> Result<String> {
    let hash = dom::window().location().hash().caught()?;
    Ok(hash.strip_prefix('#').unwrap_or_default().to_owned())
}
