//! Reads a sample in some layouts, and measures which fits best.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::rc::Rc;

use backtrail_problems::Vector;

use super::context::Context;
use super::layout::Layout;
use super::sample::Sample;
use super::scanner::{Doubt, Item, Scanner};
use super::tokens::Tokens;

/// So many lines are read to rank a statement's layouts, but no fewer than a few in each.
const MOST_READINGS: usize = 10_000;
const FEWEST_LINES: usize = 8;

/// How well a layout reads a sample. An earlier field counts for more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    /// How many values the different solutions show.
    pub solved: usize,
    pub has_answers: bool,
    /// The lines of values that make no whole vector. One value alone must be a solution.
    unread: Reverse<usize>,
    is_unnumbered: bool,
    /// How many values the whole vectors show after their first.
    pub whole: usize,
    has_vectors: bool,
    /// The same values in fewer answers are less likely to be cut at random.
    answers: Reverse<usize>,
    pub best_merit: Option<i64>,
    pub solutions: usize,
}

/// A sample, with its lines taken apart.
pub struct Trial<'a> {
    context: &'a Rc<Context>,
    sample: &'a Sample,
    pub lines: Vec<Tokens<'a>>,
}

impl<'a> Trial<'a> {
    pub fn new(context: &'a Rc<Context>, sample: &'a Sample) -> Self {
        let lines = sample
            .pieces
            .iter()
            .map(|it| context.vocabulary.tokens(&it.text))
            .collect();
        Self {
            context,
            sample,
            lines,
        }
    }

    /// The first of those that fit best, numbered or not. They are ranked on the lines that may
    /// have `pattern`, and the winner is measured on all.
    pub fn best_of(
        &self,
        layouts: &[Layout],
        pattern: Option<&Vec<String>>,
    ) -> Option<(Fit, Layout)> {
        let is_own = |index: usize| {
            self.lines
                .get(index)
                .is_some_and(|line| pattern.is_none_or(|it| *it == line.pattern()))
        };
        // A prompt may stand in the line before.
        let is_near = |&index: &usize| is_own(index) || is_own(index + 1);
        let all = 0..self.lines.len();
        let near = all
            .clone()
            .skip_while(|it| !is_near(it))
            .filter(|it| is_near(it) || self.lines[*it].words.is_empty());
        let near =
            Vec::from_iter(near.take((MOST_READINGS / layouts.len().max(1)).max(FEWEST_LINES)));
        let numberings = [None]
            .into_iter()
            .chain(first_numbers(&self.lines).map(Some));
        let layouts = numberings.flat_map(|first_number| {
            layouts.iter().map(move |it| Layout {
                first_number,
                ..it.clone()
            })
        });
        let measured = |layout, items: Option<Vec<Item>>| {
            Some((Fit::of(self.context, &layout, &items?), layout))
        };
        let mut ranked = Vec::from_iter(
            layouts.filter_map(|it| measured(it.clone(), self.read(&it, near.iter().copied()))),
        );
        ranked.sort_by_key(|it| Reverse(it.0));
        ranked
            .into_iter()
            .find_map(|(_, it)| measured(it.clone(), self.read(&it, all.clone())))
    }

    /// Whether any answer is in doubt, so that the others must be counted first.
    pub fn has_doubt(&self, layout: &Layout) -> bool {
        let items = self.read(layout, 0..self.lines.len());
        self.sample.ends_in_number
            || items
                .iter()
                .flatten()
                .any(|it| matches!(it, Item::Doubtful(..)))
    }

    /// Nothing, if an answer lacks the number that the layout gives it.
    fn read(&self, layout: &Layout, indices: impl Iterator<Item = usize>) -> Option<Vec<Item>> {
        let mut scanner = Scanner::new(Rc::clone(self.context), layout.clone(), self.sample.last);
        for index in indices {
            scanner.take(&self.sample.pieces[index], &self.lines[index]);
            if scanner.lacks_number {
                return None;
            }
        }
        scanner.finish();
        Some(scanner.items)
    }
}

impl Fit {
    fn of(context: &Context, layout: &Layout, items: &[Item]) -> Self {
        let form = &context.forms[layout.form];
        let mut fit = Self {
            is_unnumbered: layout.first_number.is_none(),
            ..Self::default()
        };
        let mut solutions = HashSet::new();
        for item in items {
            let answer = match item {
                Item::Doubtful(answer, Doubt::Stray) if context.solves(answer) => continue,
                Item::Doubtful(answer, _) if context.solves(answer) => answer,
                Item::Answer(answer) | Item::Doubtful(answer, Doubt::Unread(_)) => answer,
                Item::Doubtful(_, Doubt::Input(_)) | Item::Words(..) => continue,
                Item::Doubtful(..) => {
                    fit.unread.0 += 1;
                    continue;
                }
            };
            let shown = answer.x.as_ref().map_or(0, |x| form.values_shown(x));
            let merit = context.merit(answer);
            fit.has_answers = true;
            fit.has_vectors |= answer.x.is_ok();
            fit.answers.0 += 1;

            fit.best_merit = fit.best_merit.max(merit);
            if merit.is_some() && solutions.insert(answer.key) {
                fit.solved += shown;
            }
            let is_whole = context.is_whole(answer) && (shown != 1 || merit.is_some());
            match is_whole || answer.x.as_ref().is_ok_and(Vector::is_empty) {
                true if matches!(item, Item::Doubtful(..)) => {}
                true => fit.whole += shown.saturating_sub(1),
                false => fit.unread.0 += 1,
            }
        }
        // Almost any one value is a solution, as a knapsack's items are, a line each.
        fit.solutions = solutions.len();
        fit.solved *= usize::from(fit.solved > fit.solutions);
        fit
    }
}

/// What the answers may be numbered from. A bare `1 2 4 1 3` alone is one vector.
fn first_numbers(lines: &[Tokens]) -> impl Iterator<Item = usize> {
    let begins_with = |number: usize| {
        lines.iter().any(|it| {
            it.values
                .first()
                .is_some_and(|it| it.text.parse() == Ok(number))
        })
    };
    let is_bare = matches!(lines, [only] if only.words.is_empty());
    (0..2).filter(move |&first| !is_bare && (1..=first + 1).any(begins_with))
}
