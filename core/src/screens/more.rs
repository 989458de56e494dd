//! The More menu and its small pages.

use super::list::{self, TOP};
use super::{Screen, self_test};
use crate::Contrast;
use crate::gfx::{Canvas, text};
use crate::input::Key;
use crate::settings::Settings;

pub(crate) const ENTRIES: u8 = 4;

pub(crate) fn choice(cursor: u8) -> Screen {
    match cursor {
        0 => Screen::OwnPuzzle,
        1 => Screen::BestTimes,
        2 => Screen::Contrast,
        _ => Screen::Help,
    }
}

pub(crate) fn draw(canvas: &mut Canvas, cursor: u8) {
    list::draw_page(
        canvas,
        text!(
            "MORE",
            "BACK: MENU",
            "OWN PUZZLE\nBEST TIMES\nCONTRAST\nHELP"
        ),
    );
    list::draw_cursor(canvas, cursor);
}

pub(crate) fn draw_best_times(canvas: &mut Canvas, settings: &Settings) {
    list::draw_page(
        canvas,
        text!(
            "BEST TIMES",
            "ONLY WITH NO HINT OR WATCH",
            "EASY\nMEDIUM\nHARD"
        ),
    );
    canvas.at(50, TOP);
    for &seconds in &settings.best_times {
        if seconds == 0 {
            canvas.write(text!("-"));
        } else {
            canvas.time(seconds);
        }
        canvas.write(text!("\n"));
    }
}

/// Stops at the ends, where wrapping would turn a dark screen blank.
pub(crate) fn adjusted(contrast: Contrast, key: Key) -> Contrast {
    let level = list::turned(contrast.level(), Contrast::LEVELS, key);
    if level.abs_diff(contrast.level()) == 1 {
        Contrast::new(level)
    } else {
        contrast
    }
}

pub(crate) fn draw_contrast(canvas: &mut Canvas, contrast: Contrast) {
    list::draw_page(
        canvas,
        text!("CONTRAST", "BACK: DONE", "< PALER     > DARKER"),
    );
    self_test::draw_contrast(canvas, contrast);
}

pub(crate) fn draw_help(canvas: &mut Canvas) {
    let page = text!(
        "A DIGIT IS A SUM OF KEYS",
        "OR: SELECT, ^v TO DIAL, SELECT",
        "HOLD THEM TOGETHER, THEN LET GO.\n\n3 = 1+2     5 = 1+4     6 = 2+4\n7 = 1+2+4     9 = 1+8\nALL FOUR KEYS ERASE.",
    );
    list::draw_page(canvas, page);
}
