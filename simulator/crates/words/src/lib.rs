//! What Backtrail says. The words are in `languages/`, a Fluent file for each language.
//!
//! ```
//! use backtrail_words::{Language, msg};
//!
//! let title = msg!("queens-title", n = 8_u8);
//! assert_eq!(Language::ENGLISH.say(&title), "8 queens");
//! assert_eq!(Language::of_locale("ro-RO").say(&title), "8 dame");
//! ```
//!
//! This is a part of the `backtrail` program, and promises no stable API.

mod fault;
mod language;
mod message;
#[cfg(test)]
mod tests;

pub use fault::{Fault, quoted};
pub use language::Language;
pub use message::Message;
