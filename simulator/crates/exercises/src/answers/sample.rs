//! The first lines that each statement of a program has printed.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::context::Context;
use super::form::Form;
use super::lines::Piece;
use super::tokens::{Tokens, texts};

/// Of the lines with one pattern, so many are sampled, up to so many bytes.
const MOST_LINES: usize = 100;
const MOST_BYTES: usize = 4096;
const MOST_PATTERNS: usize = 64;
/// Of the statements with values, so many are tried, from the one with the most values.
const MOST_TRIED: usize = 8;

/// The first lines of each pattern, so that no trace at the start can hide the answers.
#[derive(Default)]
pub struct Sample {
    pub pieces: Vec<Piece<'static>>,
    /// How many lines and bytes each pattern has had.
    sizes: HashMap<Vec<String>, (usize, usize)>,
    /// The last line that has only values.
    pub last: usize,
    /// Whether that is a number alone.
    pub ends_in_number: bool,
}

impl Sample {
    pub fn take(&mut self, piece: &Piece, tokens: &Tokens) {
        if tokens.words.is_empty() && !tokens.values.is_empty() {
            self.last = piece.line;
            self.ends_in_number = tokens.lone_number().is_some();
        }
        let pattern = tokens.pattern();
        if self.sizes.len() < MOST_PATTERNS || self.sizes.contains_key(&pattern) {
            let (lines, bytes) = self.sizes.entry(pattern).or_default();
            if *lines < MOST_LINES && *bytes < MOST_BYTES {
                *lines += usize::from(!piece.text.trim().is_empty());
                *bytes += piece.text.len() + 1;
                let text = piece.text.to_string().into();
                self.pieces.push(Piece { text, ..*piece });
            }
        }
    }

    /// Whether its longest run has values that are written together, as in `2413`.
    pub fn is_together(&self, context: &Context, form: &Form) -> bool {
        let lines = Vec::from_iter(
            self.pieces
                .iter()
                .map(|it| context.vocabulary.tokens(&it.text)),
        );
        let longest = lines
            .iter()
            .flat_map(Tokens::runs)
            .map(texts)
            .max_by_key(|it| it.concat().len());
        let parts = || form.spelling()?.taken_apart(longest?.first()?);
        // A shorter number is more likely a total or a score.
        parts().is_some_and(|it| it.len() >= context.plan.rules().levels().min(3).into())
    }
}

/// Lines with values that have the same words, as one statement of a program prints them.
pub struct Statement<'a> {
    /// With none, each line has a label of its own.
    pub pattern: Option<Vec<String>>,
    pub lines: Vec<Tokens<'a>>,
}

impl<'a> Statement<'a> {
    /// Those that might have printed the answers, from the likeliest.
    pub fn all_of(context: &Context, lines: &[Tokens<'a>]) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for line in lines.iter().filter(|it| !it.values.is_empty()) {
            let pattern = Some(line.pattern());
            match all.iter_mut().find(|it| it.pattern == pattern) {
                Some(known) => known.lines.push(line.clone()),
                None => all.push(Self {
                    pattern,
                    lines: vec![line.clone()],
                }),
            }
        }
        all.sort_by_key(|it| (it.has_words(), Reverse(it.values().len())));
        all.truncate(MOST_TRIED);
        // Beside a score, two labelled lists are one solution twice: its items, and their weights.
        if !context.has_score() && all.iter().all(Self::has_words) {
            let lines = Vec::from_iter(lines.iter().filter(|it| context.has_list(it)).cloned());
            all.push(Self {
                pattern: None,
                lines,
            });
        }
        all
    }

    /// Whether it has only values, or ends as `Path: [0]` does.
    pub fn is_plainly_a_list(&self) -> bool {
        !self.has_words()
            || self
                .lines
                .iter()
                .any(|it| it.text.trim_end().ends_with([']', '}']))
    }

    fn has_words(&self) -> bool {
        self.pattern.as_ref().is_none_or(|it| !it.is_empty())
    }

    /// Whether it prints only the problem's data, or some number such as an exit code.
    pub fn is_aside(&self, context: &Context) -> bool {
        let has_list = self.lines.len() > 1 || self.lines.iter().any(|it| context.has_list(it));
        self.has_words() && (!has_list || context.is_data(&self.values()))
    }

    pub fn values(&self) -> Vec<&'a str> {
        let values = self.lines.iter().flat_map(|line| texts(&line.values));
        values.collect()
    }
}
