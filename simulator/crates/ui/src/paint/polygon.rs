//! Shapes with straight sides at any angle.

use ab_glyph_rasterizer::{Point as Corner, Rasterizer, point};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;

use super::canvas::Canvas;
use super::shape::{Place, Shape};

impl Canvas {
    /// Fills the outline through `corners`, which are in units.
    pub fn polygon(&mut self, corners: &[Place], color: Rgb888) {
        let pixels = corners.iter().map(|&(x, y)| self.to_pixel(x, y));
        let (Some(least), Some(most)) = (
            pixels.clone().reduce(Point::component_min),
            pixels.reduce(Point::component_max),
        ) else {
            return;
        };
        // The corners were rounded, and the rasterizer must hold them whole.
        let origin = least - Size::new_equal(1);
        let size = most - least + Size::new_equal(3);
        let (offset, scale) = (self.to_pixel(0.0, 0.0) - origin, self.scale());
        let place = |&(x, y): &Place| -> Corner {
            point(x * scale + offset.x as f32, y * scale + offset.y as f32)
        };
        let mut rasterizer = Rasterizer::new(size.x as usize, size.y as usize);
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            rasterizer.draw_line(place(from), place(to));
        }
        rasterizer.for_each_pixel_2d(|x, y, cover| {
            if cover > 1.0 / 512.0 {
                self.blend(origin + Size::new(x, y), color, cover);
            }
        });
    }

    /// Draws a straight line with square ends.
    pub fn line(&mut self, from: Place, to: Place, width: f32, color: Rgb888) {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let length = (across * across + down * down).sqrt();
        if length > 0.0 {
            let (x, y) = (down * width / length / 2.0, -across * width / length / 2.0);
            let corners = [
                (from.0 + x, from.1 + y),
                (to.0 + x, to.1 + y),
                (to.0 - x, to.1 - y),
                (from.0 - x, from.1 - y),
            ];
            self.polygon(&corners, color);
        }
    }

    /// Strikes `area` through, from its bottom left corner to its top right.
    pub fn strike_through(&mut self, area: Shape, width: f32, color: Rgb888) {
        let (from, to) = ((area.left(), area.bottom()), (area.right(), area.top()));
        self.line(from, to, width, color);
    }
}
