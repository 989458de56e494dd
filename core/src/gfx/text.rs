//! Text in flash, packed at compile time.

use super::packing::END;
use crate::flash::Bytes;

/// Text made by [`text!`].
#[derive(Clone, Copy)]
pub(crate) struct Text(pub(crate) Bytes);

impl Text {
    /// The entry at `index` of a list.
    #[inline(never)]
    pub(crate) fn nth(mut self, index: u8) -> Self {
        for _ in 0..index {
            while self.0.take() != END {}
        }
        self
    }
}

/// A [`Text`], or with several literals a list of them for [`Text::nth`].
///
/// `%` stands for a number, `$` for a word, and `\n` starts a line. A character that the font
/// lacks stops the build.
macro_rules! text {
    ($($entry:literal),+ $(,)?) => {{
        const SOURCE: &str = concat!($($entry, "\0"),+);
        const PACKED: $crate::gfx::Packed<{ SOURCE.len() }> = $crate::gfx::Packed::new(SOURCE);
        $crate::gfx::Text($crate::flash::flash!(PACKED.codes::<{ PACKED.length }>()))
    }};
}
pub(crate) use text;
