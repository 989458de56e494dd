//! Encodes pictures as PNG.

use anyhow::Result;
use backtrail_app::Canvas;
use backtrail_machine::frame::{Frame, INK, PAPER};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics_simulator::{BinaryColorTheme, OutputSettingsBuilder, SimulatorDisplay};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

const LCD_SCALE: u32 = 4;
/// The glass around the pixels, without which the outermost ones are hard to read.
const LCD_MARGIN: u32 = 2;

pub fn of_lcd(frame: &Frame) -> Result<Vec<u8>> {
    let mut display = SimulatorDisplay::new(frame.size() + Size::new_equal(2 * LCD_MARGIN));
    let Ok(()) = frame
        .bounding_box()
        .points()
        .filter(|point| frame.is_dark(point.x as usize, point.y as usize))
        .map(|point| Pixel(point + Size::new_equal(LCD_MARGIN), BinaryColor::On))
        .draw(&mut display);
    let settings = OutputSettingsBuilder::new()
        .theme(BinaryColorTheme::Custom {
            color_off: PAPER,
            color_on: INK,
        })
        .scale(LCD_SCALE)
        .pixel_spacing(0)
        .build();
    let picture = display.to_rgb_output_image(&settings);
    encode(picture.as_image_buffer().as_raw(), picture.size())
}

pub fn of_canvas(picture: &Canvas) -> Result<Vec<u8>> {
    encode(picture.to_rgb().as_flattened(), picture.size())
}

fn encode(rgb: &[u8], size: Size) -> Result<Vec<u8>> {
    let mut png = Vec::new();
    PngEncoder::new_with_quality(&mut png, CompressionType::Best, FilterType::NoFilter)
        .write_image(rgb, size.width, size.height, ExtendedColorType::Rgb8)?;
    Ok(png)
}
