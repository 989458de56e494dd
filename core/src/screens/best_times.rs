//! The best times.

use super::{Behaviour, Model, Screen};
use crate::gfx::{Canvas, text};
use crate::input::Key;
use crate::widgets::list::{self, TOP};

pub(super) struct BestTimes;

impl Behaviour for BestTimes {
    fn press(_: &mut Model, key: Key) -> Screen {
        match key {
            Key::Select | Key::Back => Screen::More,
            _ => Screen::BestTimes,
        }
    }

    fn paint(model: &Model, canvas: &mut Canvas) {
        let page = text!(
            "BEST TIMES",
            "ONLY WITH NO HINT OR WATCH",
            "EASY\nMEDIUM\nHARD"
        );
        list::draw_page(canvas, page);
        canvas.at(50, TOP);
        for &seconds in &model.state.settings.best_times {
            if seconds == 0 {
                canvas.write(text!("-"));
            } else {
                canvas.time(seconds);
            }
            canvas.write(text!("\n"));
        }
    }
}
