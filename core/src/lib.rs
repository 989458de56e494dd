//! The Backtrail console, without its hardware: Sudoku, and an N-Queens search that can be
//! watched one try at a time. It has no heap, clock or I/O, and runs in 2 KB of RAM.
//!
//! A front end gives the [`Console`] its buttons every [`TICK_MS`], and draws it when it changed:
//!
//! ```
//! use backtrail_core::{Buttons, Console, STORAGE_BYTES, Screen};
//! use embedded_graphics::framebuffer::Framebuffer;
//! use embedded_graphics::pixelcolor::{BinaryColor, raw::{LittleEndian, RawU1}};
//!
//! let mut eeprom = [0xFF; STORAGE_BYTES];
//! let mut display = Framebuffer::<BinaryColor, RawU1, LittleEndian, 128, 64, 1024>::new();
//! let mut console = Console::new(&mut eeprom, Buttons::NONE);
//!
//! for tick in 0..200 {
//!     let buttons = if tick < 6 { Buttons::SELECT } else { Buttons::NONE };
//!     if console.tick(buttons, &mut eeprom).changed {
//!         let Ok(()) = console.draw(&mut display);
//!     }
//! }
//! assert_eq!(console.screen(), Screen::Sudoku);
//! ```
//!
//! The [`search`], and the rules of [`queens`] and [`sudoku`], can be used on their own.

#![cfg_attr(not(test), no_std)]

// Lets the unit tests share the helpers of the tests in `tests/`.
#[cfg(test)]
extern crate self as backtrail_core;

#[cfg(not(target_arch = "avr"))]
mod action;
mod console;
mod contrast;
mod exchange;
mod flash;
mod game;
mod gfx;
mod idle;
mod input;
mod leds;
mod order;
mod pace;
pub mod queens;
mod random;
mod save;
mod screens;
pub mod search;
mod settings;
mod subject;
pub mod sudoku;
mod widgets;

pub use console::{Console, Output, Search};
pub use contrast::Contrast;
use embedded_graphics::prelude::Size;
pub use input::Buttons;
pub use leds::Leds;
pub use save::{
    NewerFormat, STORAGE_BYTES, Storage, holds_save, is_damaged, offer_puzzle, set_seed,
    try_set_seed,
};
pub use screens::Screen;
#[cfg(not(target_arch = "avr"))]
pub use {
    action::{Action, Refusal},
    console::GameCopy,
    screens::MenuItem,
};

/// The size of the picture, in pixels.
pub const SCREEN_SIZE: Size = Size::new(gfx::WIDTH as u32, gfx::HEIGHT as u32);

/// The time between two calls of [`Console::tick`], in milliseconds.
pub const TICK_MS: u8 = 10;

const TICKS_PER_SECOND: u8 = (1000 / TICK_MS as u16) as u8;
