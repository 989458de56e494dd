//! The procedure, with the running line marked and the values that led to it, and the problem's
//! own test beside it.

use backtrail_core::search::Event;

use crate::language::{Language, Phrase, phrases};
use crate::lesson::action::Action;
use crate::lesson::look::Look;
use crate::lesson::search::{Plan, Run, Strategy};
use crate::paint::{Canvas, Fill, Shape, Text};
use crate::ui::theme::{INK, MUTED, WHITE};
use crate::ui::{Button, Ui};

phrases! {
    ITERATIVE: "k ← 1;  x[1] ← 0\nwhile k > 0\n  x[k] ← x[k] + 1\n  if x[k] > {}\n    k ← k − 1\n  else if conflict(k)\n    continue\n  else if k < {}\n    k ← k + 1;  x[k] ← 0\n  else output x",
        "k ← 1;  x[1] ← 0\ncât timp k > 0\n  x[k] ← x[k] + 1\n  dacă x[k] > {}\n    k ← k − 1\n  altfel dacă conflict(k)\n    continuă\n  altfel dacă k < {}\n    k ← k + 1;  x[k] ← 0\n  altfel scrie x";
    RECURSIVE: "search(k):\n  for x[k] ← 1 to {}\n    if conflict(k)\n      continue\n    else if k < {}\n      search(k + 1)\n    else output x\n  return\n\nsearch(1)",
        "caută(k):\n  pentru x[k] ← 1, {}\n    dacă conflict(k)\n      continuă\n    altfel dacă k < {}\n      caută(k + 1)\n    altfel scrie x\n  revino\n\ncaută(1)";
    AS_RECURSION: "Show as recursion", "Arată recursiv";
    AS_LOOP: "Show as a loop", "Arată iterativ";
    ONLY_AT_THE_END: "Brute force asks this of every level, but only when x is whole.",
        "Forța brută întreabă asta la fiecare nivel, dar abia când x este întreg.";
    ALSO_AHEAD: "Also true if an empty level is left with no safe choice.", "Adevărat și dacă un nivel gol rămâne fără variante bune.";
    ALSO_REORDERED: "Also true if an empty level is left with no safe choice. Here x[k] is the k-th level to be filled.",
        "Adevărat și dacă un nivel gol rămâne fără variante bune. Aici x[k] este al k-lea nivel completat.";
    YES: "yes", "da";
    NO: "no", "nu";
}

/// Where each thing that a step can do stands in a listing, counted from 0.
struct Listing {
    text: Phrase,
    start: usize,
    enter: usize,
    next: usize,
    /// The test for a spent level, where that is a line of its own.
    if_spent: Option<usize>,
    backtrack: usize,
    /// Then, a line each: continue, the test for more levels, the descent and the output.
    if_conflict: usize,
    end: usize,
}

const LOOP: Listing = Listing {
    text: ITERATIVE,
    start: 0,
    enter: 1,
    next: 2,
    if_spent: Some(3),
    backtrack: 4,
    if_conflict: 5,
    end: 1,
};
const RECURSION: Listing = Listing {
    text: RECURSIVE,
    start: 9,
    enter: 0,
    next: 1,
    if_spent: None,
    backtrack: 7,
    if_conflict: 2,
    end: 7,
};

pub fn paint(ui: &mut Ui<Action>, mut area: Shape, plan: &Plan, run: &Run, is_recursive: bool) {
    let (language, subject) = (ui.context.language, &*plan.subject);
    let (listing, other) = if is_recursive {
        (RECURSION, AS_LOOP)
    } else {
        (LOOP, AS_RECURSION)
    };
    let procedure = area.take_left(area.width * 0.54, ui.gap());
    let text = language.fill(listing.text, &[&subject.choices(), &run.depths()]);
    paint_lines(
        ui.canvas,
        procedure,
        &text,
        &trace(&listing, run, language),
        Look::of(run.event()),
    );

    let switch = area.take_bottom(ui.button_height(), ui.gap());
    Button::new(ui.say(other), Action::ToggleRecursion).paint(ui, switch);
    let note = match plan.strategy {
        Strategy::BruteForce => Some(ONLY_AT_THE_END),
        Strategy::Backtracking => None,
        Strategy::ForwardChecking => Some(ALSO_AHEAD),
        Strategy::FewestFirst => Some(ALSO_REORDERED),
    };
    if let Some(note) = note {
        let place = area.take_bottom(area.height * 0.27, 0.0);
        Text::new(ui.near_or_far(15.0, 22.0), MUTED).paint_within(
            ui.canvas,
            language.say(note),
            place,
        );
    }
    let test = format!(
        "conflict(k):\n  {}",
        subject.test(language).replace('\n', "\n  ")
    );
    let height = procedure.height / 10.0 * test.lines().count() as f32;
    paint_lines(
        ui.canvas,
        area.take_top(height.min(area.height), 0.0),
        &test,
        &[],
        Look::of(run.event()),
    );
}

/// `ran` has the lines that ran, each with its outcome. The last is the running line.
fn paint_lines(canvas: &mut Canvas, area: Shape, text: &str, ran: &[(usize, String)], look: Look) {
    const TRIAL: f32 = 20.0;
    let indent = |line: &str| (line.len() - line.trim_start().len()) as f32 * 0.42;
    // The widest line, in line heights, with room for an outcome after it.
    let widths = text
        .lines()
        .map(|line| indent(line) + Text::new(TRIAL, INK).width(line.trim_start()) / TRIAL);
    let widest = widths.fold(0.0, f32::max) + if ran.is_empty() { 0.5 } else { 3.6 };
    let pitch = (area.height / text.lines().count() as f32).min(38.0);
    let size = (pitch * 0.92).min(area.width / widest);
    for (index, code) in text.lines().enumerate() {
        let y = area.top() + (index as f32 + 0.5) * pitch;
        let outcome = ran.iter().find(|(line, _)| *line == index);
        let (ink, outcome_ink) = if ran.last().is_some_and(|(line, _)| *line == index) {
            Shape::new(area.x, y, area.width, pitch, 6.0).paint(canvas, Fill::solid(look.color));
            (WHITE, WHITE)
        } else {
            (
                if outcome.is_some() || ran.is_empty() {
                    INK
                } else {
                    MUTED
                },
                look.color,
            )
        };
        Text::new(size, ink).paint_from(
            canvas,
            code.trim_start(),
            area.left() + (0.25 + indent(code)) * size,
            y,
        );
        if let Some((_, outcome)) = outcome {
            Text::new(size, outcome_ink).paint_to(canvas, outcome, area.right() - 0.25 * size, y);
        }
    }
}

fn trace(listing: &Listing, run: &Run, language: Language) -> Vec<(usize, String)> {
    let answer = |is_so| language.say(if is_so { YES } else { NO }).to_owned();
    let k_is = |k: u8| format!("k = {k}");
    let (event, depth) = (run.event(), run.depth());
    let mut trace = vec![(
        listing.enter,
        k_is(depth + u8::from(event == Event::Backtrack)),
    )];
    match event {
        Event::Start => return vec![(listing.start, k_is(1))],
        // Stopping at a number of solutions is no part of the procedure.
        Event::Done if run.is_stopped() => return Vec::new(),
        Event::Done => return vec![(listing.end, k_is(0))],
        Event::Backtrack => {
            trace.extend(listing.if_spent.map(|line| (line, answer(true))));
            trace.push((listing.backtrack, k_is(depth)));
            return trace;
        }
        Event::Place | Event::Conflict | Event::Solution => {}
    }
    trace.extend(
        run.path()
            .last()
            .map(|choice| (listing.next, choice.to_string())),
    );
    trace.extend(listing.if_spent.map(|line| (line, answer(false))));
    let test = listing.if_conflict;
    trace.push((test, answer(event == Event::Conflict)));
    match event {
        Event::Conflict => trace.push((test + 1, String::new())),
        _ if depth < run.depths() => {
            trace.extend([(test + 2, answer(true)), (test + 3, k_is(depth + 1))])
        }
        Event::Solution => trace.extend([
            (test + 2, answer(false)),
            (test + 4, Look::of(event).sign.into()),
        ]),
        _ => trace.push((test + 2, answer(false))),
    }
    trace
}
