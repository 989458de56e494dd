//! What is wrong with a text, and where.

use std::ops::Range;

use backtrail_words::{Fault, Message, msg};

/// Bytes of the text, as it was given. Both ends lie between characters.
pub type Span = Range<usize>;

pub const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// Why a text was refused, or why its search could not go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    /// Counted from 1.
    pub line: usize,
    /// The place to mark. It is empty where something is missing.
    pub span: Span,
    /// It names the line and says what would be right, with no capital and no full stop.
    pub message: Message,
}

impl From<TextError> for Fault {
    fn from(error: TextError) -> Self {
        Self(error.message)
    }
}

/// An error, before its line is counted.
pub struct Mistake(pub Span, pub Message);

impl Mistake {
    pub fn within(self, text: &str) -> TextError {
        let Self(span, cause) = self;
        let line = line_at(text, span.start);
        let message = msg!("text-line", line, cause);
        TextError {
            line,
            span,
            message,
        }
    }
}

/// The number of the line that has this byte.
pub fn line_at(text: &str, offset: usize) -> usize {
    let before = &text[..offset];
    1 + before.matches(LINE_ENDS).count() - before.matches("\r\n").count()
}
