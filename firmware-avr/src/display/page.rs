//! Eight rows of the display as a `DrawTarget`. A whole frame would take half the RAM.

use core::convert::Infallible;

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

pub const WIDTH: u8 = 128;
pub const PAGES: u8 = 8;
const HEIGHT: u8 = 8;

/// Where a link keeps the page that it is to send.
pub trait Columns {
    /// A byte for each column, bit 0 on top.
    fn columns(&mut self) -> &mut [u8; WIDTH as usize];
}

pub struct Page<'a, C> {
    top: u8,
    store: &'a mut C,
}

impl<'a, C: Columns> Page<'a, C> {
    pub fn new(index: u8, store: &'a mut C) -> Self {
        Self {
            top: index * HEIGHT,
            store,
        }
    }

    fn column(&mut self, x: i32) -> Option<&mut u8> {
        self.store.columns().get_mut(usize::try_from(x).ok()?)
    }
}

impl<C> Dimensions for Page<'_, C> {
    fn bounding_box(&self) -> Rectangle {
        Rectangle::new(
            Point::new(0, self.top.into()),
            Size::new(WIDTH.into(), HEIGHT.into()),
        )
    }
}

impl<C: Columns> DrawTarget for Page<'_, C> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(point, color) in pixels {
            let row = point.y.wrapping_sub(self.top.into());
            if let (0..8, Some(column)) = (row, self.column(point.x)) {
                *column = *column & !(1 << row) | u8::from(color.is_on()) << row;
            }
        }
        Ok(())
    }

    /// The core sends columns of eight pixels. Once inlined, each is a copy of one byte.
    #[inline(always)]
    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = BinaryColor>,
    {
        let mut colors = colors.into_iter();
        if area.size != Size::new(1, HEIGHT.into()) || area.top_left.y % i32::from(HEIGHT) != 0 {
            return self.draw_iter(
                area.points()
                    .zip(colors)
                    .map(|(at, color)| Pixel(at, color)),
            );
        }
        if area.top_left.y == self.top.into()
            && let Some(column) = self.column(area.top_left.x)
        {
            let mut bit = |mask: u8| {
                if colors.next() == Some(BinaryColor::On) {
                    mask
                } else {
                    0
                }
            };
            *column = bit(1) | bit(2) | bit(4) | bit(8) | bit(16) | bit(32) | bit(64) | bit(128);
        }
        Ok(())
    }
}
