//! Colours. The ground is light, since a projector's black is only the room's grey.

#![expect(missing_docs, reason = "each colour is named")]

use embedded_graphics::pixelcolor::Rgb888;

use crate::paint::rgb;

pub const GROUND: Rgb888 = rgb(0xE9EDF3);
pub const WHITE: Rgb888 = rgb(0xFFFFFF);
pub const INK: Rgb888 = rgb(0x14213D);
pub const MUTED: Rgb888 = rgb(0x4F5B73);
pub const RULE: Rgb888 = rgb(0xB4BDCD);
pub const BLUE: Rgb888 = rgb(0x1D4ED8);
pub const RED: Rgb888 = rgb(0xC81E2B);
pub const AMBER: Rgb888 = rgb(0xB45309);
pub const GREEN: Rgb888 = rgb(0x0F7A3D);
pub const PALE_BLUE: Rgb888 = rgb(0xD3E1FF);
pub const PALE_RED: Rgb888 = rgb(0xFFD9D9);
pub const PALE_AMBER: Rgb888 = rgb(0xFFE5B4);
pub const PALE_GREEN: Rgb888 = rgb(0xCDF1D8);
