//! Finds what differs from the picture before, which is all that the browser need be given.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

/// Pixels are compared so many at once.
const BLOCK: usize = 16;
const BLOCK_BYTES: usize = 4 * BLOCK;
/// Changes with fewer rows between them go in one piece.
const NEAR_ROWS: i32 = 32;

/// Makes `shown` like `picture`, and returns bands that hold all that changed. Both have four bytes
/// to the pixel, and `width` pixels to the row.
pub fn catch_up(shown: &mut [u8], picture: &[u8], width: usize) -> Vec<Rectangle> {
    let mut bands: Vec<(Point, Point)> = Vec::new();
    let rows = (shown.chunks_exact_mut(4 * width)).zip(picture.chunks_exact(4 * width));
    for ((old, new), y) in rows.zip(0..) {
        let Some((left, right)) = changed_columns(old, new) else {
            continue;
        };
        old[4 * left..4 * right].copy_from_slice(&new[4 * left..4 * right]);
        let (first, last) = (Point::new(left as i32, y), Point::new(right as i32 - 1, y));
        match bands.last_mut() {
            Some((least, most)) if y - most.y <= NEAR_ROWS => {
                (*least, *most) = (least.component_min(first), most.component_max(last));
            }
            _ => bands.push((first, last)),
        }
    }
    let band = |(least, most)| Rectangle::with_corners(least, most);
    bands.into_iter().map(band).collect()
}

/// The first column of the blocks that differ, and the one after their last.
fn changed_columns(old: &[u8], new: &[u8]) -> Option<(usize, usize)> {
    let (old_blocks, old_rest) = old.as_chunks::<BLOCK_BYTES>();
    let (new_blocks, new_rest) = new.as_chunks::<BLOCK_BYTES>();
    let blocks = || old_blocks.iter().zip(new_blocks);
    let is_rest_new = old_rest != new_rest;
    let first = (blocks().position(differ)).or(is_rest_new.then_some(old_blocks.len()))?;
    let end = if is_rest_new {
        old.len() / 4
    } else {
        (blocks().rposition(differ)? + 1) * BLOCK
    };
    Some((first * BLOCK, end))
}

/// In WebAssembly, `!=` would go byte by byte.
fn differ((old, new): (&[u8; BLOCK_BYTES], &[u8; BLOCK_BYTES])) -> bool {
    let words = old.as_chunks().0.iter().zip(new.as_chunks().0);
    let bits = words.map(|(&old, &new)| u64::from_ne_bytes(old) ^ u64::from_ne_bytes(new));
    bits.fold(0, |all, bits| all | bits) != 0
}
