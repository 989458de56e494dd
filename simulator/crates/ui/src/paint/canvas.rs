//! The pixels that are painted on.

use std::convert::Infallible;
use std::ops::Range;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

/// A picture that shapes and text address in *units*, so that one drawing serves every size.
/// As a [`DrawTarget`] it is addressed in pixels.
#[derive(Clone)]
pub struct Canvas {
    size: Size,
    pixels: Vec<[u8; 4]>,
    origin: Point,
    scale: f32,
    /// The pixels that may be painted.
    clip: Rectangle,
}

impl Canvas {
    /// A black canvas whose units are its pixels.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            pixels: vec![channels(Rgb888::BLACK); size.width as usize * size.height as usize],
            origin: Point::zero(),
            scale: 1.0,
            clip: Rectangle::new(Point::zero(), size),
        }
    }

    /// From now on a unit is `scale` pixels, and is counted from the pixel `origin`.
    pub fn set_units(&mut self, origin: Point, scale: f32) {
        (self.origin, self.scale) = (origin, scale);
    }

    /// Like [`set_units`](Self::set_units), with so many `units` in the middle of `area`.
    pub fn centre_units(&mut self, units: Size, scale: f32, area: Rectangle) {
        let scaled = |units: u32| (units as f32 * scale) as u32;
        let used = Size::new(scaled(units.width), scaled(units.height));
        self.set_units(
            area.top_left + (Point::zero() + area.size - used) / 2,
            scale,
        );
    }

    /// Runs `paint` with units that are counted from `x`, `y`, and are `zoom` times as large.
    pub fn zoomed(&mut self, (x, y): (f32, f32), zoom: f32, paint: impl FnOnce(&mut Self)) {
        let (origin, scale) = (self.origin, self.scale);
        self.set_units(self.to_pixel(x, y), scale * zoom);
        paint(self);
        self.set_units(origin, scale);
    }

    /// Takes over the pixels and the units of a canvas of the same size.
    pub fn copy_from(&mut self, other: &Self) {
        self.pixels.copy_from_slice(&other.pixels);
        self.set_units(other.origin, other.scale);
    }

    /// Takes the pixels of `area` from a canvas of the same size, and runs `paint` on those alone.
    pub fn redo(&mut self, area: Rectangle, ground: &Self, paint: impl FnOnce(&mut Self)) {
        self.clip = area.intersection(&self.bounding_box());
        for row in self.rows_of(self.clip) {
            self.pixels[row.clone()].copy_from_slice(&ground.pixels[row]);
        }
        paint(self);
        self.clip = self.bounding_box();
    }

    /// Runs `paint` on these pixels alone.
    pub(super) fn confined(&mut self, area: Rectangle, paint: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = self.paintable(area);
        paint(self);
        self.clip = outer;
    }

    /// The part of `area` that may be painted.
    pub(super) fn paintable(&self, area: Rectangle) -> Rectangle {
        area.intersection(&self.clip)
    }

    /// Pixels per unit.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Red, green, blue and an opaque alpha for each pixel, row by row, as screens take them.
    pub fn rgba(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// Red, green and blue of each pixel, row by row, as files take them.
    pub fn to_rgb(&self) -> Vec<[u8; 3]> {
        let without_alpha = |&[red, green, blue, _]: &[u8; 4]| [red, green, blue];
        self.pixels.iter().map(without_alpha).collect()
    }

    /// The pixel nearest to a place given in units.
    pub fn to_pixel(&self, x: f32, y: f32) -> Point {
        let scaled = |units: f32| (units * self.scale).round() as i32;
        self.origin + Point::new(scaled(x), scaled(y))
    }

    /// The middle of a pixel, in units.
    pub(crate) fn to_units(&self, pixel: Point) -> (f32, f32) {
        let unscaled = |pixels: i32| (pixels as f32 + 0.5) / self.scale;
        let offset = pixel - self.origin;
        (unscaled(offset.x), unscaled(offset.y))
    }

    /// Lays `color` over every pixel, with an opacity from 0 to 1.
    pub fn tint(&mut self, color: Rgb888, opacity: f32) {
        let share = (opacity * 256.0) as u16;
        let over = channels(color).map(|channel| u16::from(channel) * share);
        for pixel in &mut self.pixels {
            for (channel, over) in pixel.iter_mut().zip(over) {
                *channel = ((u16::from(*channel) * (256 - share) + over) >> 8) as u8;
            }
        }
    }

    /// Lays `color` over a pixel, with an opacity from 0 to 1.
    #[inline]
    pub(super) fn blend(&mut self, pixel: Point, color: Rgb888, opacity: f32) {
        if let Some(index) = self.index(pixel).filter(|_| opacity > 0.0) {
            self.pixels[index] = blended(self.pixels[index], channels(color), opacity);
        }
    }

    /// Like [`blend`](Self::blend), for some columns of a row that may all be painted.
    pub(super) fn blend_run(&mut self, row: i32, columns: Range<i32>, color: Rgb888, opacity: f32) {
        let Some(start) = self.index(Point::new(columns.start, row)) else {
            return;
        };
        let (run, color) = (&mut self.pixels[start..][..columns.len()], channels(color));
        match opacity {
            ..=0.0 => {}
            1.0.. => fill(run, color),
            _ => run
                .iter_mut()
                .for_each(|pixel| *pixel = blended(*pixel, color, opacity)),
        }
    }

    /// Like [`blend`](Self::blend), with an opacity for each pixel of `area`, row by row.
    pub(super) fn blend_mask(&mut self, area: Rectangle, opacities: &[f32], color: Rgb888) {
        let visible = self.paintable(area);
        let (skipped, pitch) = (visible.top_left - area.top_left, area.size.width as usize);
        for (row, y) in self.rows_of(visible).zip(skipped.y as usize..) {
            let opacities = &opacities[y * pitch + skipped.x as usize..];
            blend_each(&mut self.pixels[row], opacities, color);
        }
    }

    /// Like [`blend_run`](Self::blend_run), with an opacity for each pixel from `start` on.
    pub(super) fn blend_row(&mut self, start: Point, opacities: &[f32], color: Rgb888) {
        if let Some(start) = self.index(start) {
            blend_each(&mut self.pixels[start..], opacities, color);
        }
    }

    fn index(&self, pixel: Point) -> Option<usize> {
        let (Point { x, y }, Size { width, height }) = (pixel - self.clip.top_left, self.clip.size);
        // A negative offset becomes a huge one.
        (x.cast_unsigned() < width && y.cast_unsigned() < height)
            .then(|| pixel.y as usize * self.size.width as usize + pixel.x as usize)
    }

    /// The indices of each row of an area that lies on the canvas.
    fn rows_of(&self, area: Rectangle) -> impl Iterator<Item = Range<usize>> + use<> {
        let (pitch, left) = (self.size.width as usize, area.top_left.x as usize);
        let rows = area.rows().filter(move |_| area.size.width > 0);
        rows.map(move |y| y as usize * pitch + left)
            .map(move |start| start..start + area.size.width as usize)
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

fn blend_each(pixels: &mut [[u8; 4]], opacities: &[f32], color: Rgb888) {
    let color = channels(color);
    for (pixel, &opacity) in pixels.iter_mut().zip(opacities) {
        *pixel = blended(*pixel, color, opacity);
    }
}

/// As [`mix`], but in whole words and with no branch, so that a loop does four pixels at once.
#[inline]
fn blended(pixel: [u8; 4], color: [u8; 4], opacity: f32) -> [u8; 4] {
    let (from, to) = (i32::from_le_bytes(pixel), i32::from_le_bytes(color));
    let share = opacity.clamp(0.0, 1.0);
    let channel = |shift: u32| {
        let (from, to) = ((from >> shift & 0xFF) as f32, (to >> shift & 0xFF) as f32);
        ((from + (to - from) * share + 0.5) as i32) << shift
    };
    (channel(0) | channel(8) | channel(16) | 0xFF << 24).to_le_bytes()
}

fn fill(pixels: &mut [[u8; 4]], color: [u8; 4]) {
    // Left to itself, the compiler writes one pixel at a time.
    let (blocks, rest) = pixels.as_chunks_mut::<8>();
    blocks.fill([color; 8]);
    rest.fill(color);
}

fn channels(color: Rgb888) -> [u8; 4] {
    [color.r(), color.g(), color.b(), u8::MAX]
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
        for row in self.rows_of(self.paintable(*area)) {
            fill(&mut self.pixels[row], channels(color));
        }
        Ok(())
    }
}
