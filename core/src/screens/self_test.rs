//! Checks the wiring: every key, both LEDs, and the whole range of contrast.

use super::{Behaviour, Model, Screen};
use crate::gfx::{Canvas, text};
use crate::input::Buttons;
use crate::input::Key;
use crate::widgets::{FOOTER_Y, gauge, list};
use crate::{Contrast, Leds};

const TICKS_PER_LEVEL: u8 = 25;

pub(super) struct SelfTest;

impl Behaviour for SelfTest {
    /// Only a long SELECT leaves, since BACK itself is being tested.
    fn press(model: &mut Model, key: Key) -> Screen {
        if key == Key::Back && model.input.down().intersects(Buttons::SELECT) {
            Screen::Menu
        } else {
            Screen::SelfTest
        }
    }

    fn tick(model: &mut Model) -> Option<Screen> {
        let mut has_changed = !model.moved.is_empty();
        if let Some(contrast) = model.sweep {
            model.sweep_ticks = list::next(model.sweep_ticks, TICKS_PER_LEVEL);
            if model.moved.intersects(model.input.down()) {
                (model.state.settings.contrast, model.sweep) = (contrast, None);
                model.save.request();
                model.input.ignore_until_released();
            } else if model.sweep_ticks == 0 {
                model.sweep = Some(Contrast::new(list::next(
                    contrast.level(),
                    Contrast::LEVELS,
                )));
                has_changed = true;
            }
        }
        has_changed.then_some(Screen::SelfTest)
    }

    fn leds(_: &Model) -> Leds {
        Leds {
            red: true,
            green: true,
        }
    }

    fn paint(model: &Model, canvas: &mut Canvas) {
        list::draw_page(canvas, text!("SELF-TEST: BOTH LEDS ARE LIT", "", ""));
        let names = text!("1", "2", "4", "8", "^", "v", "<", ">", "SELECT", "BACK");
        let first_key = if model.keypad.has_six_keys() { 4 } else { 0 };
        let mut bits = model.input.down().bits() >> first_key;
        for key in first_key..10 {
            let (x, y, width) = match key {
                ..8 => (3 + 15 * (key - first_key), 12, 13),
                _ => (3 + 30 * (key - 8), 25, 28),
            };
            if canvas.shows(y, 11) {
                canvas.frame(x, y, width, 11);
                canvas.print(x + if key < 8 { 4 } else { 3 }, y + 3, names.nth(key));
                if bits & 1 != 0 {
                    canvas.invert(x + 1, y + 1, width - 2, 9);
                }
            }
            bits >>= 1;
        }
        gauge::draw(canvas, model.contrast());
        let footer = text!(
            "KEPT. HOLD SELECT FOR THE MENU",
            "ANY KEY KEEPS THIS CONTRAST"
        );
        canvas.print(3, FOOTER_Y, footer.nth(model.sweep.is_some().into()));
    }
}
