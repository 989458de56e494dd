//! Finds the layout of a text, by reading a sample of it in each layout that it might have.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::rc::Rc;

use backtrail_problems::Vector;

use super::context::{Context, Role};
use super::layout::{Layout, Part, Shape, Span};
use super::pictures::Cutting;
use super::sample::{Sample, Statement};
use super::scanner::{Item, Scanner};
use super::tokens::{Gap, Tokens, Value, split_at_gaps, texts};

/// How well a layout reads a sample. An earlier field counts for more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// How many values the different solutions show.
    solved: usize,
    best_merit: Option<i64>,
    has_answers: bool,
    /// The lines of values that make no whole vector.
    unread: Reverse<usize>,
    /// How many values the whole vectors show.
    whole: usize,
    /// How many answers are vectors, however short.
    vectors: usize,
}

/// A layout, and what reading the sample in it has shown.
pub struct Choice {
    pub layout: Layout,
    /// Whether an answer may be something else, so that the others must be counted first.
    pub has_doubt: bool,
    /// Whether values are written together, as in `2413`.
    pub is_together: bool,
}

/// The plainest of the layouts that fit best. `is_typed` makes any values an answer.
pub fn choose(context: &Rc<Context>, sample: &Sample, is_typed: bool) -> Choice {
    let tokens = |text| context.vocabulary.tokens(text);
    let lines = Vec::from_iter(sample.pieces.iter().map(|it| tokens(&it.text)));
    let read = |layout: &Layout| {
        let mut scanner = Scanner::new(Rc::clone(context), layout.clone(), sample.ends);
        for (piece, tokens) in sample.pieces.iter().zip(&lines) {
            scanner.take(piece, tokens);
        }
        scanner.finish();
        scanner.items
    };
    let best_of = |layouts: Vec<Layout>| {
        let tried = |layout| (Fit::of(context, &layout, &read(&layout)), layout);
        layouts.into_iter().rev().map(tried).max_by_key(|it| it.0)
    };
    let plain = read(&Layout::PLAIN);
    let states_score = context.has_score() && plain.iter().any(Item::may_be_score);
    let mut candidates = vec![(
        true,
        (Fit::of(context, &Layout::PLAIN, &plain), Layout::PLAIN),
    )];
    for statement in Statement::all_of(context, &lines) {
        let Some((fit, layout)) = best_of(value_layouts(context, &statement)) else {
            continue;
        };
        let is_meant = is_typed || !statement.is_aside(context);
        // Among words, values must make a vector. An aside must make a solution that is wanted.
        let is_credible = match is_meant {
            true if statement.lines[0].ends_in_list() => fit.vectors > 0,
            true => fit.whole > 0 || !statement.has_words(),
            false => fit.best_merit.is_some() && !states_score,
        };
        candidates.extend(is_credible.then_some((is_meant, (fit, layout))));
    }
    candidates.extend(best_of(picture_layouts(context, &lines)).map(|it| (true, it)));
    let rank = |&(is_meant, (fit, _)): &(bool, (Fit, _))| (is_meant && fit.has_answers, fit);
    let best = candidates.into_iter().rev().max_by_key(rank);
    let (_, (_, layout)) = best.expect("plain vectors are a candidate");

    let spelling = context.forms[layout.form].spelling();
    let is_word = |run: &[Value]| match run {
        [only] => spelling.is_some_and(|it| it.taken_apart(only.text).is_some()),
        _ => run[1..].iter().all(|it| it.gap == Gap::None),
    };
    let runs = lines.iter().flat_map(Tokens::runs);
    let longest = runs.max_by_key(|run| texts(run).concat().len());
    Choice {
        has_doubt: sample.ends_in_number.contains(&true)
            || (read(&layout).iter()).any(|item| matches!(item, Item::Doubtful(..))),
        is_together: longest.is_some_and(is_word),
        layout,
    }
}

impl Fit {
    fn of(context: &Context, layout: &Layout, items: &[Item]) -> Self {
        let form = &context.forms[layout.form];
        let mut fit = Self::default();
        let mut solutions = HashSet::new();
        for item in items {
            let answer = match item {
                Item::Answer(answer) if answer.role != Role::Best => answer,
                Item::Doubtful(answer, _) if context.solves(answer) => answer,
                Item::Stray(answer) => {
                    fit.unread.0 += usize::from(!context.solves(answer));
                    continue;
                }
                Item::Answer(_) | Item::Doubtful(..) | Item::Claim(..) | Item::Words(..) => {
                    continue;
                }
            };
            let shown = answer.x.as_ref().map_or(0, |x| form.values_shown(x));
            let merit = context.merit(answer);
            fit.has_answers = true;
            fit.best_merit = fit.best_merit.max(merit);
            if merit.is_some() && solutions.insert(answer.key) {
                fit.solved += shown;
            }
            if let Item::Answer(_) = item {
                fit.vectors += usize::from(answer.x.is_ok());
                match context.is_whole(answer) || answer.x.as_ref().is_ok_and(Vector::is_empty) {
                    true => fit.whole += shown,
                    false => fit.unread.0 += 1,
                }
            }
        }
        // Single items, a line each, are one choice of items, and not so many poor solutions.
        match context.has_score() && fit.vectors > 1 && (1..=fit.vectors).contains(&fit.whole) {
            true => Self::default(),
            false => fit,
        }
    }
}

/// From the plainest, which wins a tie.
fn value_layouts(context: &Context, statement: &Statement) -> Vec<Layout> {
    let lines = &statement.lines;
    let runs = lines.iter().map(|it| it.runs().count()).max().unwrap_or(0);
    let mut parts = vec![Part::All];
    parts.extend(match lines.iter().any(|it| it.values_in_label() > 0) {
        true => Some(Part::AfterLabel),
        false => are_numbered(lines).then_some(Part::AllButFirst),
    });
    let mut cuts = Vec::from_iter(parts.iter().map(|&part| (part, None, Span::Line)));
    let single_runs =
        (0..(runs.max(1) - 1).min(3)).flat_map(|it| [Part::RunFromEnd(it), Part::Run(it)]);
    // The numbers of the lines would pass for those of chosen items.
    let has_numbers = lines.len() > 1
        && are_numbered(lines)
        && lines[0].runs().next().is_some_and(|run| run.len() == 1);
    let single_runs = single_runs.filter(|&part| !(has_numbers && part == Part::Run(0)));
    cuts.extend(single_runs.map(|part| (part, None, Span::Line)));
    let is_a_step = |line: &&Tokens| line.runs().all(|run| run.len() <= 2);
    if lines.iter().filter(is_a_step).count() > 1 {
        for (part, ..) in cuts.clone() {
            cuts.extend([Span::Block, Span::SpacedBlock].map(|span| (part, None, span)));
        }
    }
    let has_lists = |line: &Tokens| {
        line.text.matches(['[', '(', '{']).count() > 1 || line.text.contains([';', '|'])
    };
    let gaps = [
        (Gap::Separator, has_words_of_values(lines)),
        (Gap::Break, lines.iter().any(has_lists)),
    ];
    for (gap, _) in gaps.into_iter().filter(|it| it.1) {
        cuts.extend(parts.iter().map(|&part| (part, Some(gap), Span::Line)));
    }
    let layouts = context.value_forms().flat_map(|form| {
        cuts.iter().map(move |&(part, between, span)| Layout {
            form,
            shape: Shape::Values {
                pattern: statement.pattern.clone(),
                part,
                between,
            },
            span,
        })
    });
    layouts.collect()
}

/// Whether the first value of each line counts the lines, or stands apart in the only line.
fn are_numbered(lines: &[Tokens]) -> bool {
    let firsts = Vec::from_iter(lines.iter().map(|it| it.values[0].text.parse::<u32>().ok()));
    let counts_on = |pair: &&[Option<u32>]| pair[0].and_then(|it| it.checked_add(1)) == pair[1];
    match lines {
        [only] => !only.words.is_empty() || only.runs().count() > 1,
        _ => 2 * firsts.windows(2).filter(counts_on).count() >= firsts.len() - 1,
    }
}

/// Whether a line has several words of more than one sign, as `123 132` and `(()) ()()` have.
fn has_words_of_values(lines: &[Tokens]) -> bool {
    let is_long = |word: &&[Value]| texts(word).concat().chars().count() > 1;
    let long_words = |line: &Tokens| {
        split_at_gaps(&line.values, Gap::Separator)
            .filter(is_long)
            .count()
    };
    lines.iter().map(long_words).any(|count| count > 1)
}

/// Each way to cut rows, with each of the two commonest cells as the background.
fn picture_layouts(context: &Context, lines: &[Tokens]) -> Vec<Layout> {
    let mut layouts = Vec::new();
    for form in 0..context.forms.len() {
        let Some(width) = context.picture_width(form) else {
            continue;
        };
        for (is_numbered, cutting) in [false, true]
            .into_iter()
            .flat_map(|it| Cutting::ALL.map(|cutting| (it, cutting)))
        {
            let rows = lines.iter().map(|line| cutting.cells(line.text, width));
            let rows = rows.filter(|cells| cells.len() % width == usize::from(is_numbered));
            let mut cells = Vec::from_iter(rows.flatten());
            cells.sort_unstable();
            let mut alike = Vec::from_iter(cells.chunk_by(|one, other| one == other));
            alike.sort_by_key(|cells| Reverse(cells.len()));
            for cells in alike.into_iter().take(2) {
                layouts.extend([Span::Block, Span::SpacedBlock].map(|span| Layout {
                    form,
                    shape: Shape::Rows {
                        cutting,
                        background: cells[0].into(),
                        is_numbered,
                    },
                    span,
                }));
            }
        }
    }
    layouts
}
