//! Scripts of key presses. Their time is the core's ticks, so they run at full speed.

mod command;
mod parse;
mod play;
mod source;
mod tape;

pub use command::PRESS_TICKS;
pub use source::Script;
pub use tape::{Step, Tape};
