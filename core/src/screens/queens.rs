//! The Queens search.

use super::{Behaviour, Model, Screen};
use crate::Leds;
use crate::gfx::{Canvas, text};
use crate::input::Key;
use crate::search::{Event, Problem};
use crate::settings::LEAST_BOARD;
use crate::widgets::chessboard;
use crate::widgets::playback::Playback;
use crate::widgets::search_panel::{self, PANEL_X};

/// Begins the search that the settings ask for.
pub(super) fn start(model: &mut Model) -> Screen {
    let (subject, settings) = (model.search.restart(), &model.state.settings);
    subject.is_sudoku = false;
    subject.queens.reset(LEAST_BOARD + settings.board);
    model.playback = Playback::new(settings.goal);
    Screen::Queens
}

pub(super) struct Queens;

impl Behaviour for Queens {
    const SHOWS_SEARCH: bool = true;

    fn press(model: &mut Model, key: Key) -> Screen {
        match key {
            Key::Back => Screen::QueensSetup,
            _ => model.steer_search(key),
        }
    }

    fn tick(model: &mut Model) -> Option<Screen> {
        model.run_search()
    }

    fn leds(model: &Model) -> Leds {
        model.playback.leds(&model.search)
    }

    fn paint(model: &Model, canvas: &mut Canvas) {
        let stepper = &model.search;
        let (queens, row, column) = (&stepper.problem().queens, stepper.level(), stepper.choice());
        let is_conflict = stepper.event() == Event::Conflict;
        let attack = queens.conflict(row, column).filter(|_| is_conflict);
        chessboard::draw(canvas, stepper, attack);
        canvas.print(PANEL_X, 0, text!("% QUEENS").with([queens.size()]));

        let settings = &model.state.settings;
        let event = search_panel::draw(canvas, stepper, &model.playback, settings, model.keypad);
        if let Some(attack) = attack {
            let line = text!("COLUMN", "DIAGONAL").nth((attack.column != column).into());
            let words = text!("ROW % COL %\nSAME $\nAS ROW %");
            canvas.write(words.with([row, column, attack.row]).about(line));
        } else if event == Event::Place {
            canvas.write(text!("ROW % COL %\nIS SAFE").with([row, column]));
        } else if event == Event::Backtrack {
            canvas.write(text!("ROW % HAS NO\nCOLUMN LEFT:\nLIFT ROW %").with([row + 1, row]));
        } else if event == Event::Solution {
            canvas
                .write(text!("NUMBER "))
                .number(stepper.counters().solutions);
            for (&column, row) in queens.columns().iter().zip(1_u8..) {
                let starts_line = row == 1 || row == 7 && queens.size() > 9;
                canvas.write(text!(" %", "\n%").nth(starts_line.into()).with([column]));
            }
        }
    }
}
