//! One gesture acts once, on what the person saw.

use super::page::EASY;
use super::{PROJECTOR, Pupil, SMALL_PHONE};
use crate::input::Input;
use crate::live::Key;

impl Pupil {
    /// Taps in one place, a tenth of a second apart.
    fn drum(&mut self, name: &str, times: usize) {
        let place = self.control(name).area.center();
        self.pause();
        for _ in 0..times {
            self.app.handle(Input::PointerDown(0, place)).unwrap();
            self.app.handle(Input::PointerUp(0)).unwrap();
            self.wait(100);
        }
    }

    fn sees(&self) -> (String, String, Vec<String>) {
        let names = self.app.controls().map(|control| control.name.clone());
        (
            self.app.address(),
            self.app.status().into(),
            names.collect(),
        )
    }
}

#[test]
fn the_second_tap_of_a_double_tap_misses_whatever_has_appeared() {
    let scenes: [(&str, &[&str], &str); 8] = [
        (
            "queens?n=6",
            &["Your turn", "Row 4, column 1"],
            "Finish from here",
        ),
        ("queens?step=5", &["Set up"], "Done"),
        ("queens", &["More"], "Close"),
        ("", &[], "Handheld"),
        (EASY, &["Hint", "Tell me", "Enter", "Hint"], "Close"),
        (EASY, &["Pause"], "Resume"),
        (EASY, &["Menu", "New game"], "Medium"),
        (EASY, &["Hint"], "Tell me"),
    ];
    for screen in [SMALL_PHONE, PROJECTOR] {
        for (address, taps, name) in scenes {
            let [once, twice] = [1, 2].map(|times| {
                let mut pupil = Pupil::at(address, screen);
                pupil.taps(taps);
                pupil.drum(name, times);
                pupil.sees()
            });
            assert_eq!(once, twice, "{name}");
        }
    }
}

#[test]
fn fast_taps_on_step_all_count_and_stop_at_the_verdict() {
    let mut pupil = Pupil::at("queens?step=60", SMALL_PHONE);
    pupil.drum("Step", 10);
    assert!(pupil.app.address().ends_with("step=70"));
    pupil.drum("Step", 30);
    pupil.assert_says("Nothing is left to try");
    pupil.wait(500);
    let again = pupil.control("Start again").area.center();
    pupil.send(Input::PointerDown(0, again));
    pupil.send(Input::PointerUp(0));
    pupil.assert_says("Ready");
}

#[test]
fn fast_taps_on_a_digit_all_count() {
    let mut pupil = Pupil::at(EASY, SMALL_PHONE);
    pupil.taps(&["Menu", "New game", "Type"]);
    pupil.drum("Digit 5", 4);
    assert!(pupil.has("Row 1, column 4: 5") && pupil.has("Row 1, column 5: empty"));
}

#[test]
fn a_slow_frame_does_not_split_a_double_tap() {
    let mut pupil = Pupil::at("queens?step=76", SMALL_PHONE);
    let place = pupil.control("Step").area.center();
    for _ in 0..2 {
        pupil.app.handle(Input::PointerDown(0, place)).unwrap();
        pupil.app.handle(Input::PointerUp(0)).unwrap();
        pupil
            .app
            .advance(std::time::Duration::from_millis(600))
            .unwrap();
    }
    pupil.assert_says("Nothing is left to try");
}

#[test]
fn enter_again_on_a_control_does_not_answer_the_question_that_it_brought() {
    let mut pupil = Pupil::at(EASY, PROJECTOR);
    pupil.taps(&["Menu", "New game"]);
    let puzzle = pupil.game().givens;
    pupil.send(Input::Activate(pupil.index_of("Medium")));
    for _ in 0..10 {
        pupil.send(Input::Activate(pupil.index_of("Replace")));
    }
    pupil.assert_says("in progress");
    assert_eq!(pupil.game().givens, puzzle);
}

#[test]
fn a_chord_that_the_system_cancels_enters_nothing() {
    for cancel in [Input::PointerCancel(0), Input::FocusLost] {
        let mut pupil = Pupil::at("handheld", SMALL_PHONE);
        [Key::Up, Key::Enter, Key::Enter]
            .into_iter()
            .for_each(|key| pupil.press(key));
        for (finger, name) in [(0, "1"), (1, "2")] {
            pupil
                .app
                .handle(Input::PointerDown(
                    finger,
                    pupil.control(name).area.center(),
                ))
                .unwrap();
        }
        pupil.send(cancel);
        pupil.send(Input::PointerCancel(1));
        pupil.assert_says("Row 1, column 1: empty");
        pupil.touch(&["1", "2"]);
        pupil.assert_says("Row 1, column 2: empty");
    }
}

#[test]
fn enter_gives_no_answer_away_in_predict() {
    let mut pupil = Pupil::at("queens?step=3", PROJECTOR);
    pupil.tap("Predict");
    pupil.press(Key::Enter);
    pupil.wait(2000);
    assert!(pupil.app.address().ends_with("step=3"));
}

#[test]
fn typing_does_not_make_the_next_tap_a_double_tap() {
    let mut pupil = Pupil::at("", SMALL_PHONE);
    pupil.taps(&["Lesson", "Your own problem"]);
    let place = pupil.control("Search").area.center();
    pupil.wait(1000);
    pupil.send(Input::Text("values 1..2\nlength 2".into()));
    pupil.send(Input::PointerDown(0, place));
    pupil.send(Input::PointerUp(0));
    assert!(!pupil.app.has_sheet());
}
