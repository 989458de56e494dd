//! The check of a puzzle that was typed in, and its verdict.

use super::model::{QUOTA, Start};
use super::{Behaviour, Model, Screen};
use crate::gfx::{Canvas, text};
use crate::input::Key;
use crate::sudoku::{Grid, Verdict};
use crate::widgets::board;

pub(super) struct Check;

impl Behaviour for Check {
    fn press(model: &mut Model, key: Key) -> Screen {
        match (key, model.checker.verdict()) {
            (Key::Back, _) => Screen::OwnPuzzle,
            (Key::Select, Some(Verdict::Unique(level))) => model.propose(Start::OwnGame(level)),
            _ => Screen::Check,
        }
    }

    fn tick(model: &mut Model) -> Option<Screen> {
        Self::is_working(model).then(|| {
            model.checker.work(&mut model.workspace, QUOTA);
            Screen::Check
        })
    }

    fn is_working(model: &Model) -> bool {
        model.checker.verdict().is_none()
    }

    fn grid(model: &Model) -> Option<&Grid> {
        Some(&model.draft)
    }

    fn paint(model: &Model, canvas: &mut Canvas) {
        board::draw_draft(canvas, &model.draft);
        let panel = match model.checker.verdict() {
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
                let panel = text!("$", "BACK: EDIT", "ONE SOLUTION.\n\nSELECT: PLAY");
                return board::draw_panel(canvas, panel.about(board::level_name(level)));
            }
        };
        board::draw_panel(canvas, panel);
        if Self::is_working(model) {
            canvas.number(model.checker.guesses().into());
        }
    }
}
