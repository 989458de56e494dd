//! The contrast, as a number and a bar.

use crate::Contrast;
use crate::gfx::{Canvas, text};

#[inline(never)]
pub(crate) fn draw(canvas: &mut Canvas, contrast: Contrast) {
    canvas.print(3, 45, text!("CONTRAST %").with([contrast.level()]));
    canvas.frame(55, 44, 2 * Contrast::LEVELS + 2, 7);
    canvas.fill(56, 44, 2 * contrast.level() + 2, 7);
}
