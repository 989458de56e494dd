//! The parts of the picture that never change.

use backtrail_machine::frame::PAPER;
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;

use super::layout::{self, ARROW_PAD, BEZEL, BODY, CONTROLS, GLASS, GREEN_LED, MIDDLE, RED_LED};
use crate::paint::{Canvas, Fill, Shape, Text, rgb};

const BACKDROP: Rgb888 = rgb(0x1D2530);
/// The colour of what is printed on the body.
pub const PRINT: Rgb888 = rgb(0x5E584C);
/// The edge of a hollow, lit from above.
const RECESS: Fill = Fill::gradient(rgb(0xC6BEAB), rgb(0xFFFDF7));

const HELP: [(&str, &str); 7] = [
    ("1–9", "enter a digit"),
    ("0", "erase"),
    ("U", "undo"),
    ("R", "redo"),
    ("H", "hint"),
    ("N", "notes"),
    ("F12", "screenshot"),
];

/// Paints the handheld without its buttons, lights and picture.
pub fn paint(size: Size) -> Canvas {
    let mut canvas = Canvas::new(size);
    let Size { width, height } = size.component_div(layout::SIZE);
    let scale = width.min(height).max(1) as f32;
    canvas.centre_units(layout::SIZE, scale, canvas.bounding_box());
    let Ok(()) = canvas.clear(BACKDROP);
    body(&mut canvas);
    screen(&mut canvas);
    sockets(&mut canvas);
    key_names(&mut canvas);
    help(&mut canvas);
    canvas
}

fn body(canvas: &mut Canvas) {
    let shadow = Fill::haze(Rgb888::BLACK, 0.5, 8.0);
    let rim = Fill::gradient(rgb(0xFFFDF7), rgb(0xB3AA95));
    let face = Fill::gradient(rgb(0xF3EEE2), rgb(0xE2DBCA));
    BODY.lowered(2.0).paint(canvas, shadow);
    BODY.paint(canvas, rim);
    BODY.grown(-1.25).lowered(-0.25).paint(canvas, face);
}

fn screen(canvas: &mut Canvas) {
    BEZEL.grown(0.75).paint(canvas, RECESS);
    BEZEL.paint(canvas, Fill::gradient(rgb(0x323A45), rgb(0x232932)));
    GLASS.grown(0.5).paint(canvas, Fill::solid(rgb(0x12161B)));
    GLASS.paint(canvas, Fill::gradient(rgb(0x96A082), rgb(0xB4BE9E)));
    let lit_glass = GLASS.grown(-0.6).lowered(0.2);
    lit_glass.paint(canvas, Fill::haze(PAPER, 1.0, 1.2));
    let name = Text::new(5.4, rgb(0xE2DBCA)).spaced(1.8);
    name.paint(canvas, "BACKTRAIL", MIDDLE, layout::NAME_Y);
}

fn sockets(canvas: &mut Canvas) {
    ARROW_PAD.paint(canvas, RECESS);
    let dish = Fill::gradient(rgb(0xD9D2C0), rgb(0xE7E1D2));
    ARROW_PAD.grown(-0.5).paint(canvas, dish);

    let label = Text::new(4.2, PRINT).spaced(0.3);
    for (led, meaning) in [(RED_LED, "NO"), (GREEN_LED, "YES")] {
        led.grown(0.9).paint(canvas, RECESS);
        label.paint(canvas, meaning, led.x, led.y + 7.0);
    }
}

fn key_names(canvas: &mut Canvas) {
    let mut name_under = |shape: Shape, name| {
        let y = shape.bottom() + 6.0;
        KeyCap::ON_BODY.paint(canvas, name, shape.x, y);
    };
    name_under(ARROW_PAD, "Arrow keys");
    for control in &CONTROLS {
        if let Some(key) = control.key {
            name_under(control.shape, key);
        }
    }
}

fn help(canvas: &mut Canvas) {
    const WORD_GAP: f32 = 2.0;
    const ENTRY_GAP: f32 = 9.0;
    let (cap, text) = (KeyCap::ON_BACKDROP, Text::new(4.6, rgb(0x9FABBB)));
    let width = |(key, action)| cap.width(key) + WORD_GAP + text.width(action) + ENTRY_GAP;

    let mut left = MIDDLE - (HELP.map(width).iter().sum::<f32>() - ENTRY_GAP) / 2.0;
    for (key, action) in HELP {
        cap.paint(canvas, key, left + cap.width(key) / 2.0, layout::HELP_Y);
        let x = left + cap.width(key) + WORD_GAP + text.width(action) / 2.0;
        text.paint(canvas, action, x, layout::HELP_Y);
        left += width((key, action));
    }
}

/// A small picture of a key on the keyboard.
struct KeyCap {
    text: Text,
    outline: Rgb888,
    face: Rgb888,
}

impl KeyCap {
    const HEIGHT: f32 = 6.0;
    const ON_BODY: Self = Self {
        text: Text::new(4.2, PRINT),
        outline: rgb(0xBDB49F),
        face: rgb(0xF6F2E8),
    };
    const ON_BACKDROP: Self = Self {
        text: Text::new(4.2, rgb(0xDDE3EB)),
        outline: rgb(0x4C596B),
        face: rgb(0x2B3544),
    };

    fn width(&self, name: &str) -> f32 {
        (self.text.width(name) + 4.0).max(Self::HEIGHT)
    }

    fn paint(&self, canvas: &mut Canvas, name: &str, x: f32, y: f32) {
        let face = Shape::new(x, y, self.width(name), Self::HEIGHT, 1.5).grown(-0.25);
        let outline = face.grown(0.375).lowered(0.125);
        outline.paint(canvas, Fill::solid(self.outline));
        face.paint(canvas, Fill::solid(self.face));
        self.text.paint(canvas, name, x, y);
    }
}
