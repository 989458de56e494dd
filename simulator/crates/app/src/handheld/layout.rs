//! Where the parts of the handheld are. The unit is one pixel of the LCD.

use backtrail_core::Buttons;
use backtrail_machine::frame;
use embedded_graphics::prelude::Size;

use crate::paint::Shape;

/// The whole picture, with the lines of text under the handheld.
pub const SIZE: Size = Size::new(264, 154);
pub const MIDDLE: f32 = SIZE.width as f32 / 2.0;

pub const BODY: Shape = Shape::new(MIDDLE, 68.0, 252.0, 124.0, 20.0);
pub const BEZEL: Shape = Shape::new(MIDDLE, 55.5, 144.0, 85.0, 6.0);
pub const LCD: Shape = Shape::new(MIDDLE, 53.0, frame::WIDTH as f32, frame::HEIGHT as f32, 0.0);
pub const GLASS: Shape = Shape {
    radius: 1.5,
    ..LCD.grown(3.0)
};
pub const GAUGES_Y: f32 = 9.9;
pub const NAME_Y: f32 = 93.0;
pub const HELP_Y: f32 = 139.5;
pub const NOTICE_Y: f32 = 148.0;

/// The dish that the four arrows sit in.
pub const ARROW_PAD: Shape = Shape::circle(33.5, 62.0, 22.0);
pub const RED_LED: Shape = Shape::circle(221.0, 25.0, 2.6);
pub const GREEN_LED: Shape = Shape::circle(237.0, 25.0, 2.6);

/// One of the ten buttons.
pub struct Control {
    pub button: Buttons,
    pub shape: Shape,
    pub label: &'static str,
    /// The keyboard's key, unless the label already shows it.
    pub key: Option<&'static str>,
}

pub const CONTROLS: [Control; 10] = [
    arrow(Buttons::UP, "↑", 0.0, -1.0),
    arrow(Buttons::DOWN, "↓", 0.0, 1.0),
    arrow(Buttons::LEFT, "←", -1.0, 0.0),
    arrow(Buttons::RIGHT, "→", 1.0, 0.0),
    round(Buttons::SELECT, "SELECT", "Enter", 237.0, 54.0, 11.0),
    round(Buttons::BACK, "BACK", "Esc", 221.0, 83.0, 9.0),
    value(Buttons::ONE, "1", "A", -1.5),
    value(Buttons::TWO, "2", "S", -0.5),
    value(Buttons::FOUR, "4", "D", 0.5),
    value(Buttons::EIGHT, "8", "F", 1.5),
];

const fn arrow(button: Buttons, label: &'static str, right: f32, down: f32) -> Control {
    const REACH: f32 = 12.5;
    let (x, y) = (ARROW_PAD.x + right * REACH, ARROW_PAD.y + down * REACH);
    Control {
        button,
        shape: Shape::new(x, y - 0.5, 12.0, 12.0, 3.5),
        label,
        key: None,
    }
}

const fn round(
    button: Buttons,
    label: &'static str,
    key: &'static str,
    x: f32,
    y: f32,
    radius: f32,
) -> Control {
    Control {
        button,
        shape: Shape::circle(x, y, radius),
        label,
        key: Some(key),
    }
}

const fn value(button: Buttons, label: &'static str, key: &'static str, place: f32) -> Control {
    Control {
        button,
        shape: Shape::new(MIDDLE + place * 32.0, 109.0, 25.0, 12.0, 6.0),
        label,
        key: Some(key),
    }
}
