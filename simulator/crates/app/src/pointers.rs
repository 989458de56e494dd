//! Follows each finger from the control that it lands on until it lifts.

use backtrail_core::Buttons;
use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;

use crate::live::{Key, Keypad};
use crate::ui::{Target, Trigger};

/// A pointer keeps its control even if it slides off, or the picture changes under it.
struct Grip<A> {
    pointer: i32,
    place: Point,
    area: Rectangle,
    trigger: Trigger<A>,
}

/// Each function returns the action that is due, if one is.
pub struct Pointers<A>(Vec<Grip<A>>);

impl<A: Clone> Pointers<A> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn down(
        &mut self,
        pointer: i32,
        place: Point,
        targets: &[Target<A>],
        keypad: &mut Keypad,
    ) -> Option<A> {
        // Its last release may have been lost.
        self.up(pointer, keypad);
        let target = (targets.iter()).rfind(|target| target.control.area.contains(place))?;
        if let Trigger::Hold(buttons) = target.trigger {
            keypad.press(Key::Pointer(buttons));
        }
        self.0.push(Grip {
            pointer,
            place,
            area: target.control.area,
            trigger: target.trigger.clone(),
        });
        self.moved(pointer, place)
    }

    pub fn moved(&mut self, pointer: i32, place: Point) -> Option<A> {
        let grip = self.0.iter_mut().find(|grip| grip.pointer == pointer)?;
        grip.place = place;
        let Trigger::Drag(track, at) = &grip.trigger else {
            return None;
        };
        let share = (f64::from(place.x - track.start) + 0.5) / track.len() as f64;
        Some(at(share.clamp(0.0, 1.0)))
    }

    pub fn up(&mut self, pointer: i32, keypad: &mut Keypad) -> Option<A> {
        let index = self.0.iter().position(|grip| grip.pointer == pointer)?;
        let grip = self.0.swap_remove(index);
        match grip.trigger {
            Trigger::Tap(action) => return grip.area.contains(grip.place).then_some(action),
            Trigger::Hold(buttons) if !self.holds(buttons) => keypad.release(Key::Pointer(buttons)),
            Trigger::Nothing | Trigger::Hold(_) | Trigger::Drag(..) => {}
        }
        None
    }

    /// Works a control as a whole tap would.
    pub fn activate(target: &Target<A>, keypad: &mut Keypad) -> Option<A> {
        match &target.trigger {
            Trigger::Tap(action) => return Some(action.clone()),
            Trigger::Hold(buttons) => {
                keypad.press(Key::Pointer(*buttons));
                keypad.release(Key::Pointer(*buttons));
            }
            Trigger::Nothing | Trigger::Drag(..) => {}
        }
        None
    }

    /// Where they are down on a button that has yet to act.
    pub fn fingers(&self) -> Vec<Point> {
        let taps = self
            .0
            .iter()
            .filter(|grip| matches!(grip.trigger, Trigger::Tap(_)));
        let resting = taps.filter(|grip| grip.area.contains(grip.place));
        resting.map(|grip| grip.area.center()).collect()
    }

    pub fn forget(&mut self) {
        self.0.clear();
    }

    fn holds(&self, buttons: Buttons) -> bool {
        (self.0.iter()).any(|grip| matches!(grip.trigger, Trigger::Hold(held) if held == buttons))
    }
}
