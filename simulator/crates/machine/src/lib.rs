//! A running console, whichever way it is run, and the scripts that play it.
//!
//! This is a part of the `backtrail` program, and promises no stable API.

pub mod frame;
mod gauges;
mod machine;
mod native;
pub mod script;
pub mod timeline;

pub use frame::Frame;
pub use gauges::Gauges;
pub use machine::{BLANK, Glance, Image, Machine, Playing, View};
pub use native::{Native, native};
