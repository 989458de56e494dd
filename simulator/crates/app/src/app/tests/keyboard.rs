//! It works by keyboard and by ear.

use backtrail_core::sudoku::{Level, generate};
use backtrail_words::Language;

use super::page::EASY;
use super::{PROJECTOR, Pupil, SMALL_PHONE};
use crate::app::App;
use crate::effect::ViewId;
use crate::input::Input;
use crate::live::Key;
use crate::live::LiveConsole;

impl Pupil {
    pub fn index_of(&self, name: &str) -> usize {
        let control = self.control(name);
        self.app.controls().position(|it| it == control).unwrap()
    }

    fn focused(&self) -> &str {
        &self
            .app
            .controls()
            .nth(self.app.focus().unwrap())
            .unwrap()
            .name
    }

    /// Tabs to a control, and presses Enter.
    fn work(&mut self, name: &str) {
        self.pause();
        self.send(Input::Focus(Some(self.index_of(name))));
        self.send(Input::Activate(self.index_of(name)));
    }
}

#[test]
fn the_focus_opens_on_the_main_or_the_safe_control_and_returns() {
    let mut pupil = Pupil::at("", PROJECTOR);
    for (worked, focused) in [
        ("Handheld", "Select"),
        ("Home", "Lesson"),
        ("Lesson", "Queens"),
        ("Queens", "Step"),
        ("Run", "Pause"),
        ("Set up", "Done"),
        ("More: 4 queens", "More: 5 queens"),
        ("Done", "Set up: 5 queens"),
        ("Home", "Lesson"),
    ] {
        pupil.work(worked);
        assert!(
            pupil.focused().starts_with(focused),
            "{worked}: {}",
            pupil.focused()
        );
    }
    pupil.send(Input::Address(EASY.into()));
    pupil.send(Input::Address(EASY.into()));
    for (worked, focused) in [
        ("Menu", "Close"),
        ("New game", "Cancel"),
        ("Hard", "Keep mine"),
        ("Keep mine", "Menu"),
        ("Hint", "Tell me"),
    ] {
        pupil.work(worked);
        assert_eq!(pupil.focused(), focused, "{worked}");
    }
}

#[test]
fn a_finger_brings_no_focus() {
    let mut pupil = Pupil::at(EASY, SMALL_PHONE);
    pupil.tap("Menu");
    assert_eq!(pupil.app.focus(), None);
}

#[test]
fn in_a_window_tab_and_enter_work_a_sheet() {
    let console = LiveConsole::new(backtrail_machine::native(backtrail_machine::BLANK));
    let mut pupil = Pupil::using(
        App::new(console, ViewId::Start, Language::ENGLISH),
        EASY,
        PROJECTOR,
    );
    for key in [Key::Escape, Key::Tab, Key::Tab] {
        pupil.press(key);
    }
    assert_eq!(pupil.focused(), "New game");
    pupil.look("focus");
    for key in [Key::Enter, Key::Tab, Key::Enter, Key::Tab, Key::Enter] {
        pupil.press(key);
    }
    assert_ne!(Some(pupil.game().givens), generate(Level::Easy, 7));
    assert_eq!(pupil.app.focus(), None);
}

#[test]
fn a_search_on_the_handheld_is_spoken_up_to_its_solution() {
    let mut pupil = Pupil::at("handheld", SMALL_PHONE);
    for key in [Key::Up, Key::Up, Key::Enter, Key::Enter, Key::Right] {
        pupil.press(key);
    }
    assert_eq!(pupil.app.status(), "Place. Row 1, column 1");
    pupil.press(Key::Enter);
    let solution =
        (0..20_000).find(|_| pupil.wait(20) > 0 && pupil.app.status().starts_with("Solution "));
    assert!(solution.is_some());
    assert_eq!(pupil.app.status(), "Solution 1: 1 5 8 6 3 7 2 4");
}
