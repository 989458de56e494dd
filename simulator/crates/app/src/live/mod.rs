//! A console played in real time: all that the app and the terminal have in common.

mod console;
mod key;
mod keypad;
mod pacer;

pub use console::{LiveConsole, Scene};
pub use key::Key;
pub use keypad::Keypad;
