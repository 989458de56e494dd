//! A vector as commands print it, and as a pupil sees it.

use backtrail_words::{Language, Message};

use crate::rules::{Clash, Rules};
use crate::vector::Vector;

/// How choices are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// By [`Rules::value`], which programs read.
    Values,
    /// By [`Rules::label`], such as 0 for an item that is left, or a colour's name.
    Labels,
}

impl Notation {
    /// The choices of `x` up to its last, with spaces between, and `-` for a level that has none.
    pub fn written(self, rules: &dyn Rules, x: &Vector) -> Message {
        let label = |level| match x[level] {
            0 => "-".into(),
            choice => rules.label(level, choice),
        };
        match self {
            Self::Values => rules.written(x).into(),
            Self::Labels => Message::join((1..=x.length().max(1)).map(label), " "),
        }
    }

    pub(crate) fn meaning(self, rules: &dyn Rules) -> Message {
        match self {
            Self::Values => rules.meaning(),
            Self::Labels => rules.labelled_meaning(),
        }
    }

    pub(crate) fn why(self, rules: &dyn Rules, x: &Vector, level: u8, clash: Clash) -> Message {
        match self {
            Self::Values => rules.why(x, level, clash),
            Self::Labels => rules.labelled_why(x, level, clash),
        }
    }

    /// `text` with each label, in any language and either case, replaced by its value.
    pub(crate) fn to_values(self, rules: &dyn Rules, text: &str) -> String {
        let mut labels = Vec::new();
        for choice in 1..=rules.choices_at(1) {
            let value = rules.value(1, choice);
            for language in Language::ALL {
                labels.push((language.say(rules.label(1, choice)), value.clone()));
            }
        }
        if self == Self::Values || labels.iter().all(|(label, value)| label == value) {
            return text.into();
        }
        let value_of = |word: &str| {
            let word = word.to_lowercase();
            let found = labels.iter().find(|(label, _)| *label == word);
            found.map(|(_, value)| value.as_str())
        };
        let is_in_a_label = |sign| labels.iter().any(|(label, _)| label.contains(sign));
        let is_between = |sign: char| !sign.is_alphanumeric() && !is_in_a_label(sign);
        let translated = text.split_inclusive(is_between).map(|piece| {
            let word = piece.trim_end_matches(is_between);
            // Labels of one sign may be run together, as in 1101.
            let signs: Option<String> = word.split_inclusive(|_| true).map(value_of).collect();
            let value = value_of(word).or(signs.as_deref()).unwrap_or(word);
            [value, &piece[word.len()..]].concat()
        });
        translated.collect()
    }
}
