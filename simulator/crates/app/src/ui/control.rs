//! Things to press.

use std::ops::Range;
use std::rc::Rc;

use backtrail_core::Buttons;
use embedded_graphics::primitives::Rectangle;

/// A control on the picture, for a front end that lays real ones over it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Control {
    /// What a screen reader calls it.
    pub name: String,
    /// In pixels.
    pub area: Rectangle,
    /// What kind it is.
    pub role: Role,
    /// Whether working it does anything just now.
    pub is_enabled: bool,
}

/// The kinds of [`Control`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It does one thing.
    Button,
    /// A button that is on or off.
    Toggle(bool),
    /// A bar, with its knob so many percent along.
    Slider(u8),
}

/// A control, and what it does in a view whose actions are `A`.
pub struct Target<A> {
    pub control: Control,
    pub trigger: Trigger<A>,
}

#[derive(Clone)]
pub enum Trigger<A> {
    /// Acts when the pointer comes up on it. A browser grants the clipboard no sooner.
    Tap(A),
    /// It is greyed.
    Nothing,
    /// Keeps buttons of the console down for as long as the pointer is.
    Hold(Buttons),
    /// Acts on each move, with the pointer's share of the way along these columns of pixels.
    Drag(Range<i32>, Rc<dyn Fn(f64) -> A>),
}

impl<A: 'static> Target<A> {
    /// Only shortcuts have no name.
    pub fn is_listed(&self) -> bool {
        !self.control.name.is_empty()
    }

    pub fn map<B: 'static>(self, wrap: fn(A) -> B) -> Target<B> {
        let trigger = match self.trigger {
            Trigger::Tap(action) => Trigger::Tap(wrap(action)),
            Trigger::Nothing => Trigger::Nothing,
            Trigger::Hold(buttons) => Trigger::Hold(buttons),
            Trigger::Drag(track, at) => Trigger::Drag(track, Rc::new(move |share| wrap(at(share)))),
        };
        Target {
            control: self.control,
            trigger,
        }
    }
}
