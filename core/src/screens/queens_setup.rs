//! The choices before a Queens search.

use super::queens;
use super::{Behaviour, Model, Screen};
use crate::gfx::{Canvas, LINE_PITCH, WIDTH, text};
use crate::input::Key;
use crate::settings::{BOARDS, GOALS, LEAST_BOARD};
use crate::widgets::list::{self, TOP};
use crate::widgets::playback;

const ENTRIES: u8 = 4;
const VALUE_X: u8 = 72;

pub(super) struct QueensSetup;

impl Behaviour for QueensSetup {
    fn press(model: &mut Model, key: Key) -> Screen {
        let settings = &mut model.state.settings;
        match (model.cursor, key) {
            (_, Key::Select) => return queens::start(model),
            (_, Key::Back) => return Screen::Menu,
            (0, _) => settings.board = list::turned(settings.board, BOARDS, key),
            (1, _) => settings.goal = list::turned(settings.goal, GOALS, key),
            (2, Key::Left | Key::Right) => settings.by_timer ^= true,
            (_, Key::Left) => settings.pace = settings.pace.faster(),
            (_, Key::Right) => settings.pace = settings.pace.slower(),
            _ => {}
        }
        model.browse(ENTRIES, key)
    }

    fn paint(model: &Model, canvas: &mut Canvas) {
        let page = text!(
            "QUEENS: NO TWO MAY ATTACK",
            "SELECT: START     BACK: MENU",
            "BOARD\nSOLUTIONS\nSTEP BY\nDELAY",
        );
        list::draw_page(canvas, page);
        let settings = &model.state.settings;
        let size = LEAST_BOARD + settings.board;
        let search = text!("% BY %\n%\n", "% BY %\nALL\n").nth((settings.goal == 0).into());
        canvas.print(VALUE_X, TOP, search.with([size, size, settings.goal]));
        canvas.write(text!("KEY\n", "TIMER\n").nth(settings.by_timer.into()));
        if let Some(level) = settings.pace.level() {
            canvas.write(text!("% = ").with([level]));
        }
        playback::write_pace(canvas, settings.pace);
        let y = TOP + model.cursor * LINE_PITCH;
        canvas
            .print(VALUE_X - 8, y, text!("<"))
            .print(WIDTH - 6, y, text!(">"));
        list::draw_cursor(canvas, model.cursor);
    }
}
