//! Things to press.

use std::ops::Range;
use std::rc::Rc;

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
    /// Where it is, and its name.
    pub control: Control,
    /// What it does.
    pub trigger: Trigger<A>,
}

/// How a control answers a pointer.
#[derive(Clone)]
pub enum Trigger<A> {
    /// Acts when the pointer comes up on it. A browser grants the clipboard no sooner.
    Tap(A),
    /// It is greyed.
    Nothing,
    /// Acts when a pointer goes down on it, and again when the last one lifts.
    Hold(A, A),
    /// Acts on each move, with the pointer's share of the way along these columns of pixels.
    Drag(Range<i32>, Rc<dyn Fn(f64) -> A>),
}

impl<A: Clone> Target<A> {
    /// Only shortcuts have no name.
    pub fn is_listed(&self) -> bool {
        !self.control.name.is_empty()
    }

    /// What a whole tap on it asks for.
    pub fn tapped(&self) -> Vec<A> {
        match self.trigger.clone() {
            Trigger::Tap(action) => vec![action],
            Trigger::Hold(press, release) => vec![press, release],
            Trigger::Nothing | Trigger::Drag(..) => Vec::new(),
        }
    }
}
