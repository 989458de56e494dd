//! Time, as the browser tells it. `Instant` panics here.

use std::time::Duration;

use crate::dom;

/// Since the page began to load.
pub fn now() -> Duration {
    let performance = dom::window().performance();
    from_millis(performance.expect("a page has a clock").now())
}

pub fn from_millis(millis: f64) -> Duration {
    Duration::from_secs_f64(millis.max(0.0) / 1000.0)
}

/// When something last happened, if it has.
#[derive(Default)]
pub struct Lately(Option<Duration>);

impl Lately {
    pub fn mark(&mut self) {
        self.0 = Some(now());
    }

    pub fn is_within(&self, span: Duration) -> bool {
        self.0.is_some_and(|then| now() < then + span)
    }
}
