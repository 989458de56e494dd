//! The procedure, with the running line marked and the values that led to it, and the problem's
//! own test beside it.

use backtrail_core::search::Event;
use backtrail_problems::{Plan, Run, Strategy};
use backtrail_ui::theme::{INK, MUTED, WHITE};
use backtrail_ui::{Canvas, Fill, Shape, Text};
use backtrail_words::{Language, Message, msg};
use embedded_graphics::pixelcolor::Rgb888;

use crate::command::{Button, Pass};
use crate::lesson::action::Action;
use crate::lesson::step_style::StepStyle;

/// Where each thing that a step can do stands in a listing, counted from 0.
struct Listing {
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
    start: 0,
    enter: 1,
    next: 2,
    if_spent: Some(3),
    backtrack: 4,
    if_conflict: 5,
    end: 1,
};
const RECURSION: Listing = Listing {
    start: 9,
    enter: 0,
    next: 1,
    if_spent: None,
    backtrack: 7,
    if_conflict: 2,
    end: 7,
};

pub fn paint(pass: &mut Pass, mut area: Shape, plan: &Plan, run: &Run, is_recursive: bool) {
    let (language, rules) = (pass.context.language, plan.rules());
    let text = procedure(plan, is_recursive);
    let (listing, other) = if is_recursive {
        (RECURSION, msg!("code-as-loop"))
    } else {
        (LOOP, msg!("code-as-recursion"))
    };
    let procedure = area.take_left(area.width * 0.54, pass.gap());
    let color = StepStyle::of(run.event()).color;
    paint_lines(
        pass.canvas,
        procedure,
        &pass.say(text),
        &trace(&listing, plan, run, language),
        color,
    );

    let switch = area.take_bottom(pass.button_height(), pass.gap());
    Button::new(other, Action::ToggleRecursion).paint(pass, switch);
    let note = match plan.strategy {
        Strategy::BruteForce => Some(msg!("code-only-at-the-end")),
        Strategy::Backtracking => None,
        Strategy::ForwardChecking => Some(msg!("code-also-ahead")),
        Strategy::FewestFirst => Some(msg!("code-also-reordered")),
    };
    let passed_over = (!plan.given.is_empty()).then_some(msg!("code-passes-over"));
    if note.is_some() || passed_over.is_some() {
        let note = Message::from(passed_over).then(note);
        let place = area.take_bottom(area.height * 0.27, 0.0);
        Text::new(pass.near_or_far(15.0, 22.0), MUTED).paint_within(
            pass.canvas,
            &pass.say(note),
            place,
        );
    }
    let test = format!(
        "conflict(k):\n  {}",
        pass.say(rules.test()).replace('\n', "\n  ")
    );
    let height = procedure.height / 10.0 * test.lines().count() as f32;
    paint_lines(
        pass.canvas,
        area.take_top(height.min(area.height), 0.0),
        &test,
        &[],
        color,
    );
}

/// Labels and the values of a text need not count from 1, and a text's solutions may be short.
fn procedure(plan: &Plan, is_recursive: bool) -> Message {
    let rules = plan.rules();
    let (choices, levels) = (rules.choices(), plan.given.unfilled().last().unwrap_or(0));
    let short = (rules.shortest() < rules.levels()).then_some(msg!("code-short-solution"));
    let descent = |descent: Message| Message::join([Message::from(short.clone()), descent], ";  ");
    let has_labels = rules.label(1, 1) != rules.value(1, 1).into();
    match (plan.own().is_some() || has_labels, is_recursive) {
        (false, false) => msg!("code-loop", choices, levels),
        (false, true) => msg!("code-recursion", choices, levels),
        (true, false) => msg!(
            "code-values-loop",
            levels,
            descent = descent("k ← k + 1".into())
        ),
        (true, true) => msg!(
            "code-values-recursion",
            levels,
            descent = descent(msg!("code-search-on"))
        ),
    }
}

/// `ran` has the lines that ran, each with its outcome. The last is the running line.
fn paint_lines(
    canvas: &mut Canvas,
    area: Shape,
    text: &str,
    ran: &[(usize, String)],
    color: Rgb888,
) {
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
            Shape::new(area.x, y, area.width, pitch, 6.0).paint(canvas, Fill::solid(color));
            (WHITE, WHITE)
        } else {
            (
                if outcome.is_some() || ran.is_empty() {
                    INK
                } else {
                    MUTED
                },
                color,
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

fn trace(listing: &Listing, plan: &Plan, run: &Run, language: Language) -> Vec<(usize, String)> {
    let answer = |is_so| {
        language.say(if is_so {
            msg!("code-yes")
        } else {
            msg!("code-no")
        })
    };
    let k_is = |depth: u8| format!("k = {}", if depth == 0 { 0 } else { run.level_at(depth) });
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
    let value = |&choice| language.say(plan.rules().label(run.level_at(depth), choice));
    trace.extend(
        run.path()
            .last()
            .map(|choice| (listing.next, value(choice))),
    );
    trace.extend(listing.if_spent.map(|line| (line, answer(false))));
    let test = listing.if_conflict;
    let is_untested = plan.strategy == Strategy::BruteForce && depth < run.depths();
    let outcome = if is_untested {
        language.say(msg!("code-not-yet"))
    } else {
        answer(event == Event::Conflict)
    };
    trace.push((test, outcome));
    match event {
        Event::Conflict => trace.push((test + 1, String::new())),
        Event::Solution if depth < run.depths() => trace.extend([
            (test + 2, answer(true)),
            (test + 3, StepStyle::of(event).sign.into()),
        ]),
        _ if depth < run.depths() => {
            trace.extend([(test + 2, answer(true)), (test + 3, k_is(depth + 1))])
        }
        Event::Solution => trace.extend([
            (test + 2, answer(false)),
            (test + 4, StepStyle::of(event).sign.into()),
        ]),
        _ => trace.push((test + 2, answer(false))),
    }
    trace
}

#[cfg(test)]
mod tests {
    use backtrail_problems::Options;

    use super::*;

    fn outcomes(address: &str, steps: usize) -> Vec<String> {
        let plan = Plan::read(Options::from_address(address)).unwrap();
        let mut run = Run::new(&plan);
        (0..steps).for_each(|_| _ = run.forward());
        let trace = trace(&LOOP, &plan, &run, Language::ENGLISH);
        trace.into_iter().map(|(_, outcome)| outcome).collect()
    }

    #[test]
    fn k_is_the_level_that_is_being_filled() {
        assert_eq!(outcomes("queens?n=6&given=1,3,5", 0), ["k = 4"]);
        assert_eq!(
            outcomes("queens?n=6&given=1,3,5", 2),
            ["k = 4", "2", "no", "no", "yes", "k = 5"]
        );
    }

    #[test]
    fn brute_force_does_not_deny_a_conflict_that_it_has_not_looked_for() {
        assert_eq!(outcomes("queens?strategy=brute-force", 2)[3], "not yet");
    }
}
