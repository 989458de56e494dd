//! A puzzle from elsewhere: typing it in, its menu, and its check.

use super::board::{self, Digits, PANEL_X};
use super::editor::Editor;
use super::list;
use crate::gfx::{Canvas, text};
use crate::leds::Signal;
use crate::sudoku::{Checker, Grid, Verdict};

pub(crate) const ENTRIES: u8 = 3;

pub(crate) enum Choice {
    Check,
    Clear,
    Menu,
}

pub(crate) fn choice(cursor: u8) -> Choice {
    match cursor {
        0 => Choice::Check,
        1 => Choice::Clear,
        _ => Choice::Menu,
    }
}

#[inline(never)]
fn draw_draft(canvas: &mut Canvas, draft: &Grid) {
    board::draw(canvas, draft, Digits::Bold);
    canvas
        .with(draft.filled(), 0, 0)
        .print(PANEL_X, 1, text!("OWN PUZZLE\nCLUES: %"));
}

pub(crate) fn draw_typing(canvas: &mut Canvas, draft: &Grid, editor: &Editor, signal: &Signal) {
    draw_draft(canvas, draft);
    if editor.draw(canvas, signal) {
        canvas.print(PANEL_X, 44, text!("FOR A BLANK,\nPRESS ALL FOUR"));
    }
}

pub(crate) fn draw_menu(canvas: &mut Canvas, cursor: u8) {
    list::draw_page(
        canvas,
        text!("OWN PUZZLE", "BACK: GO ON TYPING", "CHECK\nCLEAR\nMENU"),
    );
    list::draw_cursor(canvas, cursor);
}

pub(crate) fn draw_check(canvas: &mut Canvas, draft: &Grid, checker: &Checker) {
    draw_draft(canvas, draft);
    let panel = match checker.verdict() {
        None => text!("CHECKING", "BACK: CANCEL", "GUESSES: "),
        Some(Verdict::NoSolution) => text!("NO SOLUTION", "BACK: EDIT", "IS A CLUE WRONG?"),
        Some(Verdict::Several) => text!(
            "NOT UNIQUE",
            "BACK: EDIT",
            "IT HAS SEVERAL\nSOLUTIONS. IS A\nCLUE MISSING?"
        ),
        Some(Verdict::Unknown) => text!(
            "CANNOT TELL",
            "BACK: EDIT",
            "IT WOULD TAKE\nTOO LONG. IS A\nCLUE MISSING?"
        ),
        Some(Verdict::Unique(level)) => {
            canvas.with_word(board::level_name(level));
            text!("$", "BACK: EDIT", "ONE SOLUTION.\n\nSELECT: PLAY")
        }
    };
    board::draw_panel(canvas, panel);
    if checker.verdict().is_none() {
        canvas.number(checker.guesses().into());
    }
}
