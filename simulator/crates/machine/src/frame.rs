//! One picture on the LCD.

use std::convert::Infallible;

use embedded_graphics::pixelcolor::{BinaryColor, Rgb888};
use embedded_graphics::prelude::*;

/// The pixels in a row.
pub const WIDTH: usize = 128;
/// The rows of pixels.
pub const HEIGHT: usize = 64;
/// The colour of a clear pixel.
pub const PAPER: Rgb888 = Rgb888::new(0xC7, 0xD1, 0xB0);
/// The colour of a dark pixel.
pub const INK: Rgb888 = Rgb888::new(0x1B, 0x22, 0x1A);

/// The pixels in the LCD's order: eight pages of 128 columns, bit 0 on top.
#[derive(Clone, PartialEq, Eq)]
pub struct Frame([u8; WIDTH * HEIGHT / 8]);

impl Frame {
    /// No pixel dark.
    pub fn blank() -> Self {
        Self([0; _])
    }

    /// Reads a pixel.
    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        self.0[y / 8 * WIDTH + x] >> (y % 8) & 1 != 0
    }

    /// Darkens or clears a pixel.
    pub fn set(&mut self, x: usize, y: usize, dark: bool) {
        let byte = &mut self.0[y / 8 * WIDTH + x];
        *byte = *byte & !(1 << (y % 8)) | u8::from(dark) << (y % 8);
    }

    /// The checksum that a script's `shot` prints.
    pub fn crc32(&self) -> u32 {
        crc32fast::hash(&self.0)
    }
}

impl OriginDimensions for Frame {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Frame {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        let area = self.bounding_box();
        for Pixel(point, color) in pixels {
            if area.contains(point) {
                self.set(point.x as usize, point.y as usize, color.is_on());
            }
        }
        Ok(())
    }
}
