//! The font's letters, each measured and rasterised once.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, point};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

pub static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(ttf_inter::REGULAR).expect("the built-in font is valid")
});

/// The letters below this are all those of the Latin alphabets.
const LATIN_END: char = '\u{250}';
/// 16 MB, which holds many screens of text. A full cache starts afresh.
const MOST_PIXELS: usize = 4 << 20;

/// A letter's pixels.
pub struct Glyph {
    /// Counted from the start of its line's baseline.
    pub area: Rectangle,
    /// How much of each pixel it covers, row by row.
    pub cover: Vec<f32>,
}

#[derive(Default)]
struct Cache {
    /// By letter, size and place. The place is exact, so that a picture is the same as without a
    /// cache. Most lines come again in the next frame.
    glyphs: HashMap<(char, u32, u32), Glyph>,
    pixels: usize,
}

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

/// How far `letter` moves the pen, in a line of this `height`.
pub fn advance(letter: char, height: f32) -> f32 {
    let unscaled = |letter| FONT.h_advance_unscaled(FONT.glyph_id(letter));
    static LATIN: LazyLock<Vec<f32>> = LazyLock::new(|| {
        let ids = ('\0'..LATIN_END).map(|letter| FONT.glyph_id(letter));
        ids.map(|id| FONT.h_advance_unscaled(id)).collect()
    });
    static HEIGHT: LazyLock<f32> = LazyLock::new(|| FONT.height_unscaled());
    let known = LATIN.get(letter as usize).copied();
    height / *HEIGHT * known.unwrap_or_else(|| unscaled(letter))
}

/// Lends `letter` as it is in a line of this `height`, `pen` pixels from the line's start.
pub fn with(letter: char, height: f32, pen: f32, paint: impl FnOnce(&Glyph)) {
    CACHE.with_borrow_mut(|cache| {
        if cache.pixels > MOST_PIXELS {
            *cache = Cache::default();
        }
        let key = (letter, height.to_bits(), pen.to_bits());
        paint(cache.glyphs.entry(key).or_insert_with(|| {
            let glyph = rasterised(letter, height, pen);
            // A space has no pixels, but its entry takes room too.
            cache.pixels += glyph.cover.len() + size_of::<Glyph>();
            glyph
        }));
    });
}

fn rasterised(letter: char, height: f32, pen: f32) -> Glyph {
    let placed = (FONT.glyph_id(letter)).with_scale_and_position(height, point(pen, 0.0));
    let (mut area, mut cover) = (Rectangle::zero(), Vec::new());
    if let Some(outline) = FONT.outline_glyph(placed) {
        let bounds = outline.px_bounds();
        area.top_left = Point::new(bounds.min.x as i32, bounds.min.y as i32);
        area.size = Size::new(bounds.width() as u32, bounds.height() as u32);
        cover.reserve_exact(area.size.width as usize * area.size.height as usize);
        outline.draw(|_, _, share| cover.push(share));
    }
    Glyph { area, cover }
}
