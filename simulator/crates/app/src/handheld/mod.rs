//! The picture of the handheld.

mod layout;
mod parts;
mod shell;
#[cfg(test)]
mod tests;

use embedded_graphics::prelude::*;

pub use layout::SIZE;

use crate::command::Command;
use crate::live::Scene;
use crate::paint::Canvas;
use crate::ui::{Role, Trigger, Ui};

/// It repaints no more than a change calls for.
#[derive(Default)]
pub struct Handheld {
    scene: Option<Scene>,
    shell: Option<Canvas>,
    /// All but the LCD, and the scene that it was painted for.
    surround: Option<(Canvas, Scene)>,
}

impl Handheld {
    /// Tells whether the scene is new.
    pub fn update(&mut self, scene: Scene) -> bool {
        self.scene.replace(scene) != self.scene
    }

    /// Centres the handheld, at the largest whole scale that fits.
    pub fn paint(&mut self, ui: &mut Ui<Command>) {
        let Some(scene) = &self.scene else { return };
        let size = ui.canvas.size();
        self.shell.take_if(|shell| shell.size() != size);
        self.surround.take_if(|(canvas, shown)| {
            canvas.size() != size || !look_alike_around_the_lcd(shown, scene)
        });
        let shell = self.shell.get_or_insert_with(|| shell::paint(size));
        let (surround, _) =
            (self.surround).get_or_insert_with(|| (surround(shell.clone(), scene), scene.clone()));
        ui.canvas.copy_from(surround);
        parts::lcd(ui.canvas, &scene.view.frame);
        for control in &layout::CONTROLS {
            let trigger = Trigger::Hold(control.button);
            ui.offer(
                control.shape.grown(1.0),
                control.label,
                Role::Button,
                trigger,
            );
        }
    }
}

fn surround(mut canvas: Canvas, scene: &Scene) -> Canvas {
    parts::leds(&mut canvas, scene.view.leds);
    parts::buttons(&mut canvas, scene.pressed);
    if let Some(gauges) = scene.gauges {
        parts::gauges(&mut canvas, gauges);
    }
    if let Some(notice) = &scene.notice {
        parts::notice(&mut canvas, notice);
    }
    canvas
}

fn look_alike_around_the_lcd(one: &Scene, other: &Scene) -> bool {
    one.view.leds == other.view.leds
        && one.pressed == other.pressed
        && one.notice == other.notice
        && one.gauges == other.gauges
}
