//! Lists the layouts that a text might have, and chooses among those that fit it best.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::rc::Rc;

use super::context::Context;

use super::fit::{Fit, Trial};
use super::layout::{Frame, Layout, Shape, Span};
use super::rows::{Cutting, Rows};
use super::sample::{Sample, Statement};
use super::tokens::{Gap, Tokens, texts};

/// Of the different gaps of a statement, so many are tried as delimiters, from the commonest.
const MOST_GAPS: usize = 5;

/// The plainest of the layouts that fit best, and whether any of its answers is in doubt.
pub fn choose(context: &Rc<Context>, sample: &Sample) -> (Layout, bool) {
    let trial = Trial::new(context, sample);
    let lines = &trial.lines;
    let mut candidates =
        Vec::from_iter(trial.best_of(&[Layout::plain()], None).map(|it| (true, it)));
    for statement in Statement::all_of(context, lines) {
        let is_aside = statement.is_aside(context);
        let mut layouts = value_layouts(context, &statement);
        // Beside a score almost any number is an item, but a weight with its worth is no chance.
        let is_of_pairs = |it: &Layout| context.forms[it.form].is_of_item_pairs();
        layouts.retain(|it| !(is_aside && context.has_score()) || is_of_pairs(it));
        let Some((mut fit, layout)) = trial.best_of(&layouts, statement.pattern.as_ref()) else {
            continue;
        };
        let has_several = fit.solved > 0 && fit.solutions > 1;
        let is_meant = has_several || !is_aside;
        // Among words, values must make a vector. Those of an aside must make a solution.
        let is_list = fit.whole > 0 || statement.is_plainly_a_list();
        let is_credible = match is_meant {
            true => is_list || fit.solutions > 1,
            false if context.has_score() => fit.solutions == 1 && fit.best_merit > Some(0),
            false => fit.solutions > 0 && (is_list || context.plan.rules().levels() == 1),
        };
        // Labels of any words take in any list, so only more solutions speak for them.
        fit.whole *= usize::from(statement.pattern.is_some());
        candidates.extend(is_credible.then_some((is_meant, (fit, layout))));
    }
    candidates.extend(
        trial
            .best_of(&picture_layouts(context, lines), None)
            .map(|it| (true, it)),
    );
    let rank = |&(is_meant, (fit, _)): &(bool, (Fit, _))| (is_meant && fit.has_answers, fit);
    let best = candidates.into_iter().rev().max_by_key(rank);
    let (_, (_, layout)) = best.expect("plain vectors are a candidate");
    let has_doubt = trial.has_doubt(&layout);
    (layout, has_doubt)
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
