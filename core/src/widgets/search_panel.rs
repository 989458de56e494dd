//! The panel beside a search: what the last step did, the counters, and the speed.

use super::playback::Playback;
use super::{FOOTER_Y, chessboard};
use crate::gfx::{Canvas, text, text_for};
use crate::input::Keypad;
use crate::search::{Event, Stepper};
use crate::settings::Settings;
use crate::subject::Subject;

pub(crate) const PANEL_X: u8 = chessboard::RIGHT + 1;
const STATUS_Y: u8 = 16;
const COUNTERS_Y: u8 = 38;

/// Leaves the pen where the problem tells of a placement, conflict, backtrack or solution, and
/// returns the event.
#[inline(never)]
pub(crate) fn draw(
    canvas: &mut Canvas,
    stepper: &Stepper<Subject>,
    playback: &Playback,
    settings: &Settings,
    keypad: Keypad,
) -> Event {
    let (event, counters) = (playback.event(stepper), stepper.counters());
    let heading = text_for!(event, {
        Event::Start => "READY",
        Event::Place => "PLACED",
        Event::Conflict => "CONFLICT",
        Event::Backtrack => "BACKTRACK",
        Event::Solution => "SOLUTION",
        Event::Done => "THE END",
    });
    canvas.banner(PANEL_X, 7, heading);
    if event != Event::Start {
        // Eight digits and more leave no room for the whole words.
        let labels = text!("TRIES ", "\nBACKS ", "\nFOUND ", "TR ", "\nBK ", "\nFD ");
        let labels = labels.nth(if counters.tries > 9_999_999 { 3 } else { 0 });
        canvas
            .print(PANEL_X, COUNTERS_Y, labels)
            .number(counters.tries);
        canvas.write(labels.nth(1)).number(counters.backtracks);
        canvas.write(labels.nth(2)).number(counters.solutions);
        if playback.goal() != 0 {
            canvas.write(text!("/%").with([playback.goal()]));
        }
    }
    canvas.at(PANEL_X, FOOTER_Y);
    if event == Event::Done {
        canvas.write(text!("BACK: LEAVE"));
    } else {
        playback.write_state(canvas, settings);
    }

    canvas.at(PANEL_X, STATUS_Y);
    if event == Event::Start && keypad.has_six_keys() {
        canvas.write(text!("SELECT: RUN", "ANY KEY: RUN").nth(settings.by_timer.into()));
        canvas.write(text!(
            "\n< >: STEP\n^v: SPEED\nHOLD BACK AND\n^: BACKTRACK\nv: SOLUTION"
        ));
    } else if event == Event::Start {
        canvas.write(text!("PRESS A KEY:", "ANY KEY: RUN").nth(settings.by_timer.into()));
        canvas.write(text!(
            "\n< >: STEP\nSELECT: RUN\n^v: SPEED\n1: BACKTRACK\n2: SOLUTION"
        ));
    } else if event == Event::Done {
        canvas
            .number(counters.solutions)
            .write(text!(" FOUND\nIN "))
            .number(counters.tries);
        canvas.write(text!(" TRIES", "\nTRIES").nth((counters.tries > 99_999).into()));
    }
    event
}
