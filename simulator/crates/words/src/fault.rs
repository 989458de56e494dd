//! What is wrong with something that a person gave.

use std::fmt;

use crate::language::Language;
use crate::message::Message;

/// Of a wrong value, no more than this is quoted.
const MOST_QUOTED: usize = 40;

/// One line, with no capital and no full stop. As an error, it is in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(pub Message);

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::ENGLISH.say(&self.0))
    }
}

impl std::error::Error for Fault {}

/// A person's text, fit to stand in a message of one line.
pub fn quoted(text: &str) -> String {
    let mut letters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let shown: String = letters.by_ref().take(MOST_QUOTED).collect();
    format!("“{shown}{}”", letters.next().map_or("", |_| "…"))
}
