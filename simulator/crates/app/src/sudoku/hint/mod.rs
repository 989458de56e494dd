//! A hint, as pages to turn.

mod book;
mod chain;
mod page;
mod step;

pub use book::Hint;
pub use page::Page;
