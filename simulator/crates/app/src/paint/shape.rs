//! Rounded rectangles, painted from each pixel's distance to their edge.
//!
//! The one formula gives smooth edges, shadows and glows.

use std::ops::Range;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::canvas::{Canvas, mix};

/// A rectangle with round corners, measured in units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    /// The centre's distance from the left.
    pub x: f32,
    /// The centre's distance from the top.
    pub y: f32,
    pub width: f32,
    pub height: f32,
    pub radius: f32,
}

/// How a [`Shape`] is coloured.
#[derive(Clone, Copy)]
pub struct Fill {
    top: Rgb888,
    bottom: Rgb888,
    opacity: f32,
    blur: f32,
}

impl Fill {
    pub const fn solid(color: Rgb888) -> Self {
        Self::gradient(color, color)
    }

    pub const fn gradient(top: Rgb888, bottom: Rgb888) -> Self {
        Self {
            top,
            bottom,
            opacity: 1.0,
            blur: 0.0,
        }
    }

    /// A shadow or a glow, whose edge fades out over `blur` units.
    pub const fn haze(color: Rgb888, opacity: f32, blur: f32) -> Self {
        Self {
            opacity,
            blur,
            ..Self::solid(color)
        }
    }
}

impl Shape {
    /// A shape centred on `x`, `y`.
    pub const fn new(x: f32, y: f32, width: f32, height: f32, radius: f32) -> Self {
        Self {
            x,
            y,
            width,
            height,
            radius,
        }
    }

    /// A shape given by its sides.
    pub const fn between(left: f32, top: f32, right: f32, bottom: f32, radius: f32) -> Self {
        let (x, y) = (left.midpoint(right), top.midpoint(bottom));
        Self::new(x, y, right - left, bottom - top, radius)
    }

    pub const fn left(self) -> f32 {
        self.x - self.width / 2.0
    }

    pub const fn right(self) -> f32 {
        self.x + self.width / 2.0
    }

    pub const fn top(self) -> f32 {
        self.y - self.height / 2.0
    }

    pub const fn bottom(self) -> f32 {
        self.y + self.height / 2.0
    }

    pub const fn circle(x: f32, y: f32, radius: f32) -> Self {
        Self::new(x, y, 2.0 * radius, 2.0 * radius, radius)
    }

    /// The shape with its edge moved outwards, or inwards if `margin` is negative.
    pub const fn grown(self, margin: f32) -> Self {
        Self {
            width: self.width + 2.0 * margin,
            height: self.height + 2.0 * margin,
            radius: (self.radius + margin).max(0.0),
            ..self
        }
    }

    pub const fn lowered(self, distance: f32) -> Self {
        Self {
            y: self.y + distance,
            ..self
        }
    }

    pub fn paint(self, canvas: &mut Canvas, fill: Fill) {
        // An edge that fades over one pixel looks sharp and shows no steps.
        let fade = fill.blur.max(1.0 / canvas.scale());
        let area = canvas.paintable(self.grown(fade).bounds(canvas));
        let inside = self.paint_inside(canvas, fill, fade);
        for row in area.rows() {
            let (_, y) = canvas.to_units(Point::new(0, row));
            let color = mix(fill.top, fill.bottom, (y - self.y) / self.height + 0.5);
            let Range { start, end } = area.columns();
            let done = if inside.rows().contains(&row) {
                inside.columns()
            } else {
                end..end
            };
            for column in (start..done.start).chain(done.end..end) {
                let pixel = Point::new(column, row);
                let (x, _) = canvas.to_units(pixel);
                let cover = smoothstep(0.5 - self.distance(x, y) / fade);
                canvas.blend(pixel, color, cover * fill.opacity);
            }
        }
    }

    /// Fills whole pixels, so that neighbours meet with no seam.
    pub fn fill_pixels(self, canvas: &mut Canvas, color: Rgb888) {
        let mut pixels = self.bounds(canvas);
        pixels.size = pixels.size.saturating_sub(Size::new_equal(1));
        let Ok(()) = canvas.fill_solid(&pixels, color);
    }

    /// Fills the part of a plain shape that is clear of its edge, and returns that part.
    fn paint_inside(self, canvas: &mut Canvas, fill: Fill, fade: f32) -> Rectangle {
        // A corner's arc cuts 1 − 1/√2 of its radius off the rectangle.
        let inside = self.grown(-0.3 * self.radius - 2.0 * fade);
        if fill.top != fill.bottom || fill.opacity < 1.0 || inside.width.min(inside.height) <= 0.0 {
            return Rectangle::zero();
        }
        let inside = canvas.paintable(inside.bounds(canvas));
        let Ok(()) = canvas.fill_solid(&inside, fill.top);
        inside
    }

    /// The pixels that it touches.
    pub fn bounds(self, canvas: &Canvas) -> Rectangle {
        Rectangle::with_corners(
            canvas.to_pixel(self.left(), self.top()),
            canvas.to_pixel(self.right(), self.bottom()),
        )
    }

    /// How far a place lies outside the edge; negative inside.
    fn distance(self, x: f32, y: f32) -> f32 {
        // Measured from the sharp rectangle that joins the centres of the four corners.
        let dx = (x - self.x).abs() - (self.width / 2.0 - self.radius);
        let dy = (y - self.y).abs() - (self.height / 2.0 - self.radius);
        if dx > 0.0 && dy > 0.0 {
            // Unlike `hypot`, `sqrt` rounds alike on every platform, which snapshots rely on.
            (dx * dx + dy * dy).sqrt() - self.radius
        } else {
            dx.max(dy) - self.radius
        }
    }
}

fn smoothstep(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
