//! Smooth shapes and text, which embedded-graphics lacks: its edges are all stair steps.

mod canvas;
mod glyphs;
mod layout;
mod polygon;
mod shape;
mod stroke;
mod text;

pub use canvas::Canvas;

pub use shape::{Fill, Place, Shape};
pub use text::Text;

use embedded_graphics::pixelcolor::Rgb888;

/// Reads a colour written as `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Rgb888 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb888::new(red, green, blue)
}
