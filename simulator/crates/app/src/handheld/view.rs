//! Fits the handheld to the screen, and repaints no more than a change calls for.

use backtrail_core::{Buttons, Leds};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::layout::{Control, HOME, Layout, SIDEWAYS_SIZE, SIZE, UPRIGHT_SIZE};
use super::{parts, shell};
use crate::command::{Command, View};
use crate::input::Surface;
use crate::language::phrases;
use crate::live::Scene;
use crate::paint::Canvas;
use crate::ui::{Form, Host, Role, Trigger, Ui, bar, toast};

/// The smallest target on a desk, in LCD pixels, and what a finger needs, in points.
const DESK_TARGET: f32 = 14.0;
const FINGER: f32 = 44.0;

phrases! {
    TO_START: "Home", "Acasă";
    UP: "Up", "Sus";
    DOWN: "Down", "Jos";
    LEFT: "Left", "Stânga";
    RIGHT: "Right", "Dreapta";
    SELECT: "Select", "Alege";
    BACK: "Back", "Înapoi";
}

#[derive(Default)]
pub struct Handheld {
    scene: Option<Scene>,
    layers: Option<Layers>,
}

/// What is kept for one surface. Shadows and glows take too long to paint at every press.
struct Layers {
    surface: Surface,
    /// With no buttons and no lights.
    shell: Canvas,
    /// With nothing pressed and nothing lit.
    at_rest: Canvas,
}

impl Handheld {
    /// Tells whether the scene is new.
    pub fn update(&mut self, scene: Scene) -> bool {
        self.scene.replace(scene) != self.scene
    }

    pub fn paint(&mut self, ui: &mut Ui<Command>) {
        let Some(scene) = &self.scene else { return };
        let (surface, is_page) = (ui.context.surface, ui.context.host == Host::Page);
        let mut area = ui.area.grown(-ui.gap());
        let top = area.take_top(ui.button_height(), ui.gap());
        let mut room = ui.canvas.bounding_box();
        let has_bar = is_page || ui.form == Form::Upright;
        if has_bar {
            let below_the_bar = ui.canvas.to_pixel(0.0, area.top());
            room = Rectangle::new(
                below_the_bar,
                room.size
                    .saturating_sub(Size::new(0, below_the_bar.y as u32)),
            );
        }
        let layout = fit(ui, room);

        self.layers.take_if(|layers| layers.surface != surface);
        let layers = self.layers.get_or_insert_with(|| {
            shell::paint(ui.canvas, &layout, !has_bar);
            let shell = ui.canvas.clone();
            parts::leds(ui.canvas, &layout, Leds::default());
            parts::buttons(ui.canvas, &layout, Buttons::NONE);
            Layers {
                surface,
                shell,
                at_rest: ui.canvas.clone(),
            }
        });
        ui.canvas.copy_from(&layers.at_rest);
        for glow in parts::glows(&layout, scene.view.leds, scene.pressed) {
            ui.canvas
                .redo(glow.bounds(ui.canvas), &layers.shell, |canvas| {
                    parts::leds(canvas, &layout, scene.view.leds);
                    parts::buttons(canvas, &layout, scene.pressed);
                });
        }
        if let Some((gauges, _)) = scene.gauges.zip(layout.body) {
            parts::gauges(ui.canvas, gauges);
        }
        // A window has a line for notices under the handheld.
        let notice_room = layout.body.filter(|_| !is_page);
        if let Some((notice, body)) = scene.notice.as_ref().zip(notice_room) {
            parts::notice(ui.canvas, body, notice);
        }
        parts::lcd(ui.canvas, &layout, &scene.view.frame);
        for (control, shape) in layout.controls() {
            ui.offer(
                shape.grown(1.0),
                name(ui, control),
                Role::Button,
                Trigger::Hold(control.button),
            );
        }
        if has_bar {
            ui.reset_units();
            bar(ui, top);
        } else {
            ui.offer(
                HOME,
                ui.say(TO_START),
                Role::Button,
                Trigger::Tap(Command::Show(View::Start)),
            );
        }
        if let Some(notice) = scene.notice.as_ref().filter(|_| notice_room.is_none()) {
            toast(ui, notice, Command::DismissNotice);
        }
    }
}

/// Chooses the layout, and centres it in `room` at the largest whole scale, which keeps the LCD's
/// pixels equal.
fn fit(ui: &mut Ui<Command>, room: Rectangle) -> Layout {
    let scale_for = |units: Size| {
        let times = room.size.component_div(units);
        times.width.min(times.height).max(1) as f32
    };
    let suits_fingers = scale_for(SIZE) * DESK_TARGET / ui.context.surface.density >= FINGER;
    let (layout, units) = match (ui.form, ui.context.host) {
        (Form::Upright, _) => {
            let height = room.size.height as f32 / scale_for(UPRIGHT_SIZE);
            let spare = (height - UPRIGHT_SIZE.height as f32).max(0.0);
            (Layout::upright(spare), UPRIGHT_SIZE)
        }
        (_, Host::Page) if !suits_fingers => (Layout::sideways(), SIDEWAYS_SIZE),
        _ => (Layout::desk(), SIZE),
    };
    ui.canvas.centre_units(units, scale_for(units), room);
    layout
}

fn name(ui: &Ui<Command>, control: &Control) -> &'static str {
    ui.say(match control.button {
        Buttons::UP => UP,
        Buttons::DOWN => DOWN,
        Buttons::LEFT => LEFT,
        Buttons::RIGHT => RIGHT,
        Buttons::SELECT => SELECT,
        Buttons::BACK => BACK,
        _ => return control.label,
    })
}
