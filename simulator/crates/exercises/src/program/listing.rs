//! The lines of a program.

use std::fmt;

use backtrail_problems::Plan;
use backtrail_words::Language;

use super::source::Source;
use super::syntax::Syntax;
use super::{declarations, functions, printer, pseudocode};

/// What a line does, by which a step finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Start,
    /// The head of `back`, or of the loop.
    Enter,
    NextValue,
    IfSpent,
    Retreat,
    IfValid,
    IfSolution,
    Output,
    Descend,
    /// The test of the rule that has this index.
    Rule(usize),
    /// Where `valid` has found nothing.
    Accept,
}

/// One line.
#[derive(Default)]
pub struct Line {
    /// How many blocks it is in.
    pub depth: usize,
    /// Empty on a line of its own that has only a comment, or nothing.
    pub code: String,
    /// With its sign.
    pub comment: String,
    pub(super) role: Option<Role>,
}

/// A whole program.
pub struct Listing {
    /// From the top.
    pub lines: Vec<Line>,
    pub(super) syntax: Syntax,
}

impl Listing {
    /// Plain backtracking on the problem of `plan`, with its comments in this `language`.
    pub fn of(plan: &Plan, syntax: Syntax, language: Language) -> Self {
        let source = Source::new(plan, syntax, language);
        let parts = match syntax.is_pseudocode() {
            true => pseudocode::parts(&source),
            false => {
                let functions = functions::all(&source).into_iter();
                let printed = functions.map(|function| printer::function(&source, &function));
                declarations::parts(&source)
                    .into_iter()
                    .chain(printed)
                    .collect()
            }
        };
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        let lines = parts.flat_map(|part| [Line::default()].into_iter().chain(part));
        let lines = lines.skip(1).collect();
        Self { lines, syntax }
    }
}

impl Line {
    pub(super) fn new(depth: usize, code: impl Into<String>) -> Self {
        Self {
            depth,
            code: code.into(),
            ..Self::default()
        }
    }

    pub(super) fn noted(self, comment: impl Into<Option<String>>) -> Self {
        let comment = comment.into().unwrap_or_default();
        Self { comment, ..self }
    }
}

/// As its file holds it.
impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let indent = self.syntax.pick(["  ", "    ", "    ", "  "]);
        for Line {
            depth,
            code,
            comment,
            ..
        } in &self.lines
        {
            let gap = if code.is_empty() || comment.is_empty() {
                ""
            } else {
                "  "
            };
            writeln!(f, "{}{code}{gap}{comment}", indent.repeat(*depth))?;
        }
        Ok(())
    }
}
