//! A hint, as pages to turn.

mod chain;
mod page;
mod pages;
mod step;

pub use page::Page;
pub use pages::Hint;
