//! Joins the console, the views and a person's input.

mod games;
mod key_repeat;
mod render;
mod state;
mod tabs;
#[cfg(test)]
pub(crate) mod tests;
mod update;

pub use state::App;
pub use tabs::SaveSlot;
