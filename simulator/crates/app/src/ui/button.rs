//! Buttons, alone and in rows.

use embedded_graphics::pixelcolor::Rgb888;

use super::control::{Role, Trigger};
use super::figures::outlined;
use super::sheet::{Form, Ui};
use super::theme::{BLUE, GROUND, INK, MUTED, PALE_BLUE, RULE, WHITE};
use crate::paint::{Shape, Text};

pub struct Button<A> {
    label: String,
    name: Option<String>,
    key: &'static str,
    fill: Option<Rgb888>,
    role: Role,
    trigger: Trigger<A>,
}

impl<A> Button<A> {
    pub fn new(label: impl Into<String>, action: impl Into<A>) -> Self {
        Self {
            label: label.into(),
            name: None,
            key: "",
            fill: None,
            role: Role::Button,
            trigger: Trigger::Tap(action.into()),
        }
    }

    /// For a label that is a sign, or that makes sense only beside its heading.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self {
            name: Some(name.into()),
            ..self
        }
    }

    /// Shows the key that does the same, where there is likely a keyboard.
    pub fn key(self, key: &'static str) -> Self {
        Self { key, ..self }
    }

    /// The one thing to do next.
    pub fn primary(self) -> Self {
        self.filled(BLUE)
    }

    pub fn filled(self, color: Rgb888) -> Self {
        Self {
            fill: Some(color),
            ..self
        }
    }

    pub fn toggle(self, is_on: bool) -> Self {
        Self {
            role: Role::Toggle(is_on),
            ..self
        }
    }

    /// Greys it if it would do nothing. It keeps its place, and with that the keyboard's focus.
    pub fn enabled(self, is_enabled: bool) -> Self {
        let trigger = if is_enabled {
            self.trigger
        } else {
            Trigger::Nothing
        };
        Self { trigger, ..self }
    }

    /// The width that its label needs.
    pub fn width(&self, ui: &Ui<A>) -> f32 {
        let label = Text::new(label_size(ui), INK).width(&self.label);
        (label + ui.near_or_far(18.0, 30.0)).max(ui.button_height())
    }

    pub fn paint(self, ui: &mut Ui<A>, area: Shape) {
        let shape = area.rounded(ui.near_or_far(8.0, 10.0));
        let (edge, border, face, ink) = match (self.fill, self.role) {
            _ if matches!(self.trigger, Trigger::Nothing) => (1.0, RULE, GROUND, RULE),
            _ if ui.is_touched(shape) => (1.0, INK, INK, WHITE),
            (_, Role::Toggle(true)) => (3.0, BLUE, PALE_BLUE, BLUE),
            (Some(color), _) => (1.0, color, color, WHITE),
            (None, _) => (1.0, RULE, WHITE, INK),
        };
        outlined(ui.canvas, shape, edge, border, face);
        let mut inside = shape.grown(-3.0);
        if ui.form == Form::Wide && !self.key.is_empty() {
            let key = inside.take_bottom(19.0, -2.0);
            let hint = if ink == INK { MUTED } else { ink };
            Text::new(16.0, hint).paint(ui.canvas, self.key, key.x, key.y - 1.0);
        }
        Text::new(label_size(ui), ink).paint_centred(ui.canvas, &self.label, inside);
        ui.offer(
            shape,
            self.name.unwrap_or(self.label),
            self.role,
            self.trigger,
        );
    }
}

fn label_size<A>(ui: &Ui<A>) -> f32 {
    ui.near_or_far(18.0, 24.0)
}

/// Fills `area` with buttons. They are equally wide, unless that would squeeze a label.
pub fn row<A>(ui: &mut Ui<A>, mut area: Shape, buttons: impl IntoIterator<Item = Button<A>>) {
    let buttons: Vec<_> = buttons.into_iter().collect();
    let (count, gap, least) = (buttons.len() as f32, ui.gap(), ui.button_height());
    let room = area.width - gap * (count - 1.0);
    let needs: Vec<f32> = buttons.iter().map(|button| button.width(ui)).collect();
    let is_roomy = needs.iter().all(|&need| need <= room / count);
    let beyond_least = needs.iter().sum::<f32>() - least * count;
    for (button, need) in buttons.into_iter().zip(needs) {
        let width = if is_roomy || beyond_least <= 0.0 {
            room / count
        } else {
            least + (room - least * count) * (need - least) / beyond_least
        };
        button.paint(ui, area.take_left(width, gap));
    }
}
