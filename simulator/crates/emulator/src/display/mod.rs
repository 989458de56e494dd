//! The display: its controller, its glass, and for a four-pin module its end of the I²C bus.

mod command;
mod model;
mod module;
mod socket;
#[cfg(test)]
mod tests;

pub use model::{Display, Transfer};
pub use module::{MODULES, Module};
pub use socket::Socket;
