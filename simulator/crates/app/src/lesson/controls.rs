//! The buttons and the bar: how they look, and what a click on them asks for.

use std::rc::Rc;

use backtrail_core::Buttons;
use backtrail_core::search::Event;
use backtrail_machine::Playing;

use super::moment::Moment;
use super::theme::{BLUE, GREEN, INK, Look, MUTED, RULE, WHITE};
use super::words;
use crate::command::Command;
use crate::language::Phrase;
use crate::live::Key;
use crate::paint::{Fill, Shape, Text};
use crate::ui::figures::outlined;
use crate::ui::{Role, Trigger, Ui};

const BAR: Shape = Shape::between(320.0, 638.0, 1060.0, 648.0, 5.0);
const ROW: Shape = Shape::between(8.0, 664.0, 1272.0, 712.0, 0.0);
/// More marks than this would merge into a line.
const MOST_MARKED_SOLUTIONS: usize = 100;

/// What a control or a key asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// A jump to this share of the search, from 0 to 1.
    Seek(f64),
    Guess(Event),
    TogglePredict,
    App(Command),
}

/// The keys that only the lesson view has.
pub fn action_of(key: Key) -> Option<Action> {
    Some(match key {
        Key::Char('m') => Action::TogglePredict,
        Key::Char('p') => Action::Guess(Event::Place),
        Key::Char('c') => Action::Guess(Event::Conflict),
        Key::Char('b') => Action::Guess(Event::Backtrack),
        Key::Home => Action::Seek(0.0),
        Key::End => Action::Seek(1.0),
        _ => return None,
    })
}

/// A label, the key that does the same, and what both do.
type Button = (Phrase, &'static str, Trigger<Action>);

fn on_offer(playing: Option<&Playing>, is_predicting: bool) -> Vec<Button> {
    use Action::{Guess, TogglePredict};
    use Trigger::{Hold, Tap};
    let back = (words::STEP_BACK, "←", Hold(Buttons::LEFT));
    let step = (words::STEP, "→", Hold(Buttons::RIGHT));
    let mut buttons = match playing {
        None => vec![
            (words::LEFT_KEY, "←", Hold(Buttons::LEFT)),
            (words::RIGHT_KEY, "→", Hold(Buttons::RIGHT)),
            (words::UP_KEY, "↑", Hold(Buttons::UP)),
            (words::DOWN_KEY, "↓", Hold(Buttons::DOWN)),
            (words::SELECT, "Enter", Hold(Buttons::SELECT)),
        ],
        Some(_) if is_predicting => vec![
            back,
            step,
            (words::PLACE, "P", Tap(Guess(Event::Place))),
            (words::CONFLICT, "C", Tap(Guess(Event::Conflict))),
            (words::BACKTRACK, "B", Tap(Guess(Event::Backtrack))),
            (words::STOP_PREDICTING, "M", Tap(TogglePredict)),
        ],
        Some(playing) => {
            let run = if playing.is_running {
                words::PAUSE
            } else {
                words::RUN
            };
            vec![
                back,
                step,
                (run, "Enter", Hold(Buttons::SELECT)),
                (words::SLOWER, "↓", Hold(Buttons::DOWN)),
                (words::FASTER, "↑", Hold(Buttons::UP)),
                (words::TO_BACKTRACK, "1", Hold(Buttons::ONE)),
                (words::TO_SOLUTION, "2", Hold(Buttons::TWO)),
                (words::PREDICT, "M", Tap(TogglePredict)),
            ]
        }
    };
    buttons.push((
        words::FULL_SCREEN,
        "F11",
        Tap(Action::App(Command::ToggleFullScreen)),
    ));
    buttons.push((words::LEAVE, "Esc", Hold(Buttons::BACK)));
    buttons
}

pub fn buttons(
    ui: &mut Ui<Action>,
    playing: Option<&Playing>,
    is_predicting: bool,
    pressed: Buttons,
) {
    let buttons = on_offer(playing, is_predicting);
    let pitch = ROW.width / buttons.len() as f32;
    for (index, (label, key, trigger)) in buttons.into_iter().enumerate() {
        let x = ROW.left() + (index as f32 + 0.5) * pitch;
        let shape = Shape::new(x, ROW.y, pitch - 8.0, ROW.height, 8.0);
        let (face, ink, hint) = match trigger {
            Trigger::Hold(button) if pressed.intersects(button) => (INK, WHITE, WHITE),
            Trigger::Tap(Action::Guess(event)) => (Look::of(event).color, WHITE, WHITE),
            _ => (WHITE, INK, MUTED),
        };
        outlined(ui.canvas, shape, 1.0, RULE, face);
        let label = ui.context.language.say(label);
        let style = Text::new(22.0, ink).fitted(label, shape.width - 8.0);
        style.paint(ui.canvas, label, shape.x, shape.y - 9.0);
        Text::new(16.0, hint).paint(ui.canvas, key, shape.x, shape.y + 12.0);
        ui.offer(shape, label, Role::Button, trigger);
    }
}

pub fn bar(ui: &mut Ui<Action>, moment: &Moment, playing: &Playing) {
    let canvas = &mut *ui.canvas;
    let Moment {
        timeline, language, ..
    } = *moment;
    let x_of = |step| BAR.left() + BAR.width * step as f32 / timeline.length().max(1) as f32;
    let x = x_of(moment.step);
    BAR.paint(canvas, Fill::solid(RULE));
    Shape::between(BAR.left(), BAR.top(), x, BAR.bottom(), BAR.radius)
        .paint(canvas, Fill::solid(BLUE));
    if timeline.solutions().len() <= MOST_MARKED_SOLUTIONS {
        for solution in timeline.solutions() {
            Shape::new(x_of(solution.step), BAR.y, 3.0, 20.0, 1.5)
                .paint(canvas, Fill::solid(GREEN));
        }
    }
    outlined(canvas, Shape::circle(x, BAR.y, 12.0), 4.0, BLUE, WHITE);

    let style = Text::new(22.0, INK);
    let total = language.number(timeline.length()) + if timeline.is_complete() { "" } else { "+" };
    let position = language.fill(words::STEP_OF, &[&language.number(moment.step), &total]);
    style
        .fitted(&position, BAR.left() - 32.0)
        .paint_from(canvas, &position, 14.0, BAR.y);
    let state = language.say(if playing.is_running {
        words::RUNNING
    } else {
        words::PAUSED
    });
    let pace = match playing.delay_ms {
        0 => format!("{state} · {}", language.say(words::TURBO)),
        delay => format!("{state} · {delay} ms"),
    };
    style.paint_to(canvas, &pace, 1266.0, BAR.y);

    let track = canvas.to_pixel(BAR.left(), 0.0).x..canvas.to_pixel(BAR.right(), 0.0).x;
    let role = Role::Slider((100.0 * (x - BAR.left()) / BAR.width) as u8);
    ui.offer(
        BAR.grown(13.0),
        position,
        role,
        Trigger::Drag(track, Rc::new(Action::Seek)),
    );
}
