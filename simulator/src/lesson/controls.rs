//! The buttons and the bar: how they look, and what a click on them asks for.

use backtrail_core::Buttons;
use backtrail_core::search::Event;

use super::figures::outlined;
use super::moment::Moment;
use super::theme::{BLUE, GREEN, INK, Look, MUTED, RULE, WHITE};
use super::words::{self, Language, Phrase};
use crate::paint::{Canvas, Fill, Shape, Text};
use backtrail_machine::Playing;

const BAR: Shape = Shape::between(320.0, 638.0, 1060.0, 648.0, 5.0);
const ROW: Shape = Shape::between(8.0, 664.0, 1272.0, 712.0, 0.0);
/// More marks than this would merge into a line.
const MOST_MARKED_SOLUTIONS: usize = 100;

/// What a click or a key asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Press(Buttons),
    /// A jump to this share of the search, from 0 to 1.
    Seek(f64),
    Guess(Event),
    TogglePredict,
    ToggleFullScreen,
}

/// A label, the key that does the same, and what both do.
type Button = (Phrase, &'static str, Action);

/// The buttons that are on offer.
pub struct Controls {
    buttons: Vec<Button>,
    has_bar: bool,
}

impl Controls {
    pub fn new(playing: Option<&Playing>, is_predicting: bool) -> Self {
        use Action::{Guess, Press, ToggleFullScreen, TogglePredict};
        let back = (words::STEP_BACK, "←", Press(Buttons::LEFT));
        let step = (words::STEP, "→", Press(Buttons::RIGHT));
        let mut buttons = match playing {
            None => vec![
                (words::LEFT_KEY, "←", Press(Buttons::LEFT)),
                (words::RIGHT_KEY, "→", Press(Buttons::RIGHT)),
                (words::UP_KEY, "↑", Press(Buttons::UP)),
                (words::DOWN_KEY, "↓", Press(Buttons::DOWN)),
                (words::SELECT, "Enter", Press(Buttons::SELECT)),
            ],
            Some(_) if is_predicting => vec![
                back,
                step,
                (words::PLACE, "P", Guess(Event::Place)),
                (words::CONFLICT, "C", Guess(Event::Conflict)),
                (words::BACKTRACK, "B", Guess(Event::Backtrack)),
                (words::STOP_PREDICTING, "M", TogglePredict),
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
                    (run, "Enter", Press(Buttons::SELECT)),
                    (words::SLOWER, "↓", Press(Buttons::DOWN)),
                    (words::FASTER, "↑", Press(Buttons::UP)),
                    (words::TO_BACKTRACK, "1", Press(Buttons::ONE)),
                    (words::TO_SOLUTION, "2", Press(Buttons::TWO)),
                    (words::PREDICT, "M", TogglePredict),
                ]
            }
        };
        buttons.push((words::FULL_SCREEN, "F11", ToggleFullScreen));
        buttons.push((words::LEAVE, "Esc", Press(Buttons::BACK)));
        Self {
            buttons,
            has_bar: playing.is_some(),
        }
    }

    pub fn action_at(&self, x: f32, y: f32) -> Option<Action> {
        if self.has_bar && BAR.grown(13.0).contains(x, y) {
            return Some(seek_to(x));
        }
        let hit = self.placed().find(|(shape, _)| shape.contains(x, y));
        hit.map(|(_, (.., action))| action)
    }

    pub fn paint(&self, canvas: &mut Canvas, language: Language, pressed: Buttons) {
        for (shape, (label, key, action)) in self.placed() {
            let (face, ink, hint) = match action {
                Action::Press(button) if pressed.intersects(button) => (INK, WHITE, WHITE),
                Action::Guess(event) => (Look::of(event).color, WHITE, WHITE),
                _ => (WHITE, INK, MUTED),
            };
            outlined(canvas, shape, 1.0, RULE, face);
            let label = language.say(label);
            let style = Text::new(22.0, ink).fitted(label, shape.width - 8.0);
            style.paint(canvas, label, shape.x, shape.y - 9.0);
            Text::new(16.0, hint).paint(canvas, key, shape.x, shape.y + 12.0);
        }
    }

    fn placed(&self) -> impl Iterator<Item = (Shape, Button)> {
        let pitch = ROW.width / self.buttons.len() as f32;
        self.buttons
            .iter()
            .enumerate()
            .map(move |(index, &button)| {
                let x = ROW.left() + (index as f32 + 0.5) * pitch;
                (Shape::new(x, ROW.y, pitch - 8.0, ROW.height, 8.0), button)
            })
    }
}

/// The jump that the bar asks for when held at `x`.
pub fn seek_to(x: f32) -> Action {
    Action::Seek(((x - BAR.left()) / BAR.width).clamp(0.0, 1.0).into())
}

pub fn paint_bar(canvas: &mut Canvas, moment: &Moment, playing: &Playing) {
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
}
