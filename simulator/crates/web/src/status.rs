//! The live region, which a screen reader speaks.

use std::time::Duration;

use anyhow::Result;
use web_sys::HtmlElement;

use crate::clock::Lately;
use crate::dom;

/// A running search changes its sentence far faster than one can be spoken.
const PAUSE: Duration = Duration::from_secs(2);

pub struct Status {
    region: HtmlElement,
    text: String,
    spoken: Lately,
}

impl Status {
    pub fn find() -> Result<Self> {
        Ok(Self {
            region: dom::element("status")?,
            text: String::new(),
            spoken: Lately::default(),
        })
    }

    /// The answer to an input is said at once, and anything else after a pause.
    pub fn say(&mut self, text: &str, is_an_answer: bool) {
        if text != self.text && (is_an_answer || !self.spoken.is_within(PAUSE)) {
            self.region.set_text_content(Some(text));
            text.clone_into(&mut self.text);
            self.spoken.mark();
        }
    }
}
