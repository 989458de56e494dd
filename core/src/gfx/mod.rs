//! Drawing, with primitives small and quick enough for the chip.
//!
//! Screens paint a [`Canvas`], which is one band of eight rows in the LCD's own layout, and are
//! painted once for each band. Only [`render`] knows the `DrawTarget`, so no screen is generic
//! and none can fail.

mod art;
mod canvas;
mod font;
mod packing;
mod pairs;
mod pen;
mod reader;
mod text;

pub(crate) use art::{Sprite, columns, sprite};
#[cfg(not(target_arch = "avr"))]
pub(crate) use canvas::read;
pub(crate) use canvas::{Canvas, HEIGHT, WIDTH, render};
pub(crate) use packing::Packed;
pub(crate) use pen::LINE_PITCH;
pub(crate) use text::{Phrase, Text, text, text_for};
