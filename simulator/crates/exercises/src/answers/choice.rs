//! Finds the layout of a text, by reading a sample of it in each layout that it might have.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::rc::Rc;

use backtrail_problems::Vector;

use super::context::Context;
use super::layout::{Frame, Layout, Shape, Span};
use super::pictures::{Cutting, Rows};
use super::sample::{Sample, Statement};
use super::scanner::{Doubt, Item, Scanner};
use super::tokens::{Gap, Tokens, texts};

/// Of the different gaps of a statement, so many are tried as delimiters, from the commonest.
const MOST_GAPS: usize = 5;

/// How well a layout reads a sample. An earlier field counts for more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// How many values the different solutions show.
    solved: usize,
    has_answers: bool,
    /// The lines of values that make no whole vector.
    unread: Reverse<usize>,
    is_unnumbered: bool,
    /// How many values the whole vectors show after their first.
    whole: usize,
    has_vectors: bool,
    /// The same values in fewer answers are less likely to be cut at random.
    answers: Reverse<usize>,
    best_merit: Option<i64>,
    solutions: usize,
}

/// The plainest of the layouts that fit best, and whether any of its answers is in doubt.
pub fn choose(context: &Rc<Context>, sample: &Sample) -> (Layout, bool) {
    let (pieces, lines): (Vec<_>, Vec<_>) = (sample.pieces.iter())
        .map(|piece| (piece, context.vocabulary.tokens(&piece.text)))
        .unzip();
    let read = |layout: &Layout| {
        let mut scanner = Scanner::new(Rc::clone(context), layout.clone(), sample.last);
        for (piece, line) in pieces.iter().zip(&lines) {
            scanner.take(piece, line);
            if scanner.lacks_number {
                return None;
            }
        }
        scanner.finish();
        Some(scanner.items)
    };
    let best_of = |layouts: Vec<Layout>| {
        let numbered = |first| {
            layouts.iter().map(move |it| Layout {
                first_number: Some(first),
                ..it.clone()
            })
        };
        let numbered = Vec::from_iter(first_numbers(&lines).flat_map(numbered));
        let tried = |layout| Some((Fit::of(context, &layout, &read(&layout)?), layout));
        layouts
            .into_iter()
            .chain(numbered)
            .rev()
            .filter_map(tried)
            .max_by_key(|it| it.0)
    };
    let mut candidates = Vec::from_iter(best_of(vec![Layout::plain()]).map(|it| (true, it)));
    for statement in Statement::all_of(context, &lines) {
        let Some((mut fit, layout)) = best_of(value_layouts(context, &statement)) else {
            continue;
        };
        let has_several = fit.solved > 0 && fit.solutions > 1;
        let is_meant = has_several || !statement.is_aside(context);
        // Among words, values must make a vector. Those of an aside must make a solution.
        let is_list = fit.whole > 0 || statement.is_plainly_a_list();
        let is_credible = match is_meant {
            true => is_list,
            false => {
                fit.solutions > 0
                    && !context.has_score()
                    && (is_list || context.plan.rules().levels() == 1)
            }
        };
        // Labels of any words take in any list, so only more solutions speak for them.
        fit.whole *= usize::from(statement.pattern.is_some());
        candidates.extend(is_credible.then_some((is_meant, (fit, layout))));
    }
    candidates.extend(best_of(picture_layouts(context, &lines)).map(|it| (true, it)));
    let rank = |&(is_meant, (fit, _)): &(bool, (Fit, _))| (is_meant && fit.has_answers, fit);
    let best = candidates.into_iter().rev().max_by_key(rank);
    let (_, (_, layout)) = best.expect("plain vectors are a candidate");
    let has_doubt = read(&layout)
        .iter()
        .flatten()
        .any(|it| matches!(it, Item::Doubtful(..)));
    (layout, has_doubt || sample.ends_in_number)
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
            match context.is_whole(answer) || answer.x.as_ref().is_ok_and(Vector::is_empty) {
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

/// From the plainest, which wins a tie.
fn value_layouts(context: &Context, statement: &Statement) -> Vec<Layout> {
    let lines = &statement.lines;
    let gaps = lines.iter().flat_map(|line| line.values.iter().skip(1));
    let gaps = commonest(
        gaps.map(|it| String::from_iter(it.before.signs()))
            .collect(),
        MOST_GAPS,
    );
    let options = |is_fit: &dyn Fn(Gap) -> bool| {
        let gaps = gaps.iter().filter(|it| is_fit(Gap(it))).cloned().map(Some);
        Vec::from_iter([None].into_iter().chain(gaps))
    };
    let ends = options(&|gap| gap.ends_run() || gap.0.contains('>'));
    let has_long_values = statement.values().iter().any(|it| it.len() > 1);
    let mut cuts = HashSet::new();
    let mut layouts = Vec::new();
    for between in options(&|gap| !gap.is_label() && (gap.ends_run() || has_long_values)) {
        for (closing, opening) in ends
            .iter()
            .flat_map(|it| ends.iter().map(move |other| (it, other)))
        {
            let frame = Frame {
                pattern: statement.pattern.clone(),
                opening: opening.clone(),
                closing: closing.clone(),
                between: between.clone(),
            };
            let records = Vec::from_iter(lines.iter().flat_map(|line| frame.cut(&line.values)));
            let has_names = records
                .iter()
                .any(|it| it.iter().skip(1).any(|it| it.before.is_label()));
            let cut = Vec::from_iter(records.into_iter().map(texts));
            let has_steps = between.is_none() && cut.iter().filter(|it| it.len() <= 2).count() > 1;
            let spans =
                &[Span::Line, Span::Block, Span::SpacedBlock][..if has_steps { 3 } else { 1 }];
            // The numbers of the lines would pass for those of chosen items.
            let is_labels = closing.is_some()
                && (1..)
                    .zip(&cut)
                    .all(|(number, it)| *it == [number.to_string()]);
            if !is_labels && cuts.insert(cut) {
                layouts.extend(spans.iter().map(|&span| (frame.clone(), span, has_names)));
            }
        }
    }
    let in_form = |form: usize| {
        // Words among the values must name positions, or the parts of a step.
        let takes_names = context.forms[form].steps(&context.plan).is_some()
            || context.forms[form].values_a_step() > 1;
        let layouts = layouts.iter().filter(move |it| takes_names || !it.2);
        layouts.map(move |(frame, span, _)| Layout {
            form,
            shape: Shape::Values(frame.clone()),
            span: *span,
            first_number: None,
        })
    };
    context.value_forms().flat_map(in_form).collect()
}

/// Each way to cut rows, with each of the two commonest cells as the background.
fn picture_layouts(context: &Context, lines: &[Tokens]) -> Vec<Layout> {
    let mut layouts = Vec::new();
    let pictures = (0..context.forms.len()).filter_map(|it| Some((it, context.picture_width(it)?)));
    for (form, width) in pictures {
        for (has_coordinates, cutting) in [false, true]
            .into_iter()
            .flat_map(|it| Cutting::ALL.map(|cutting| (it, cutting)))
        {
            let rows = lines.iter().map(|line| cutting.cells(line.text, width));
            let rows = rows.filter(|cells| cells.len() % width == usize::from(has_coordinates));
            for background in commonest(rows.flatten().collect(), 2) {
                layouts.extend([Span::Block, Span::SpacedBlock].map(|span| Layout {
                    form,
                    shape: Shape::Rows(Rows {
                        cutting,
                        background: background.into(),
                        has_coordinates,
                    }),
                    span,
                    first_number: None,
                }));
            }
        }
    }
    layouts
}

fn commonest<T: Ord + Clone>(mut all: Vec<T>, count: usize) -> Vec<T> {
    all.sort_unstable();
    let mut alike = Vec::from_iter(all.chunk_by(|one, other| one == other));
    alike.sort_by_key(|it| Reverse(it.len()));
    alike.iter().take(count).map(|it| it[0].clone()).collect()
}
