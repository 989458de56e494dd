//! A search being watched, of Queens or of a Sudoku: its board, and what each step did.

use super::board::{self, Digits, Symbol};
use super::playback::Playback;
use super::{FOOTER_Y, chessboard};
use crate::gfx::{Canvas, Text, text};
use crate::save::State;
use crate::search::{Event, Problem, Stepper};
use crate::subject::Subject;

const PANEL_X: u8 = chessboard::RIGHT + 1;
const STATUS_Y: u8 = 16;
const COUNTERS_Y: u8 = 38;

#[inline(never)]
pub(crate) fn draw(
    canvas: &mut Canvas,
    stepper: &Stepper<Subject>,
    playback: &Playback,
    state: &State,
) {
    let (event, counters) = (playback.event(stepper), stepper.counters());
    // Each gives its words for a placement, a conflict and a backtrack, and sets their numbers.
    let steps = if stepper.problem().is_sudoku {
        draw_sudoku(canvas, stepper, state)
    } else {
        draw_queens(canvas, stepper)
    };
    let headings = text!(
        "READY",
        "PLACED",
        "CONFLICT",
        "BACKTRACK",
        "SOLUTION",
        "THE END"
    );
    canvas.banner(PANEL_X, 7, headings.nth(event as u8));

    canvas.at(PANEL_X, STATUS_Y);
    match event {
        Event::Start => {
            canvas.write(text!("PRESS A KEY:", "ANY KEY: RUN").nth(state.settings.by_timer.into()));
            canvas.write(text!(
                "\n< >: STEP\nSELECT: RUN\n^v: SPEED\n1: BACKTRACK\n2: SOLUTION"
            ));
        }
        Event::Place | Event::Conflict | Event::Backtrack => {
            _ = canvas.write(steps.nth(event as u8 - 1))
        }
        Event::Solution => write_solution(canvas, stepper),
        Event::Done => {
            canvas
                .number(counters.solutions)
                .write(text!(" FOUND\nIN "))
                .number(counters.tries);
            canvas.write(text!(" TRIES", "\nTRIES").nth((counters.tries > 99_999).into()));
        }
    }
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
            canvas.with(playback.goal(), 0, 0).write(text!("/%"));
        }
    }
    canvas.at(PANEL_X, FOOTER_Y);
    if event == Event::Done {
        canvas.write(text!("BACK: LEAVE"));
    } else {
        playback.write_state(canvas, &state.settings);
    }
}

fn draw_queens(canvas: &mut Canvas, stepper: &Stepper<Subject>) -> Text {
    let (queens, row, column) = (&stepper.problem().queens, stepper.level(), stepper.choice());
    let is_conflict = stepper.event() == Event::Conflict;
    let attack = queens.conflict(row, column).filter(|_| is_conflict);
    chessboard::draw(canvas, stepper, attack);
    canvas
        .with(queens.size(), 0, 0)
        .print(PANEL_X, 0, text!("% QUEENS"));

    if let Some(attack) = attack {
        canvas.with(row, column, attack.row);
        canvas.with_word(text!("COLUMN", "DIAGONAL").nth((attack.column != column).into()));
    } else if stepper.event() == Event::Place {
        canvas.with(row, column, 0);
    } else {
        canvas.with(row + 1, row, 0);
    }
    text!(
        "ROW % COL %\nIS SAFE",
        "ROW % COL %\nSAME $\nAS ROW %",
        "ROW % HAS NO\nCOLUMN LEFT:\nLIFT ROW %"
    )
}

fn draw_sudoku(canvas: &mut Canvas, stepper: &Stepper<Subject>, state: &State) -> Text {
    let (blanks, level, digit) = (&stepper.problem().sudoku, stepper.level(), stepper.choice());
    board::draw(canvas, blanks.grid(), Digits::ThinAt(state.game.answers()));
    canvas.print(PANEL_X, 0, text!("SUDOKU"));

    if level > 0 {
        let cell = blanks.cell(level);
        let is_lifted = stepper.event() == Event::Backtrack;
        board::replace(
            canvas,
            cell,
            if is_lifted {
                Symbol::CROSS
            } else {
                Symbol::thin(digit)
            },
        );
        board::invert(canvas, cell);
        if let Some((other, unit)) = blanks.conflict(level, digit) {
            board::invert(canvas, other);
            board::name_unit(canvas, unit);
        }
        canvas.with(cell.row() + 1, cell.column() + 1, digit);
    }
    text!(
        "ROW % COL %\n% IS SAFE",
        "ROW % COL %\n% IS TAKEN IN\nTHIS $",
        "ROW % COL %\nIS A DEAD END:\nLIFT THE %",
    )
}

fn write_solution(canvas: &mut Canvas, stepper: &Stepper<Subject>) {
    if stepper.problem().is_sudoku {
        canvas.write(text!("NO BLANK LEFT"));
        return;
    }
    canvas
        .write(text!("NUMBER "))
        .number(stepper.counters().solutions);
    let queens = &stepper.problem().queens;
    for (&column, row) in queens.columns().iter().zip(1_u8..) {
        let starts_line = row == 1 || row == 7 && queens.size() > 9;
        canvas
            .with(column, 0, 0)
            .write(text!(" %", "\n%").nth(starts_line.into()));
    }
}
