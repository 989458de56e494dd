//! The part of the address after `#`, and the browser's history.
//!
//! Each view gets an entry in the history, so that a phone's Back does not leave the page. Its first
//! sheet gets a second, for Back to close. A page cannot take an entry away, so that one stays, and
//! serves the view's later sheets too.

use std::time::Duration;

use anyhow::Result;
use backtrail_app::{App, Input, ViewId};
use js_sys::{Math, Reflect};
use wasm_bindgen::JsValue;
use web_sys::{History, Url};

use crate::clock::Lately;
use crate::dom::{self, Caught};

/// Safari allows 100 changes in 30 seconds.
const PAUSE: Duration = Duration::from_millis(500);
/// Longer than the slowest step of a search. The browser lists each address as a visit, so one
/// that changes by itself is not written until it rests.
const REST: Duration = Duration::from_millis(2500);

/// An entry of the history.
#[derive(PartialEq)]
struct Entry {
    /// As the browser spells it.
    fragment: String,
    /// A number for the visit to a view, and its negative on the entry for sheets. With none, the
    /// page has not been here before.
    stamp: Option<f64>,
}

impl Entry {
    fn current() -> Result<Self> {
        let hash = dom::window().location().hash().caught()?;
        Ok(Self {
            fragment: hash.strip_prefix('#').unwrap_or_default().to_owned(),
            stamp: history()?.state().caught()?.as_f64(),
        })
    }

    fn is_for_sheets(&self) -> bool {
        self.stamp.is_some_and(f64::is_sign_negative)
    }
}

#[derive(Default)]
pub struct AddressBar {
    seen: Option<Entry>,
    /// The view that this entry stands for, and whether a sheet was open on it.
    view: Option<ViewId>,
    had_sheet: bool,
    /// The app's address, and whether the browser has yet to be given it.
    latest: Option<String>,
    is_pending: bool,
    /// Whether a person's input brought the pending address about.
    is_an_answer: bool,
    changed: Lately,
    written: Lately,
}

impl AddressBar {
    /// What it means to the app, at first and whenever a person has gone to another entry.
    pub fn take_visit(&mut self) -> Result<Option<Input>> {
        let entry = Entry::current()?;
        if self.seen.as_ref() == Some(&entry) {
            return Ok(None);
        }
        let (fragment, stamp) = (entry.fragment.clone(), entry.stamp);
        let left = self.seen.replace(entry);
        let is_below = |left: &Entry| left.is_for_sheets() && left.stamp.map(f64::abs) == stamp;
        if left.as_ref().is_some_and(is_below) {
            // This entry's address may be from long ago.
            self.is_pending = true;
            self.flush()?;
            if std::mem::take(&mut self.had_sheet) {
                return Ok(Some(Input::CloseSheet));
            }
            // With no sheet to close, the person meant to leave the view.
            _ = history()?.back();
            return Ok(None);
        }
        *self = Self::default();
        self.write(&fragment, stamp.unwrap_or_else(new_stamp), false)?;
        let is_revisit = stamp.is_some() && (left.is_some() || came_by_history());
        Ok(Some(if is_revisit {
            Input::Revisit(fragment)
        } else {
            Input::Address(fragment)
        }))
    }

    /// Makes the history follow the app. `is_an_answer` tells that a person has just acted.
    pub fn follow(&mut self, app: &App, is_an_answer: bool) -> Result<()> {
        let (view, address) = (app.view(), app.address());
        if self.view.replace(view).is_some_and(|last| last != view) {
            self.flush()?;
            self.write(&address, new_stamp(), true)?;
            self.had_sheet = false;
        } else if self.latest.as_ref() != Some(&address) {
            self.is_pending = true;
            self.is_an_answer |= is_an_answer || self.latest.is_none();
            self.changed.mark();
        }
        self.latest = Some(address.clone());

        let had_sheet = std::mem::replace(&mut self.had_sheet, app.has_sheet());
        if self.had_sheet && !had_sheet && self.stamp() > 0.0 {
            self.flush()?;
            self.write(&address, -self.stamp(), true)?;
        }
        let is_due = self.is_an_answer || !self.changed.is_within(REST);
        if is_due && !self.written.is_within(PAUSE) {
            self.flush()?;
        }
        Ok(())
    }

    /// Gives the browser the app's address now.
    pub fn flush(&mut self) -> Result<()> {
        let pending = self.latest.clone().filter(|_| self.is_pending);
        (self.is_pending, self.is_an_answer) = (false, false);
        // The person may have gone to another entry, which is not to be written over.
        let entry = Entry::current()?;
        match pending.filter(|it| *it != entry.fragment && self.seen == Some(entry)) {
            Some(address) => {
                self.written.mark();
                self.write(&address, self.stamp(), false)
            }
            None => Ok(()),
        }
    }

    fn stamp(&self) -> f64 {
        let stamp = self.seen.as_ref().and_then(|entry| entry.stamp);
        stamp.unwrap_or_else(new_stamp)
    }

    fn write(&mut self, address: &str, stamp: f64, is_new_entry: bool) -> Result<()> {
        let (history, url) = (history()?, url_of(address)?.href());
        // A browser may refuse, as in a mail program's preview. The page plays on all the same.
        _ = if is_new_entry {
            history.push_state_with_url(&stamp.into(), "", Some(&url))
        } else {
            history.replace_state_with_url(&stamp.into(), "", Some(&url))
        };
        self.seen = Some(Entry::current()?);
        Ok(())
    }
}

/// A link to the app's `address`. A page with no URL that others could open gives the fragment
/// alone, which can be pasted into any copy of it.
pub fn link_to(address: &str) -> Result<String> {
    let url = url_of(address)?;
    Ok(match url.protocol().as_str() {
        "about:" | "blob:" | "data:" => url.hash(),
        _ => url.href(),
    })
}

fn url_of(address: &str) -> Result<Url> {
    let url = Url::new(&dom::window().location().href().caught()?).caught()?;
    url.set_hash(address);
    Ok(url)
}

fn history() -> Result<History> {
    dom::window().history().caught()
}

fn new_stamp() -> f64 {
    1.0 + Math::random()
}

/// Whether Back or Forward loaded the page, and not a link or a reload.
fn came_by_history() -> bool {
    let performance = dom::window().performance();
    let load = performance.map(|it| it.get_entries_by_type("navigation").get(0));
    let kind = load.and_then(|load| Reflect::get(&load, &"type".into()).ok());
    kind == Some(JsValue::from("back_forward"))
}
