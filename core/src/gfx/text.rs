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

    /// With the numbers that its `%` signs stand for, three at most.
    #[inline(always)]
    pub(crate) fn with<const N: usize>(self, numbers: [u8; N]) -> Phrase {
        const { assert!(N <= 3) };
        let number = |place| *numbers.get(place).unwrap_or(&NO_NUMBER);
        Phrase {
            numbers: Some([number(0), number(1), number(2)]),
            ..self.into()
        }
    }

    /// With the word that its `$` signs stand for.
    #[inline(always)]
    pub(crate) fn about(self, word: Text) -> Phrase {
        Phrase::from(self).about(word)
    }
}

/// What a `%` finds when it was given nothing. A debug build then panics.
pub(super) const NO_NUMBER: u8 = if cfg!(debug_assertions) { u8::MAX } else { 0 };

/// A text with its arguments. Whatever takes one is inlined, so an absent argument costs nothing.
#[derive(Clone, Copy)]
pub(crate) struct Phrase {
    pub(super) text: Text,
    pub(super) numbers: Option<[u8; 3]>,
    pub(super) word: Option<Text>,
}

impl Phrase {
    /// As [`Text::about`].
    #[inline(always)]
    pub(crate) fn about(self, word: Text) -> Self {
        Self {
            word: Some(word),
            ..self
        }
    }
}

impl From<Text> for Phrase {
    #[inline(always)]
    fn from(text: Text) -> Self {
        Self {
            text,
            numbers: None,
            word: None,
        }
    }
}

/// A [`Text`], or with several literals a list of them for [`Text::nth`].
///
/// `%` stands for a number of [`Text::with`], `$` for the word of [`Text::about`], and `\n` starts a
/// line. A character that the font lacks stops the build.
macro_rules! text {
    ($($entry:expr),+ $(,)?) => {{
        const SOURCE: &str = concat!($($entry, "\0"),+);
        const PACKED: $crate::gfx::Packed<{ SOURCE.len() }> = $crate::gfx::Packed::new(SOURCE);
        $crate::gfx::Text($crate::flash::flash!(PACKED.codes::<{ PACKED.length }>()))
    }};
}
pub(crate) use text;

/// The [`Text`] for a variant of an enum. It is a `match` that costs no more than [`Text::nth`], so
/// it must name every variant, in order.
macro_rules! text_for {
    ($value:expr, { $($variant:path => $entry:literal,)+ }) => {{
        $crate::order::assert_order!($($variant),+);
        let value = $value;
        let ($($variant)|+) = value;
        $crate::gfx::text!($($entry),+).nth(value as u8)
    }};
}
pub(crate) use text_for;
