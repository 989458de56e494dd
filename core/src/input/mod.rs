//! Turns raw button samples into keys: debounce, repeat, long presses and chords.

mod buttons;
mod keypad;
#[cfg(test)]
mod tests;

pub use buttons::Buttons;
pub(crate) use keypad::Keypad;

use crate::order::assert_order;

const LONG_PRESS_TICKS: u8 = 50;
const REPEAT_DELAY_TICKS: u8 = 35;
const REPEAT_PERIOD_TICKS: u8 = 8;

/// What the player meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// A value key joined the chord, whose sum so far is [`Input::chord`].
    ChordGrew,
    /// The last value key was released; the sum is [`Input::chord`].
    Chord,
    Up,
    Down,
    Left,
    Right,
    Select,
    Back,
    // The arrows with BACK held.
    Hint,
    Notes,
    Undo,
    Redo,
}

impl Key {
    /// Whether it is an arrow with BACK held.
    pub(crate) fn is_shortcut(self) -> bool {
        matches!(self, Self::Hint | Self::Notes | Self::Undo | Self::Redo)
    }
}

assert_order!(
    Key::ChordGrew,
    Key::Chord,
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::Select,
    Key::Back,
    Key::Hint,
    Key::Notes,
    Key::Undo,
    Key::Redo,
);

/// The keys of one tick, as bits in the order of [`Key`], up to BACK.
#[derive(Clone, Copy)]
struct Keys(u8);

impl Keys {
    fn add(&mut self, key: Key) {
        self.0 |= 1 << key as u8;
    }

    fn add_arrows(&mut self, arrows: Buttons) {
        const { assert!(Buttons::UP.bits() >> 2 == 1 << Key::Up as u8) };
        self.0 |= (arrows & Buttons::ARROWS).bits() as u8 >> 2;
    }

    fn take(&mut self) -> Option<Key> {
        let key = match self.0.trailing_zeros() as u8 {
            0 => Key::ChordGrew,
            1 => Key::Chord,
            2 => Key::Up,
            3 => Key::Down,
            4 => Key::Left,
            5 => Key::Right,
            6 => Key::Select,
            7 => Key::Back,
            _ => return None,
        };
        self.0 &= self.0 - 1;
        Some(key)
    }
}

pub(crate) struct Input {
    /// The debounced buttons.
    down: Buttons,
    /// The buttons that changed one and two ticks ago, and may still be bouncing.
    settling: [Buttons; 2],
    ignoring: bool,
    pending: Keys,
    chord: u8,
    select_ticks: u8,
    back_had_arrow: bool,
    repeating: Buttons,
    ticks_to_repeat: u8,
}

impl Input {
    /// The `held` buttons are ignored until all are released.
    pub(crate) const fn new(held: Buttons) -> Self {
        Self {
            down: held,
            settling: [Buttons::NONE; 2],
            ignoring: !held.is_empty(),
            pending: Keys(0),
            chord: 0,
            select_ticks: 0,
            back_had_arrow: false,
            repeating: Buttons::NONE,
            ticks_to_repeat: 0,
        }
    }

    /// Takes one sample. Returns the buttons that went down or up.
    #[inline(never)]
    pub(crate) fn tick(&mut self, sample: Buttons) -> Buttons {
        // The first edge counts at once, so debouncing adds nothing to the response time.
        let changed = (sample ^ self.down) & !(self.settling[0] | self.settling[1]);
        self.settling = [changed, self.settling[0]];
        self.down = self.down ^ changed;
        let (pressed, released) = (changed & self.down, changed & !self.down);

        if self.ignoring {
            self.ignoring = !self.down.is_empty();
        } else {
            if changed.intersects(Buttons::BACK) {
                // The held arrow would change its meaning.
                self.stop_repeat();
            }
            self.read_chord(pressed, released);
            self.read_arrows(pressed & Buttons::ARROWS);
            self.read_select(released);
            self.read_back(pressed, released);
        }
        changed
    }

    /// The debounced buttons.
    pub(crate) fn down(&self) -> Buttons {
        self.down
    }

    /// The next key of this tick.
    #[inline(never)]
    pub(crate) fn next_key(&mut self) -> Option<Key> {
        let key = self.pending.take()?;
        Some(match key {
            _ if !self.down.intersects(Buttons::BACK) => key,
            Key::Up => Key::Hint,
            Key::Down => Key::Notes,
            Key::Left => Key::Undo,
            Key::Right => Key::Redo,
            _ => key,
        })
    }

    /// The sum of the present or latest chord.
    pub(crate) fn chord(&self) -> u8 {
        self.chord
    }

    /// Drops what is pending and takes no key until every button is up.
    pub(crate) fn ignore_until_released(&mut self) {
        self.ignoring = !self.down.is_empty();
        (self.pending, self.select_ticks) = (Keys(0), 0);
        self.stop_repeat();
    }

    /// Ends the repeat of the arrow that is held.
    pub(crate) fn stop_repeat(&mut self) {
        self.repeating = Buttons::NONE;
    }

    fn read_chord(&mut self, pressed: Buttons, released: Buttons) {
        let sum = |buttons: Buttons| (buttons & Buttons::VALUES).bits() as u8;
        let (down, pressed, released) = (sum(self.down), sum(pressed), sum(released));
        if pressed != 0 {
            let were_down = down & !pressed | released;
            self.chord = if were_down == 0 {
                pressed
            } else {
                self.chord | pressed
            };
            self.pending.add(Key::ChordGrew);
        } else if released != 0 && down == 0 {
            self.pending.add(Key::Chord);
        }
    }

    fn read_arrows(&mut self, pressed: Buttons) {
        self.repeating = self.repeating & self.down;
        self.ticks_to_repeat = self.ticks_to_repeat.wrapping_sub(1);
        if !pressed.is_empty() {
            (self.repeating, self.ticks_to_repeat) = (pressed, REPEAT_DELAY_TICKS);
        } else if self.ticks_to_repeat == 0 {
            self.ticks_to_repeat = REPEAT_PERIOD_TICKS;
        } else {
            return;
        }
        self.pending.add_arrows(self.repeating);
        if self.down.intersects(Buttons::BACK) {
            // A hint or the notes switch must not run away under a slow thumb.
            self.repeating = self.repeating & (Buttons::LEFT | Buttons::RIGHT);
        }
    }

    fn read_select(&mut self, released: Buttons) {
        if self.down.intersects(Buttons::SELECT) {
            // Saturate: wrapping would fire again under a resting thumb.
            self.select_ticks = self.select_ticks.saturating_add(1);
            if self.select_ticks == LONG_PRESS_TICKS {
                self.pending.add(Key::Back);
            }
        } else if released.intersects(Buttons::SELECT) {
            if self.select_ticks < LONG_PRESS_TICKS {
                self.pending.add(Key::Select);
            }
            self.select_ticks = 0;
        }
    }

    fn read_back(&mut self, pressed: Buttons, released: Buttons) {
        if pressed.intersects(Buttons::BACK) {
            self.back_had_arrow = false;
        }
        self.back_had_arrow |= pressed.intersects(Buttons::ARROWS);
        if released.intersects(Buttons::BACK) && !self.back_had_arrow {
            self.pending.add(Key::Back);
        }
    }
}
