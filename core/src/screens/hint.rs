//! A hint: first where to look, then why.

use super::sudoku::Sudoku;
use super::{Behaviour, Model, Screen};
use crate::game::hint::{Hint, premise};
use crate::gfx::{Canvas, Text, text, text_for};
use crate::input::Key;
use crate::sudoku::{Deduction, Digit, DigitSet, Grid, Technique, UnitKind, Workspace};
use crate::widgets::FOOTER_Y;
use crate::widgets::board::{self, Digits, PANEL_X, Symbol};

const REASON_Y: u8 = 20;

pub(super) struct HintPage;

impl Behaviour for HintPage {
    /// So BACK may stay held from one step to the next.
    const IS_PLAY: bool = true;

    fn press(model: &mut Model, key: Key) -> Screen {
        match key {
            Key::Hint | Key::Select => advance(model),
            Key::Back => Screen::Sudoku,
            _ => Sudoku::press(model, key),
        }
    }

    fn tick(model: &mut Model) -> Option<Screen> {
        Sudoku::tick(model)
    }

    fn grid(model: &Model) -> Option<&Grid> {
        Some(model.state.game.grid())
    }

    fn paint(model: &Model, canvas: &mut Canvas) {
        let (game, is_explained) = (&model.state.game, model.is_hint_explained);
        board::draw(canvas, game.grid(), Digits::ThinAt(game.answers()));
        let result = model.hint.result(game);
        let (mut place, mut digits) = (text!("CELL"), DigitSet::NONE);
        let (topic, mut reason) = match &model.hint {
            Hint::Deduction(deduction) => words_of(deduction.technique()),
            Hint::Mistake(_) => (
                text!("MISTAKE"),
                text!("IT BREAKS NO\nRULE YET, BUT\nIT LEADS TO A\nDEAD END."),
            ),
            Hint::Reveal(_) => (
                text!("TOO HARD"),
                text!("NO SIMPLE STEP\nIS LEFT. THE\nSOLUTION HAS\n% HERE."),
            ),
        };
        match (&model.hint, result) {
            (Hint::Deduction(deduction), _) if is_explained => {
                let has_cross = draw_marks(canvas, deduction, &model.workspace);
                if !has_cross && deduction.technique() == Technique::HiddenSingle {
                    reason = text!("THIS $ HAS\nONE BLANK LEFT,\nAND LACKS %.");
                }
                let is_pointing = deduction.unit().kind() == UnitKind::Box;
                let unit = if is_pointing {
                    deduction.target_unit()
                } else {
                    deduction.unit()
                };
                (place, digits) = (board::unit_name(unit), deduction.digits());
            }
            (Hint::Deduction(deduction), _) if deduction.technique() != Technique::NakedSingle => {
                deduction
                    .unit()
                    .cells()
                    .for_each(|cell| board::invert(canvas, cell));
                place = board::unit_name(deduction.unit());
            }
            (_, Some((cell, digit))) => {
                board::invert(canvas, cell);
                digits = digits.with(digit);
            }
            (_, None) => {}
        }

        let heading = text!("HINT", "HINT: THEN...").nth(model.is_hint_sequel.into());
        canvas.print(PANEL_X, 1, heading).banner(PANEL_X, 9, topic);
        let words = if is_explained {
            reason
        } else {
            text!("LOOK AT THE\nMARKED $.")
        };
        let first = Digit::or_zero(digits.first());
        let last = digits.without_first().first().map_or(first, Digit::get);
        canvas.print(PANEL_X, REASON_Y, words.with([first, last]).about(place));
        let next = match result {
            _ if !is_explained => text!("SELECT: WHY?"),
            None => text!("SELECT: NEXT"),
            Some((_, None)) => text!("SELECT: ERASE"),
            Some(_) => text!("SELECT: ENTER"),
        };
        canvas.print(PANEL_X, FOOTER_Y, next);
    }
}

/// Goes from where to why, and from there to the move or to the hint that builds on this one.
fn advance(model: &mut Model) -> Screen {
    if !core::mem::replace(&mut model.is_hint_explained, true) {
        return Screen::Hint;
    }
    if let Some((cell, digit)) = model.hint.result(&model.state.game) {
        model.state.game.enter(cell, digit, false);
        model.editor.confirm(cell, digit, &mut model.signal);
        return Screen::Sudoku;
    }
    if let Hint::Deduction(deduction) = &model.hint {
        model.workspace.solver.apply(deduction);
    }
    model.find_hint(true)
}

/// A technique's name, and its reason.
fn words_of(technique: Technique) -> (Text, Text) {
    let name = text_for!(technique, {
        Technique::HiddenSingle => "HIDDEN SINGLE",
        Technique::NakedSingle => "NAKED SINGLE",
        Technique::Pointing => "POINTING",
        Technique::Claiming => "CLAIMING",
        Technique::NakedPair => "NAKED PAIR",
        Technique::HiddenPair => "HIDDEN PAIR",
    });
    let reason = text_for!(technique, {
        Technique::HiddenSingle => "% CANNOT GO IN\nAN X CELL, SO\nTHE ? CELL IS\nITS ONLY PLACE\nIN THIS $.",
        Technique::NakedSingle => "THE ? CELL CAN\nTAKE NO DIGIT\nBUT %, SO %\nGOES THERE.",
        Technique::Pointing => "IN THIS BOX, %\nIS IN A ? CELL,\nSO THE REST OF\nTHE $\nHAS NO %.",
        Technique::Claiming => "IN THIS $,\n% IS IN A ? CELL,\nSO THE REST OF\nTHE BOX\nHAS NO %.",
        Technique::NakedPair => "THE ? CELLS ARE\n% AND %, SO THE\nREST OF THE\n$ HAS\nNEITHER.",
        Technique::HiddenPair => "IN THIS $,\n% AND % FIT ONLY\nTHE ? CELLS, SO\nNO OTHER DIGIT\nGOES THERE.",
    });
    (name, reason)
}

/// Puts `?` where the digits must go and `x` where they cannot, and marks the placed digits that
/// show it and the cells that lose a candidate. Returns whether it drew any `x` in the unit.
fn draw_marks(canvas: &mut Canvas, deduction: &Deduction, workspace: &Workspace) -> bool {
    let (solver, digits, unit) = (&workspace.solver, deduction.digits(), deduction.unit());
    let mut has_cross = false;
    for cell in unit.cells() {
        if premise(deduction, solver, cell) == digits {
            board::replace(canvas, cell, Symbol::CROSS);
            has_cross = true;
        }
    }
    for cell in deduction.pattern() {
        if !(solver.candidates(cell) & digits).is_empty() {
            board::replace(canvas, cell, Symbol::QUERY);
        }
    }
    if deduction.ruled_out() == digits {
        for cell in deduction.targets() {
            if !(solver.candidates(cell) & digits).is_empty() {
                board::replace(canvas, cell, Symbol::CROSS);
                board::invert(canvas, cell);
            }
        }
    }
    workspace
        .cells
        .iter()
        .for_each(|&cell| board::invert(canvas, cell));
    has_cross
}
