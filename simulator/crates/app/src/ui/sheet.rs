//! One pass of painting.

use embedded_graphics::prelude::*;

use super::control::{Control, Role, Target, Trigger};
use crate::input::Surface;
use crate::language::Language;
use crate::paint::{Canvas, Shape};

/// What every view's look depends on.
#[derive(Clone, PartialEq)]
pub struct Context {
    pub surface: Surface,
    pub language: Language,
}

/// The canvas, and the controls offered on it so far, in the order of the Tab key.
pub struct Ui<'a, A> {
    pub canvas: &'a mut Canvas,
    pub context: &'a Context,
    targets: Vec<Target<A>>,
}

impl<'a, A> Ui<'a, A> {
    /// Runs `paint`, and returns the controls that it offered.
    pub fn pass(
        canvas: &'a mut Canvas,
        context: &'a Context,
        paint: impl FnOnce(&mut Self),
    ) -> Vec<Target<A>> {
        let mut ui = Self {
            canvas,
            context,
            targets: Vec::new(),
        };
        paint(&mut ui);
        ui.targets
    }

    /// Scales a drawing of so many `units` until it reaches two edges of the canvas.
    pub fn fit(&mut self, units: Size) {
        let whole = self.canvas.bounding_box();
        let across = whole.size.width as f32 / units.width as f32;
        let down = whole.size.height as f32 / units.height as f32;
        self.canvas.centre_units(units, across.min(down), whole);
    }

    /// Makes `shape` a control. Where two overlap, the later one is on top.
    pub fn offer(
        &mut self,
        shape: Shape,
        name: impl Into<String>,
        role: Role,
        trigger: Trigger<A>,
    ) {
        let control = Control {
            name: name.into(),
            area: shape.bounds(self.canvas),
            role,
        };
        self.targets.push(Target { control, trigger });
    }
}
