//! When a key that is held acts again.

use std::time::Duration;

use crate::live::Key;

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEAT: Duration = Duration::from_millis(80);

/// The latest key that is down, and the time until it repeats.
#[derive(Default)]
pub struct KeyRepeat(Option<(Key, Duration)>);

impl KeyRepeat {
    pub fn key_down(&mut self, key: Key) {
        self.0 = Some((key, FIRST_REPEAT));
    }

    pub fn key_up(&mut self, key: Key) {
        self.0.take_if(|(held, _)| *held == key);
    }

    /// The key, if it is due in the time that has `passed`. Once it `repeats` no more, it is let go.
    pub fn take_due(&mut self, passed: Duration, repeats: impl Fn(Key) -> bool) -> Option<Key> {
        let (key, wait) = self.0?;
        if wait > passed {
            self.0 = Some((key, wait - passed));
            return None;
        }
        self.0 = repeats(key).then_some((key, NEXT_REPEAT));
        self.0.map(|(key, _)| key)
    }
}
