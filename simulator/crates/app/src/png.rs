//! A canvas as a PNG.

use backtrail_ui::Canvas;
use embedded_graphics::prelude::*;

/// Of so many `rows` from its top.
pub fn png_of(canvas: &Canvas, rows: u32) -> Vec<u8> {
    let (width, mut bytes) = (canvas.size().width, Vec::new());
    let pixels = &canvas.rgba()[..(4 * width * rows) as usize];
    let mut encoder = png::Encoder::new(&mut bytes, width, rows);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(pixels));
    written.expect("the size fits the pixels, and memory takes any write");
    bytes
}
