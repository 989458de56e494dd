//! The Sudoku being solved by backtracking.

use super::{Behaviour, Model, Screen};
use crate::Leds;
use crate::game::hint::Hint;
use crate::gfx::{Canvas, text, text_for};
use crate::input::Key;
use crate::search::{Event, Problem};
use crate::sudoku::Grid;
use crate::widgets::board::{self, Digits, Symbol};
use crate::widgets::playback::Playback;
use crate::widgets::search_panel::{self, PANEL_X};

/// Begins to search on from the player's digits. Like a hint, it costs the best time.
pub(super) fn start(model: &mut Model) -> Screen {
    // From a wrong digit on, the search could take hours to find nothing.
    model.find_hint(false);
    if let Hint::Mistake(_) = model.hint {
        model.is_hint_explained = true;
        return Screen::Hint;
    }
    let subject = model.search.restart();
    subject.is_sudoku = true;
    subject.sudoku.load(model.state.game.grid());
    model.playback = Playback::new(1);
    Screen::Watch
}

pub(super) struct Watch;

impl Behaviour for Watch {
    const SHOWS_SEARCH: bool = true;

    fn press(model: &mut Model, key: Key) -> Screen {
        match key {
            Key::Back => Screen::Sudoku,
            _ => model.steer_search(key),
        }
    }

    fn tick(model: &mut Model) -> Option<Screen> {
        model.run_search()
    }

    fn leds(model: &Model) -> Leds {
        model.playback.leds(&model.search)
    }

    fn grid(model: &Model) -> Option<&Grid> {
        Some(model.search.problem().sudoku.grid())
    }

    fn paint(model: &Model, canvas: &mut Canvas) {
        let stepper = &model.search;
        let (blanks, level, digit) = (&stepper.problem().sudoku, stepper.level(), stepper.choice());
        board::draw(
            canvas,
            blanks.grid(),
            Digits::ThinAt(model.state.game.answers()),
        );
        canvas.print(PANEL_X, 0, text!("SUDOKU"));
        let settings = &model.state.settings;
        let event = search_panel::draw(canvas, stepper, &model.playback, settings, model.keypad);
        if level == 0 {
            return;
        }

        let cell = blanks.cell(level);
        let symbol = if event == Event::Backtrack {
            Symbol::CROSS
        } else {
            Symbol::thin(digit)
        };
        board::replace(canvas, cell, symbol);
        board::invert(canvas, cell);
        let words = text_for!(event, {
            Event::Start => "",
            Event::Place => "ROW % COL %\n% IS SAFE",
            Event::Conflict => "ROW % COL %\n% IS TAKEN IN\nTHIS $",
            Event::Backtrack => "ROW % COL %\nIS A DEAD END:\nLIFT THE %",
            Event::Solution => "NO BLANK LEFT",
            Event::Done => "",
        });
        let mut words = words.with([cell.row() + 1, cell.column() + 1, digit]);
        if let Some((other, unit)) = blanks.conflict(level, digit) {
            board::invert(canvas, other);
            words = words.about(board::unit_name(unit));
        }
        canvas.write(words);
    }
}
