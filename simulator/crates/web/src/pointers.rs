//! Fingers and the mouse, and the clicks that neither made.

use backtrail_app::Input;
use web_sys::{Event, PointerEvent};

use crate::screen::Screen;

/// The longest that a browser takes to follow a pointer's release with its click.
const CLICK_DELAY_MS: f64 = 500.0;

#[derive(Default)]
pub struct Pointers {
    down: Vec<i32>,
    released_ms: Option<f64>,
}

impl Pointers {
    pub fn down(&mut self, event: &PointerEvent, screen: &Screen) -> Option<Input> {
        if event.button() != 0 {
            return None;
        }
        self.take(event);
        self.down.push(event.pointer_id());
        let place = screen.pixel_under(event);
        Some(Input::PointerDown(event.pointer_id(), place))
    }

    /// A mouse that only hovers must not keep the page awake.
    pub fn moved(&self, event: &PointerEvent, screen: &Screen) -> Option<Input> {
        let id = event.pointer_id();
        (self.down.contains(&id)).then(|| Input::PointerMove(id, screen.pixel_under(event)))
    }

    pub fn up(&mut self, event: &PointerEvent) -> Option<Input> {
        self.released_ms = Some(event.time_stamp());
        self.take(event).map(Input::PointerUp)
    }

    pub fn cancel(&mut self, event: &PointerEvent) -> Option<Input> {
        self.take(event).map(Input::PointerCancel)
    }

    /// Whether the app has had this click already, as a press and a release. The click itself
    /// cannot tell: some screen readers feign a mouse's click alone, and others its press too.
    pub fn made(&self, click: &Event) -> bool {
        (self.released_ms).is_some_and(|then| click.time_stamp() - then < CLICK_DELAY_MS)
    }

    /// After a key, the next click is that key's.
    pub fn expect_no_click(&mut self) {
        self.released_ms = None;
    }

    fn take(&mut self, event: &PointerEvent) -> Option<i32> {
        let index = self.down.iter().position(|&id| id == event.pointer_id())?;
        Some(self.down.swap_remove(index))
    }
}
