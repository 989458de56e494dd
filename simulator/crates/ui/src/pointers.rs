//! Follows each finger from the control that it lands on until it lifts.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Rectangle;

use crate::control::{Target, Trigger};

/// A pointer keeps its control even if it slides off, or the picture changes under it.
struct Grip<A> {
    pointer: i32,
    place: Point,
    area: Rectangle,
    trigger: Trigger<A>,
}

/// Each function returns the action that is due, if one is.
pub struct Pointers<A>(Vec<Grip<A>>);

impl<A> Default for Pointers<A> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<A: Clone> Pointers<A> {
    /// A pointer lands on a control.
    pub fn down(&mut self, pointer: i32, place: Point, target: &Target<A>) -> Option<A> {
        self.0.push(Grip {
            pointer,
            place,
            area: target.control.area,
            trigger: target.trigger.clone(),
        });
        match &target.trigger {
            Trigger::Hold(press, _) => Some(press.clone()),
            Trigger::Nothing | Trigger::Tap(_) | Trigger::Drag(..) | Trigger::Text(_) => {
                self.moved(pointer, place)
            }
        }
    }

    /// A pointer moves.
    pub fn moved(&mut self, pointer: i32, place: Point) -> Option<A> {
        let grip = self.0.iter_mut().find(|grip| grip.pointer == pointer)?;
        grip.place = place;
        let Trigger::Drag(track, at) = &grip.trigger else {
            return None;
        };
        let share = (f64::from(place.x - track.start) + 0.5) / track.len() as f64;
        Some(at(share.clamp(0.0, 1.0)))
    }

    /// A pointer lifts. One that `is_cancelled` lets go of what it holds, but taps nothing.
    pub fn up(&mut self, pointer: i32, is_cancelled: bool) -> Option<A> {
        let index = self.0.iter().position(|grip| grip.pointer == pointer)?;
        let Grip {
            place,
            area,
            trigger,
            ..
        } = self.0.swap_remove(index);
        let is_held_still = self.0.iter().any(|other| other.area == area);
        match trigger {
            Trigger::Tap(action) => (area.contains(place) && !is_cancelled).then_some(action),
            Trigger::Hold(_, release) => (!is_held_still).then_some(release),
            Trigger::Nothing | Trigger::Drag(..) | Trigger::Text(_) => None,
        }
    }

    /// Whether a pointer keeps a control down.
    pub fn is_holding(&self, pointer: i32) -> bool {
        (self.0.iter())
            .any(|grip| grip.pointer == pointer && matches!(grip.trigger, Trigger::Hold(..)))
    }

    /// Where they are down on a button that has yet to act.
    pub fn fingers(&self) -> Vec<Point> {
        let taps = (self.0.iter()).filter(|grip| matches!(grip.trigger, Trigger::Tap(_)));
        let resting = taps.filter(|grip| grip.area.contains(grip.place));
        resting.map(|grip| grip.area.center()).collect()
    }
}
