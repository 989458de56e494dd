//! The choice of problem, size, strategy and number of solutions.

use crate::language::{Language, Phrase, phrases};
use crate::lesson::action::Action;
use crate::lesson::panels::board;
use crate::lesson::search::{Plan, Strategy};
use crate::lesson::subject::Position;
use crate::lesson::subjects::KINDS;
use crate::lesson::vector::Vector;
use crate::options::Options;
use crate::paint::{Fill, Shape, Text};
use crate::ui::theme::{INK, MUTED, WHITE};
use crate::ui::{Button, Form, Ui, row};

/// After so many solutions, the next notch is all of them.
const MOST_SOLUTIONS: u64 = 9;

phrases! {
    PROBLEM: "Problem", "Problema";
    STRATEGY: "Strategy", "Strategia";
    SIZE: "Size and solutions", "Mărime și soluții";
    ALL: "All solutions", "Toate soluțiile";
    FIRST: "Stop at solution {}", "Oprire la soluția {}";
    LESS: "Less: {}", "Mai puțin: {}";
    MORE: "More: {}", "Mai mult: {}";
    IN_ORDER: "The grey ones need levels that can be filled in any order.", "Cele gri cer niveluri care se pot completa în orice ordine.";
    DONE: "Done", "Gata";
}

/// A label, and the plans that its minus and its plus lead to.
type Dial = (String, Option<Plan>, Option<Plan>);

/// A problem of the `earlier` ones comes back as it was left.
pub fn paint(ui: &mut Ui<Action>, plan: &Plan, earlier: &[Options]) {
    let (gap, language) = (ui.gap(), ui.context.language);
    let mut area = ui.area.grown(-2.0 * gap).at_most(1200.0, 690.0);
    if ui.form == Form::Wide {
        preview(ui, area.take_left(440.0, 4.0 * gap), plan);
    }
    let done = area.take_bottom(ui.button_height(), gap);
    let is_low = ui.form == Form::Sideways;

    let present = plan.subject.options().subject;
    let problems = KINDS.iter().map(|kind| {
        let left = earlier.iter().find(|left| left.subject == kind.id).cloned();
        let other = plan
            .moved_to(left.unwrap_or(Options::of(kind.id)))
            .ok()
            .filter(|_| kind.id != present);
        Button::new(
            language.say(kind.name),
            Action::Search(other.unwrap_or(plan.clone())),
        )
        .toggle(kind.id == present)
    });
    section(
        ui,
        &mut area,
        PROBLEM,
        if is_low { KINDS.len() } else { 3 },
        problems.collect(),
    );

    let strategies = Strategy::ALL.map(|strategy| {
        let button = Button::new(
            language.say(strategy.words().0),
            Action::Search(Plan {
                strategy,
                ..plan.clone()
            }),
        );
        button
            .toggle(strategy == plan.strategy)
            .enabled(strategy.suits(&*plan.subject))
    });
    section(
        ui,
        &mut area,
        STRATEGY,
        if is_low { 4 } else { 2 },
        strategies.into(),
    );

    heading(ui, &mut area, SIZE);
    let dials = dials(ui, plan);
    let places: Vec<_> = if is_low {
        area.take_top(ui.button_height(), 0.0)
            .columns(dials.len(), 2.0 * gap)
            .collect()
    } else {
        dials
            .iter()
            .map(|_| area.take_top(ui.button_height(), gap))
            .collect()
    };
    dials
        .into_iter()
        .zip(places)
        .for_each(|(dial, place)| paint_dial(ui, place, dial));
    if ui.form != Form::Wide && area.height >= 36.0 {
        Text::new(18.0, INK).paint_within(ui.canvas, &description(plan, language), area);
    }
    Button::new(ui.say(DONE), Action::Close)
        .key("Enter")
        .primary()
        .paint(ui, done);
}

fn preview(ui: &mut Ui<Action>, mut area: Shape, plan: &Plan) {
    let (subject, language) = (&*plan.subject, ui.context.language);
    let picture = area.take_top(area.width, ui.gap());
    picture.rounded(10.0).paint(ui.canvas, Fill::solid(WHITE));
    board::paint(
        ui.canvas,
        picture,
        subject,
        &Position::of(Vector::empty(subject.levels()), language),
    );
    let words = format!(
        "{}\n{}",
        description(plan, language),
        subject.meaning(language)
    );
    Text::new(26.0, INK).paint_within(ui.canvas, &words, area);
}

fn description(plan: &Plan, language: Language) -> String {
    let ((name, about), subject) = (plan.strategy.words(), &plan.subject);
    let limit = if subject.takes_any_order() {
        ""
    } else {
        language.say(IN_ORDER)
    };
    format!(
        "{}\n{}: {} {limit}",
        subject.task(language),
        language.say(name),
        language.say(about)
    )
}

/// On a short screen, the buttons need the room more.
fn heading(ui: &mut Ui<Action>, area: &mut Shape, name: Phrase) {
    if ui.form != Form::Upright || ui.area.height >= 530.0 {
        let place = area.take_top(ui.near_or_far(24.0, 38.0), 0.0);
        Text::new(ui.near_or_far(17.0, 24.0), MUTED).paint_from(
            ui.canvas,
            ui.context.language.say(name),
            place.left(),
            place.y,
        );
    }
}

fn section(
    ui: &mut Ui<Action>,
    area: &mut Shape,
    name: Phrase,
    across: usize,
    mut buttons: Vec<Button<Action>>,
) {
    heading(ui, area, name);
    while !buttons.is_empty() {
        let place = area.take_top(ui.button_height(), ui.gap());
        row(ui, place, buttons.drain(..across.min(buttons.len())));
    }
}

fn dials(ui: &Ui<Action>, plan: &Plan) -> Vec<Dial> {
    let language = ui.context.language;
    let moved = |options: Option<Options>| plan.moved_to(options?).ok();
    let knobs = plan
        .subject
        .knobs(language)
        .into_iter()
        .map(|knob| (knob.label, moved(knob.less), moved(knob.more)));
    let with = |first| Plan {
        first,
        ..plan.clone()
    };
    let solutions = match plan.first {
        None => (
            language.say(ALL).into(),
            Some(with(Some(MOST_SOLUTIONS))),
            Some(with(Some(1))),
        ),
        Some(first) => (
            language.fill(FIRST, &[&first]),
            Some(with(Some(first - 1).filter(|&fewer| fewer > 0))),
            Some(with(Some(first + 1).filter(|&more| more <= MOST_SOLUTIONS))),
        ),
    };
    knobs.chain([solutions]).collect()
}

fn paint_dial(ui: &mut Ui<Action>, mut area: Shape, (label, less, more): Dial) {
    let (language, width) = (
        ui.context.language,
        (area.width * 0.2).max(ui.button_height()),
    );
    area.rounded(8.0).paint(ui.canvas, Fill::solid(WHITE));
    for (sign, name, plan, place) in [
        ("−", LESS, less, area.take_left(width, 2.0)),
        ("+", MORE, more, area.take_right(width, 2.0)),
    ] {
        let is_enabled = plan.is_some();
        let button = Button::new(sign, plan.map_or(Action::Close, Action::Search));
        button
            .named(language.fill(name, &[&label]))
            .enabled(is_enabled)
            .paint(ui, place);
    }
    Text::new(ui.near_or_far(19.0, 28.0), INK).paint_centred(ui.canvas, &label, area);
}
