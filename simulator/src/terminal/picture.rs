//! The LCD as lines of text.

use backtrail_machine::frame::{self, Frame};

/// A way to pack several pixels into one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    /// One pixel by two, solid.
    HalfBlocks,
    /// Two pixels by four, dotted.
    Braille,
}

/// Unicode numbers the dots down the left, down the right, then across the bottom.
const BRAILLE_DOTS: [(usize, usize); 8] = [
    (0, 0),
    (0, 1),
    (0, 2),
    (1, 0),
    (1, 1),
    (1, 2),
    (0, 3),
    (1, 3),
];

impl Glyphs {
    /// The picture's columns and rows. Half a row of glass lies above and below the pixels, and
    /// one column to either side.
    pub const fn size(self) -> (usize, usize) {
        let (width, height) = self.pixels_per_cell();
        (frame::WIDTH / width + 2, frame::HEIGHT / height + 1)
    }

    pub fn lines(self, frame: &Frame) -> impl Iterator<Item = String> {
        let (columns, rows) = self.size();
        (0..rows).map(move |row| {
            (0..columns)
                .map(|column| self.cell(frame, column, row))
                .collect()
        })
    }

    const fn pixels_per_cell(self) -> (usize, usize) {
        match self {
            Self::HalfBlocks => (1, 2),
            Self::Braille => (2, 4),
        }
    }

    fn cell(self, frame: &Frame, column: usize, row: usize) -> char {
        let (width, height) = self.pixels_per_cell();
        let is_dark = |right: usize, down: usize| {
            let x = (column * width + right).checked_sub(width);
            let y = (row * height + down).checked_sub(height / 2);
            x.zip(y)
                .is_some_and(|(x, y)| x < frame::WIDTH && y < frame::HEIGHT && frame.is_dark(x, y))
        };
        match self {
            Self::HalfBlocks => match (is_dark(0, 0), is_dark(0, 1)) {
                (false, false) => ' ',
                (true, false) => '▀',
                (false, true) => '▄',
                (true, true) => '█',
            },
            Self::Braille => {
                let dots = BRAILLE_DOTS.iter().rev().fold(0, |dots, &(right, down)| {
                    dots << 1 | u32::from(is_dark(right, down))
                });
                char::from_u32(u32::from('⠀') + dots).unwrap_or(' ')
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first and last lines of a frame with a small mark in each of two corners.
    fn corners(glyphs: Glyphs) -> (String, String) {
        let mut frame = Frame::blank();
        for (x, y) in [(0, 0), (1, 0), (0, 1), (127, 63)] {
            frame.set(x, y, true);
        }
        let mut lines = glyphs.lines(&frame);
        (lines.next().unwrap(), lines.last().unwrap())
    }

    #[test]
    fn half_blocks_reach_both_corners() {
        let (first, last) = corners(Glyphs::HalfBlocks);
        assert!(first.starts_with(" ▄▄ "), "{first}");
        assert!(last.ends_with(" ▀ "), "{last}");
    }

    #[test]
    fn braille_reaches_both_corners() {
        let (first, last) = corners(Glyphs::Braille);
        assert!(first.starts_with("⠀⡤⠀"), "{first}");
        assert!(last.ends_with("⠀⠐⠀"), "{last}");
    }
}
