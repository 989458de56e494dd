//! The buttons and the bar under the lesson.

use std::rc::Rc;

use backtrail_core::search::Event;

use crate::language::phrases;
use crate::lesson::action::{Action, Sheet};
use crate::lesson::look::Look;
use crate::lesson::narration::try_name;
use crate::lesson::quiz::Quiz;
use crate::lesson::search::{Plan, Player};
use crate::lesson::state::{Lesson, Mode};
use crate::lesson::turn::Turn;
use crate::paint::{Fill, Shape, Text};
use crate::ui::figures::outlined;
use crate::ui::theme::{BLUE, GREEN, INK, RULE, WHITE};
use crate::ui::{Button, Form, Role, Trigger, Ui, row};

/// More marks than this would merge into a line.
const MOST_MARKED_SOLUTIONS: usize = 100;
/// So many buttons of a pad fit across a phone.
const MOST_IN_A_ROW: usize = 5;

phrases! {
    BACK: "Back", "Înapoi";
    STEP: "Step", "Pas";
    RUN: "Run", "Pornește";
    PAUSE: "Pause", "Pauză";
    GO_ON: "Go on", "Continuă";
    AGAIN: "Start again", "De la capăt";
    YOUR_TURN: "Your turn", "Rândul tău";
    PREDICT: "Predict", "Prezice";
    STOP_PREDICTING: "Stop predicting", "Fără preziceri";
    MORE: "More", "Mai mult";
    TAKE_BACK: "Take back", "Anulează";
    FINISH: "Finish from here", "Termină de aici";
    WATCH: "Watch", "Privește";
    STEP_OF: "Step {} of {}", "Pasul {} din {}";
    POSITION: "Position in the search", "Poziția în căutare";
}

/// Whether choices are made with buttons, since the picture has no spot for them.
pub fn has_pad(plan: &Plan, turn: &Turn) -> bool {
    turn.level().is_some()
        && plan
            .subject
            .spots(&turn.x)
            .iter()
            .all(|spot| spot.choice.is_none())
}

/// How many rows the controls take on a phone.
pub fn rows(lesson: &Lesson) -> usize {
    match &lesson.mode {
        Mode::Turn(turn) if has_pad(lesson.plan(), turn) => {
            1 + usize::from(lesson.plan().subject.choices()).div_ceil(MOST_IN_A_ROW)
        }
        Mode::Turn(_) => 1,
        Mode::Watch | Mode::Predict(_) => 2,
    }
}

pub fn paint(ui: &mut Ui<Action>, mut area: Shape, lesson: &Lesson) {
    let (main, aside) = match &lesson.mode {
        Mode::Watch => watching(ui, &lesson.player),
        Mode::Predict(_) => predicting(ui, &lesson.player),
        Mode::Turn(turn) => (choosing(ui, turn), Vec::new()),
    };
    let needs = |buttons: &[Button<Action>]| {
        buttons
            .iter()
            .map(|button| button.width(ui) + ui.gap())
            .sum::<f32>()
    };
    let (main_width, aside_width) = (needs(&main), needs(&aside));
    let main_place = match ui.form {
        Form::Wide if rows(lesson) == 1 => area.at_most(720.0, f32::MAX),
        Form::Wide => area.take_left(main_width.max(440.0), ui.gap()),
        Form::Upright | Form::Sideways => area.take_bottom(ui.button_height(), ui.gap()),
    };
    row(ui, main_place, main);
    let aside_place = area.take_right(aside_width, 0.0);
    match &lesson.mode {
        Mode::Turn(turn) if has_pad(lesson.plan(), turn) => pad(ui, area, lesson.plan(), turn),
        Mode::Turn(_) => {}
        Mode::Watch | Mode::Predict(_) => bar(ui, area, &lesson.player),
    }
    row(ui, aside_place, aside);
}

type Buttons = Vec<Button<Action>>;

fn back(ui: &Ui<Action>, player: &Player) -> Button<Action> {
    Button::new(ui.say(BACK), Action::Back)
        .key("←")
        .enabled(player.run().step() > 0)
}

/// The one obvious thing to do.
fn onward(ui: &Ui<Action>, player: &Player) -> Button<Action> {
    let button = match player.run().event() {
        Event::Done if player.run().is_stopped() => Button::new(ui.say(GO_ON), Action::GoOn),
        Event::Done => Button::new(ui.say(AGAIN), Action::StartAgain),
        _ => Button::new(ui.say(STEP), Action::Forward).key("→"),
    };
    button.primary()
}

fn watching(ui: &Ui<Action>, player: &Player) -> (Buttons, Buttons) {
    let run = Button::new(
        ui.say(if player.is_paused() { RUN } else { PAUSE }),
        Action::RunOrPause,
    );
    let run = run
        .key("Enter")
        .enabled(player.run().event() != Event::Done);
    let mut aside = vec![Button::new(ui.say(YOUR_TURN), Action::ToggleTurn).key("T")];
    if ui.form == Form::Wide {
        aside.push(Button::new(ui.say(PREDICT), Action::TogglePredict).key("M"));
    }
    aside.push(Button::new(ui.say(MORE), Action::Open(Sheet::More)));
    (vec![back(ui, player), onward(ui, player), run], aside)
}

fn predicting(ui: &Ui<Action>, player: &Player) -> (Buttons, Buttons) {
    let mut main = vec![back(ui, player)];
    if Quiz::has_question(player.run()) {
        for (event, key) in [
            (Event::Place, "P"),
            (Event::Conflict, "C"),
            (Event::Backtrack, "B"),
        ] {
            let look = Look::of(event);
            main.push(
                Button::new(ui.say(look.name), Action::Guess(event))
                    .key(key)
                    .filled(look.color),
            );
        }
    } else {
        main.push(onward(ui, player));
    }
    (
        main,
        vec![Button::new(ui.say(STOP_PREDICTING), Action::TogglePredict).key("M")],
    )
}

fn choosing(ui: &Ui<Action>, turn: &Turn) -> Buttons {
    vec![
        Button::new(ui.say(TAKE_BACK), Action::TakeBack)
            .key("Backspace")
            .enabled(turn.can_take_back()),
        Button::new(ui.say(FINISH), Action::Finish)
            .key("Enter")
            .enabled(!turn.is_solved()),
        Button::new(ui.say(WATCH), Action::ToggleTurn).key("T"),
    ]
}

fn pad(ui: &mut Ui<Action>, area: Shape, plan: &Plan, turn: &Turn) {
    let (subject, language) = (&*plan.subject, ui.context.language);
    let Some(level) = turn.level() else { return };
    let choices: Vec<u8> = (1..=subject.choices()).collect();
    let rows = choices.chunks(if ui.form == Form::Wide {
        choices.len()
    } else {
        MOST_IN_A_ROW
    });
    for (place, choices) in area.rows(rows.len(), ui.gap()).zip(rows) {
        let button = |&choice: &u8| {
            let button = Button::new(
                subject.choice_label(choice, language),
                Action::Choose(level, choice),
            );
            button
                .named(try_name(subject, level, choice, language))
                .filled(Look::OWN.color)
        };
        row(ui, place, choices.iter().map(button));
    }
}

fn bar(ui: &mut Ui<Action>, area: Shape, player: &Player) {
    let (timeline, step, language) = (player.timeline(), player.run().step(), ui.context.language);
    let knob = ui.near_or_far(9.0, 12.0);
    let track = Shape::new(
        area.x,
        area.bottom() - knob - 2.0,
        area.width - 2.0 * knob - 2.0 * ui.gap(),
        knob * 0.8,
        knob * 0.4,
    );
    let share_of = |step| step as f32 / timeline.length().max(1) as f32;
    let x_of = |step| track.left() + track.width * share_of(step);
    track.paint(ui.canvas, Fill::solid(RULE));
    { track }
        .take_left(x_of(step) - track.left(), 0.0)
        .paint(ui.canvas, Fill::solid(BLUE));
    if timeline.solutions().len() <= MOST_MARKED_SOLUTIONS {
        for solution in timeline.solutions() {
            Shape::new(x_of(solution.step), track.y, 3.0, knob * 1.7, 1.5)
                .paint(ui.canvas, Fill::solid(GREEN));
        }
    }
    outlined(
        ui.canvas,
        Shape::circle(x_of(step), track.y, knob),
        knob / 3.0,
        BLUE,
        WHITE,
    );

    let total = language.number(timeline.length()) + if timeline.is_complete() { "" } else { "+" };
    let position = language.fill(STEP_OF, &[&language.number(step), &total]);
    let style = Text::new(ui.near_or_far(16.0, 22.0), INK).fitted(&position, area.width - 8.0);
    style.paint(ui.canvas, &position, area.x, area.top() + knob);
    let pixels = ui.canvas.to_pixel(track.left(), 0.0).x..ui.canvas.to_pixel(track.right(), 0.0).x;
    let role = Role::Slider((100.0 * share_of(step)) as u8);
    ui.offer(
        area,
        format!("{}: {position}", ui.say(POSITION)),
        role,
        Trigger::Drag(pixels, Rc::new(Action::Seek)),
    );
}
