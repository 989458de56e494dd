//! Which lines of a text hold answers, and which of their values.

use super::context::Context;
use super::rows::Rows;
use super::tokens::{Gap, Tokens, Value, texts};

/// How a program prints its answers.
#[derive(Clone)]
pub struct Layout {
    /// Its index among the forms of the [`Context`].
    pub form: usize,
    pub shape: Shape,
    pub span: Span,
    /// If each answer begins with its number, on its line or on a line above, the first one's.
    pub first_number: Option<usize>,
}

/// What a line with answers looks like.
#[derive(Clone)]
pub enum Shape {
    Values(Frame),
    Rows(Rows),
}

/// The words of a line, and the gaps that mark its answers off. `Solution 2: 1+4 = 5` has the
/// pattern `solution`, opens with `:` and closes with `=`.
#[derive(Clone, Default)]
pub struct Frame {
    /// With none, each line has a label of its own, such as a pupil's name.
    pub pattern: Option<Vec<String>>,
    pub opening: Option<String>,
    pub closing: Option<String>,
    /// Between two answers, if a line has several.
    pub between: Option<String>,
}

/// How many lines an answer takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Span {
    Line,
    /// A line for each row or step, with no other line between.
    Block,
    /// The same, with any lines between, such as a Sudoku's rules.
    SpacedBlock,
}

/// Where a line stands in its text.
#[derive(Clone, Copy)]
pub struct Place {
    /// Whether it is the rest of a long line that has the layout.
    pub is_continued: bool,
    /// Whether earlier lines have begun an answer.
    pub is_within_answer: bool,
    /// The number that the line may begin with.
    pub number: Option<usize>,
}

impl Place {
    pub fn is_number(self, value: &Value) -> bool {
        self.number.is_some_and(|it| value.text.parse() == Ok(it))
    }
}

impl Layout {
    /// A line for each answer, with only its values.
    pub fn plain() -> Self {
        let pattern = Some(Vec::new());
        Self {
            form: 0,
            shape: Shape::Values(Frame {
                pattern,
                ..Frame::default()
            }),
            span: Span::Line,
            first_number: None,
        }
    }

    /// If a line has this layout, the values of each answer, step or row in it.
    pub fn records<'a>(
        &self,
        context: &Context,
        line: &Tokens<'a>,
        place: Place,
    ) -> Option<Vec<Vec<&'a str>>> {
        let form = &context.forms[self.form];

        let frame = match (&self.shape, &line.words[..], &line.values[..]) {
            (_, [], [only]) if place.is_number(only) => return Some(Vec::new()),
            (Shape::Rows(rows), ..) => {
                return rows.records(&context.plan, form, line.text, place.is_within_answer);
            }
            (Shape::Values(frame), ..) => frame,
        };
        let with_foreign;
        let values = match &frame.pattern {
            _ if place.is_continued => &line.values,
            Some(pattern) if *pattern == line.pattern() => &line.values,
            Some(pattern) => {
                with_foreign = with_foreign_value(context, line, pattern)?;
                &with_foreign
            }
            None => context.has_list(line).then_some(&line.values)?,
        };
        let has_number =
            place.is_number(values.first()?) && values.len() > 1 && self.span == Span::Line;
        let values = &values[usize::from(has_number)..];
        let records = Vec::from_iter(frame.cut(values).into_iter().map(texts));
        let is_step = |record: &Vec<_>| record.len() == form.values_a_step();
        (self.span == Span::Line || records.iter().all(is_step)).then_some(records)
    }
}

impl Frame {
    /// The values of each answer in a line.
    pub fn cut<'v, 'a>(&self, values: &'v [Value<'a>]) -> Vec<&'v [Value<'a>]> {
        // A gap that may as well stand within an answer, or between two, is no end of one.
        let is_end = |gap: Gap, signs: &str, passed: usize| {
            let is_only = || values.iter().filter(|it| it.after.is(signs)).count() == 1;
            gap.is(signs) && (gap.is_label() || (passed <= 1 || signs.contains('>')) && is_only())
        };
        let start = self.opening.as_ref().and_then(|signs| {
            (1..=values.len()).find(|&at| is_end(values[at - 1].after, signs, at))
        });
        let start = start.unwrap_or(0);
        let end = self.closing.as_ref().and_then(|signs| {
            (start + 1..values.len())
                .find(|&at| is_end(values[at].before, signs, values.len() - at))
        });
        let values = &values[start..end.unwrap_or(values.len())];
        match &self.between {
            Some(signs) => values
                .chunk_by(|one, _| !String::from_iter(one.after.signs()).ends_with(signs))
                .collect(),
            None => vec![values],
        }
    }
}

/// The values of a line that has one word beyond `pattern`, if it would be an answer with that word
/// as a value: `2 4 l 3`, or `abz` for the letters from `a` to `e`.
fn with_foreign_value<'a>(
    context: &Context,
    line: &Tokens<'a>,
    pattern: &[String],
) -> Option<Vec<Value<'a>>> {
    let vocabulary = &context.vocabulary;
    let word = line
        .words
        .iter()
        .find(|word| !pattern.contains(&word.to_lowercase()))?;
    let line = vocabulary.with(word).tokens(line.text);
    let run = texts(line.runs().find(|run| texts(run).contains(word))?);
    let parts = match run[..] {
        [only] => only.split_inclusive(|_| true).collect(),
        _ => run,
    };
    let spelling = context.forms[0].spelling()?;
    let mut foreign = (0..parts.len()).filter(|&it| spelling.choice(it, parts[it]).is_none());
    let at = foreign.next().filter(|_| foreign.next().is_none())?;
    // Among numbers, a word at either end is a label or a unit.
    let is_placed = !vocabulary.is_numeric || (1..parts.len() - 1).contains(&at);
    let rules = context.plan.rules();
    let lengths = rules.shortest().max(2).into()..=rules.levels().into();
    (is_placed && lengths.contains(&parts.len()) && line.pattern() == pattern)
        .then_some(line.values)
}
