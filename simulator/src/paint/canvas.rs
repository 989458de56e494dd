//! The pixels that are painted on.

use std::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

/// A picture that shapes and text address in *units*, so that one drawing serves every size.
/// As a [`DrawTarget`] it is addressed in pixels.
#[derive(Clone)]
pub struct Canvas {
    size: Size,
    pixels: Vec<[u8; 3]>,
    origin: Point,
    scale: f32,
}

impl Canvas {
    /// A plain canvas with room for `units` in its middle, as large as a whole scale allows.
    pub fn fitting(units: Size, size: Size, color: Rgb888) -> Self {
        let scale = (size.width / units.width)
            .min(size.height / units.height)
            .max(1);
        Self::at_scale(scale as f32, units, size, color)
    }

    /// Like [`fitting`](Self::fitting), but at any scale, so that `units` reach two of the edges.
    pub fn filled_by(units: Size, size: Size, color: Rgb888) -> Self {
        let across = size.width as f32 / units.width as f32;
        let down = size.height as f32 / units.height as f32;
        Self::at_scale(across.min(down), units, size, color)
    }

    fn at_scale(scale: f32, units: Size, size: Size, color: Rgb888) -> Self {
        let scaled = |units: u32| (units as f32 * scale) as u32;
        let used = Size::new(scaled(units.width), scaled(units.height));
        Self {
            size,
            pixels: vec![channels(color); size.width as usize * size.height as usize],
            origin: (Point::zero() + size - used) / 2,
            scale,
        }
    }

    /// Pixels per unit.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Red, green and blue of each pixel, row by row.
    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// The pixel nearest to a place given in units.
    pub fn to_pixel(&self, x: f32, y: f32) -> Point {
        let scaled = |units: f32| (units * self.scale).round() as i32;
        self.origin + Point::new(scaled(x), scaled(y))
    }

    /// The middle of a pixel, in units.
    pub fn to_units(&self, pixel: Point) -> (f32, f32) {
        let unscaled = |pixels: i32| (pixels as f32 + 0.5) / self.scale;
        let offset = pixel - self.origin;
        (unscaled(offset.x), unscaled(offset.y))
    }

    /// Lays `color` over a pixel, with an opacity from 0 to 1.
    pub(super) fn blend(&mut self, pixel: Point, color: Rgb888, opacity: f32) {
        if let Some(index) = self.index(pixel) {
            let [red, green, blue] = self.pixels[index];
            self.pixels[index] = channels(mix(Rgb888::new(red, green, blue), color, opacity));
        }
    }

    fn index(&self, pixel: Point) -> Option<usize> {
        let (x, y) = (u32::try_from(pixel.x).ok()?, u32::try_from(pixel.y).ok()?);
        (x < self.size.width && y < self.size.height)
            .then(|| y as usize * self.size.width as usize + x as usize)
    }
}

/// The colour that lies `share` of the way from one to the other.
pub(super) fn mix(from: Rgb888, to: Rgb888, share: f32) -> Rgb888 {
    let share = share.clamp(0.0, 1.0);
    let channel = |from: u8, to: u8| {
        (f32::from(from) + (f32::from(to) - f32::from(from)) * share + 0.5) as u8
    };
    Rgb888::new(
        channel(from.r(), to.r()),
        channel(from.g(), to.g()),
        channel(from.b(), to.b()),
    )
}

fn channels(color: Rgb888) -> [u8; 3] {
    [color.r(), color.g(), color.b()]
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Canvas {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb888>>,
    {
        for Pixel(pixel, color) in pixels {
            if let Some(index) = self.index(pixel) {
                self.pixels[index] = channels(color);
            }
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Rgb888) -> Result<(), Infallible> {
        let area = area.intersection(&self.bounding_box());
        let mut first_row = None;
        for y in area.rows() {
            if let Some(start) = self.index(Point::new(area.top_left.x, y)) {
                let row = start..start + area.size.width as usize;
                // Copying is many times faster than storing three bytes at a time.
                match first_row.clone() {
                    Some(first) => self.pixels.copy_within(first, start),
                    None => {
                        self.pixels[row.clone()].fill(channels(color));
                        first_row = Some(row);
                    }
                }
            }
        }
        Ok(())
    }
}
