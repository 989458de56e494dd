//! The browser's names for the keys.

use backtrail_app::{Input, Key};
use web_sys::KeyboardEvent;

/// What each key meant when it went down, by its code. Shift may differ when it comes up.
#[derive(Default)]
pub struct Keyboard(Vec<(String, Key)>);

impl Keyboard {
    pub fn down(&mut self, event: &KeyboardEvent, is_on_a_control: bool) -> Option<Input> {
        let key = translate(&event.key(), &event.code())?;
        let works_the_control = is_on_a_control && matches!(key, Key::Enter | Key::Char(' '));
        if works_the_control || event.ctrl_key() || event.alt_key() || event.meta_key() {
            return None;
        }
        event.prevent_default();
        if event.repeat() {
            return None;
        }
        self.take(&event.code());
        self.0.push((event.code(), key));
        Some(Input::KeyDown(key))
    }

    pub fn up(&mut self, event: &KeyboardEvent) -> Option<Input> {
        self.take(&event.code()).map(Input::KeyUp)
    }

    fn take(&mut self, code: &str) -> Option<Key> {
        let index = self.0.iter().position(|(held, _)| held == code)?;
        Some(self.0.swap_remove(index).1)
    }
}

/// Tab, F11 and F12 are the browser's.
fn translate(name: &str, code: &str) -> Option<Key> {
    Some(match name {
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        // A presenter's two buttons send PageUp and PageDown.
        "ArrowLeft" | "PageUp" => Key::Left,
        "ArrowRight" | "PageDown" => Key::Right,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Delete" | "Backspace" => Key::Erase,
        "Home" => Key::Home,
        "End" => Key::End,
        _ => Key::printing(name.parse().ok()?, us_character(code)),
    })
}

/// A code names a place on the keyboard after what a US one has there: `KeyA`, `Digit5`.
fn us_character(code: &str) -> Option<char> {
    let character = code.strip_prefix("Key").or(code.strip_prefix("Digit"));
    character?.parse().ok()
}
