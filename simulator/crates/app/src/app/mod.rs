//! Joins the console, the views and a person's input.

mod acting;
mod games;
mod showing;
mod state;
#[cfg(test)]
pub(crate) mod tests;

pub use state::App;
