//! The handheld: its picture, and its LCD in words.

mod layout;
mod parts;
mod shell;
mod speech;
#[cfg(test)]
mod tests;
mod view;

pub use layout::SIZE;
pub use speech::describe;
pub use view::Handheld;
