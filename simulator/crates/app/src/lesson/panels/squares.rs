//! The geometry and the marks that both boards have. Rows and columns count from 1.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use crate::lesson::theme::{INK, Look, MUTED, RED, WHITE};
use crate::paint::{Canvas, Fill, Shape, Text, line};
use crate::ui::figures::{Place, badge};

pub type Square = (u8, u8);

#[derive(Clone, Copy)]
pub struct Squares {
    area: Shape,
    count: u8,
    pub side: f32,
}

impl Squares {
    pub fn new(area: Shape, count: u8) -> Self {
        Self {
            area,
            count,
            side: area.width / f32::from(count),
        }
    }

    pub fn all(self) -> impl Iterator<Item = Square> {
        (1..=self.count).flat_map(move |row| (1..=self.count).map(move |column| (row, column)))
    }

    pub fn centre(self, (row, column): Square) -> Place {
        let offset = |number| (f32::from(number) - 0.5) * self.side;
        (
            self.area.left() + offset(column),
            self.area.top() + offset(row),
        )
    }

    pub fn shape(self, square: Square) -> Shape {
        let (x, y) = self.centre(square);
        Shape::new(x, y, self.side, self.side, 0.0)
    }

    /// Fills whole pixels, so that neighbours meet with no seam.
    pub fn fill(self, canvas: &mut Canvas, (row, column): Square, color: Rgb888) {
        let corner = |row: u8, column: u8| {
            let (across, down) = (f32::from(column) * self.side, f32::from(row) * self.side);
            canvas.to_pixel(self.area.left() + across, self.area.top() + down)
        };
        let pixels = Rectangle::with_corners(
            corner(row - 1, column - 1),
            corner(row, column) - Size::new_equal(1),
        );
        let Ok(()) = canvas.fill_solid(&pixels, color);
    }

    /// Paints the border, and numbers the rows and columns. Those of `present` stand out.
    pub fn frame(self, canvas: &mut Canvas, present: Option<Square>, look: Look) {
        self.area.grown(2.0).paint(canvas, Fill::solid(INK));
        let (row, column) = present.unwrap_or_default();
        for number in 1..=self.count {
            let ((x, y), label) = (self.centre((number, number)), number.to_string());
            for (place, marked) in [
                ((self.area.left() - 19.0, y), row),
                ((x, self.area.top() - 18.0), column),
            ] {
                if number == marked {
                    badge(canvas, place, 14.0, &label, look.color);
                } else {
                    Text::new(25.0, MUTED).paint(canvas, &label, place.0, place.1);
                }
            }
        }
    }

    /// Puts a step's sign in the corner of its square.
    pub fn sign(self, canvas: &mut Canvas, square: Square, look: Look) {
        let ((x, y), radius) = (self.centre(square), (self.side * 0.15).max(9.0));
        let (x, y) = (x + self.side * 0.38, y + self.side * 0.38);
        Shape::circle(x, y, radius + 1.5).paint(canvas, Fill::solid(WHITE));
        badge(canvas, (x, y), radius, look.sign, look.color);
    }

    /// Draws the line of a conflict. It stops short of both ends, to leave what is on them clear.
    pub fn attack(self, canvas: &mut Canvas, from: Square, to: Square) {
        let (from, to) = (self.centre(from), self.centre(to));
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let clear = 0.32 * self.side / across.abs().max(down.abs());
        let at = |share: f32| (from.0 + across * share, from.1 + down * share);
        line(
            canvas,
            at(clear),
            at(1.0 - clear),
            (self.side * 0.09).max(5.0),
            RED,
        );
    }
}
