//! A hint: first where to look, then why.

use super::FOOTER_Y;
use super::board::{self, Digits, PANEL_X, Symbol};
use crate::game::Game;
use crate::game::hint::{Hint, premise};
use crate::gfx::{Canvas, text};
use crate::sudoku::{Deduction, Digit, Technique, UnitKind, Workspace};

/// The lists of words below have the techniques in their order, and then these.
const MISTAKE: u8 = 6;
const REVEAL: u8 = 7;
const LAST_BLANK: u8 = 8;

/// How far a hint has been read.
#[derive(Clone, Copy)]
pub(crate) struct Page {
    /// Whether it builds on an elimination just shown.
    pub(crate) is_sequel: bool,
    pub(crate) is_explained: bool,
}

#[inline(never)]
pub(crate) fn draw(
    canvas: &mut Canvas,
    hint: &Hint,
    Page {
        is_sequel,
        is_explained,
    }: Page,
    game: &Game,
    workspace: &Workspace,
) {
    board::draw(canvas, game.grid(), Digits::ThinAt(game.answers()));
    let result = hint.result(game);
    canvas.with_word(text!("CELL"));
    let (topic, mut reason) = match hint {
        Hint::Deduction(deduction) => (deduction.technique() as u8, deduction.technique() as u8),
        Hint::Mistake(_) => (MISTAKE, MISTAKE),
        Hint::Reveal(_) => (REVEAL, REVEAL),
    };
    match (hint, result) {
        (Hint::Deduction(deduction), _) if is_explained => {
            if !draw_reason(canvas, deduction, workspace) && topic == Technique::HiddenSingle as u8
            {
                reason = LAST_BLANK;
            }
        }
        (Hint::Deduction(deduction), _) if topic != Technique::NakedSingle as u8 => {
            deduction
                .unit()
                .cells()
                .for_each(|cell| board::invert(canvas, cell));
            board::name_unit(canvas, deduction.unit());
        }
        (_, Some((cell, digit))) => {
            board::invert(canvas, cell);
            canvas.with(Digit::or_zero(digit), 0, 0);
        }
        (_, None) => {}
    }

    let topics = text!(
        "HIDDEN SINGLE",
        "NAKED SINGLE",
        "POINTING",
        "CLAIMING",
        "NAKED PAIR",
        "HIDDEN PAIR",
        "MISTAKE",
        "TOO HARD",
    );
    canvas
        .print(
            PANEL_X,
            1,
            text!("HINT", "HINT: THEN...").nth(is_sequel.into()),
        )
        .banner(PANEL_X, 9, topics.nth(topic));
    let reasons = text!(
        "% CANNOT GO IN\nAN X CELL, SO\nTHE ? CELL IS\nITS ONLY PLACE\nIN THIS $.",
        "THE ? CELL CAN\nTAKE NO DIGIT\nBUT %, SO %\nGOES THERE.",
        "IN THIS BOX, %\nIS IN A ? CELL,\nSO THE REST OF\nTHE $\nHAS NO %.",
        "IN THIS $,\n% IS IN A ? CELL,\nSO THE REST OF\nTHE BOX\nHAS NO %.",
        "THE ? CELLS ARE\n% AND %, SO THE\nREST OF THE\n$ HAS\nNEITHER.",
        "IN THIS $,\n% AND % FIT ONLY\nTHE ? CELLS, SO\nNO OTHER DIGIT\nGOES THERE.",
        "IT BREAKS NO\nRULE YET, BUT\nIT LEADS TO A\nDEAD END.",
        "NO SIMPLE STEP\nIS LEFT. THE\nSOLUTION HAS\n% HERE.",
        "THIS $ HAS\nONE BLANK LEFT,\nAND LACKS %.",
    );
    let words = if is_explained {
        reasons.nth(reason)
    } else {
        text!("LOOK AT THE\nMARKED $.")
    };
    canvas.print(PANEL_X, 20, words);
    let next = text!(
        "SELECT: WHY?",
        "SELECT: NEXT",
        "SELECT: ERASE",
        "SELECT: ENTER"
    );
    let step = match result {
        _ if !is_explained => 0,
        None => 1,
        Some((_, digit)) => 2 + u8::from(digit.is_some()),
    };
    canvas.print(PANEL_X, FOOTER_Y, next.nth(step));
}

/// Puts `?` where the digits must go and `x` where they cannot, and marks the placed digits that
/// show it and the cells that lose a candidate. Returns whether it drew any `x` in the unit.
#[inline(never)]
fn draw_reason(canvas: &mut Canvas, deduction: &Deduction, workspace: &Workspace) -> bool {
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

    let first = Digit::or_zero(digits.first());
    let last = digits.without_first().first().map_or(first, Digit::get);
    let is_pointing = unit.kind() == UnitKind::Box;
    board::name_unit(
        canvas,
        if is_pointing {
            deduction.target_unit()
        } else {
            unit
        },
    )
    .with(first, last, 0);
    has_cross
}
