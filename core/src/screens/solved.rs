//! The message at 81/81.

use super::{Behaviour, Model, Screen};
use crate::gfx::{Canvas, text};
use crate::input::Key;
use crate::sudoku::Grid;
use crate::widgets::FOOTER_Y;
use crate::widgets::board::{self, PANEL_X};
use crate::{Leds, TICKS_PER_SECOND};

/// Keys wait this long, so that a thumb still at work does not close the message unread.
const DEAF_TICKS: u8 = TICKS_PER_SECOND;

pub(super) struct Solved;

impl Behaviour for Solved {
    fn press(model: &mut Model, key: Key) -> Screen {
        if model.screen_ticks < DEAF_TICKS || key.is_shortcut() {
            Screen::Solved
        } else {
            Screen::Menu
        }
    }

    fn tick(model: &mut Model) -> Option<Screen> {
        (model.screen_ticks == DEAF_TICKS).then_some(Screen::Solved)
    }

    fn leds(_: &Model) -> Leds {
        Leds {
            red: false,
            green: true,
        }
    }

    fn grid(model: &Model) -> Option<&Grid> {
        Some(model.state.game.grid())
    }

    fn paint(model: &Model, canvas: &mut Canvas) {
        board::draw_game(canvas, &model.state.game);
        board::draw_panel(canvas, text!("SOLVED!", "", "WELL DONE. YOUR\nTIME IS "));
        canvas.time(model.state.game.seconds());
        if model.is_best_time {
            canvas.write(text!("\n\nNEW BEST TIME!"));
        }
        if model.screen_ticks >= DEAF_TICKS {
            canvas.print(PANEL_X, FOOTER_Y, text!("ANY KEY: MENU"));
        }
    }
}
