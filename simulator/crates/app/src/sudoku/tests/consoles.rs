//! Consoles that cannot do all that the view asks.

use std::time::Duration;

use anyhow::Result;
use backtrail_core::Buttons;
use backtrail_core::sudoku::Grid;
use backtrail_machine::{BLANK, Image, Machine, native};
use backtrail_words::Language;

use super::player::EASY;
use crate::app::App;
use crate::app::tests::{Pupil, SMALL_PHONE};
use crate::effect::ViewId;
use crate::input::Input;
use crate::live::{Key, LiveConsole};

/// Like the firmware, it keeps its core to itself.
struct Sealed(Box<dyn Machine>);

impl Machine for Sealed {
    fn tick(&mut self, buttons: Buttons) -> Result<()> {
        self.0.tick(buttons)
    }

    fn view(&mut self) -> Result<backtrail_machine::Outputs> {
        self.0.view()
    }

    fn is_settled(&mut self) -> Result<bool> {
        self.0.is_settled()
    }

    fn is_in_sudoku(&self) -> bool {
        self.0.is_in_sudoku()
    }

    fn image(&mut self) -> Result<Image> {
        self.0.image()
    }

    fn sudoku(&self) -> Result<Grid> {
        self.0.sudoku()
    }

    fn power_cycle(&mut self, held: Buttons) -> Result<()> {
        self.0.power_cycle(held)
    }
}

#[test]
fn with_the_firmware_the_start_screen_says_what_the_view_needs() {
    let console = LiveConsole::new(Box::new(Sealed(native(BLANK))));
    let mut app = App::new(console, ViewId::Handheld, Language::ENGLISH);
    for key in [Key::Home, Key::Char('2')] {
        app.handle(Input::KeyDown(key)).unwrap();
        app.advance(Duration::from_millis(20)).unwrap();
    }
    assert_eq!(app.view(), ViewId::Start);
    assert!(
        app.status().contains("needs the desktop core"),
        "{}",
        app.status()
    );
}

#[test]
fn a_save_from_a_later_release_is_left_alone_and_the_player_is_told() {
    let mut image = BLANK;
    image[..4].copy_from_slice(&[b'B', b'T', 200, !b'B'.wrapping_add(b'T').wrapping_add(200)]);
    let mut pupil = Pupil::with_save(image, EASY, SMALL_PHONE);
    let moves = pupil.moves_left();
    pupil.fill(moves[0]);
    pupil.assert_says("not being kept");
    assert_eq!(pupil.moves_left(), moves[1..]);
    assert_eq!(pupil.image(), image);
}
