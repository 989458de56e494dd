use std::fs;
use std::path::Path;

use backtrail_app::Key;
use backtrail_core::sudoku::Grid;
use backtrail_core::{Buttons, Leds, STORAGE_BYTES, TICK_MS};
use backtrail_machine::frame::Frame;
use backtrail_machine::{Image, Machine, Outputs};
use backtrail_words::Language;

use super::*;

const TICK: Duration = Duration::from_millis(TICK_MS as u64);
const TICKS_PER_SECOND: u32 = 1000 / TICK_MS as u32;
const LAST: usize = STORAGE_BYTES - 1;
const NOTICE_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// Stores the last buttons pressed in its last byte, and takes half a second over it.
struct SlowRecorder {
    image: Image,
    ticks_to_settle: u8,
}

impl Machine for SlowRecorder {
    fn tick(&mut self, buttons: Buttons) -> Result<()> {
        self.ticks_to_settle = self.ticks_to_settle.saturating_sub(1);
        if !buttons.is_empty() {
            self.image[LAST] = buttons.bits() as u8;
            self.ticks_to_settle = 50;
        }
        Ok(())
    }

    fn view(&mut self) -> Result<Outputs> {
        Ok(Outputs {
            frame: Frame::blank(),
            leds: Leds::default(),
        })
    }

    fn is_settled(&mut self) -> Result<bool> {
        Ok(self.ticks_to_settle == 0)
    }

    fn is_in_sudoku(&self) -> bool {
        false
    }

    fn image(&mut self) -> Result<Image> {
        Ok(self.image)
    }

    fn sudoku(&self) -> Result<Grid> {
        unreachable!("only scripts read the grid")
    }

    fn power_cycle(&mut self, _: Buttons) -> Result<()> {
        unreachable!("only scripts cut the power")
    }
}

/// A console whose time passes only when the test says so.
struct Bench {
    console: LiveConsole,
    session: Session,
}

impl Bench {
    fn saving_to(path: &Path) -> Self {
        let mut image = backtrail_machine::BLANK;
        backtrail_core::set_seed(&mut image, Some(1));
        let machine = Box::new(SlowRecorder {
            image,
            ticks_to_settle: 0,
        });
        Self::new(machine, SaveFile::open(path).map(Some))
    }

    fn new(machine: Box<dyn Machine>, save_file: Result<Option<SaveFile>>) -> Self {
        let mut console = LiveConsole::new(machine);
        let session = Session::new(&mut console, save_file);
        Self { console, session }
    }

    fn type_digit(&mut self, digit: char) {
        self.console.keypad.press(Key::Char(digit));
    }

    fn notice_after(&mut self, ticks: u32) -> Option<String> {
        let scenes = (0..ticks).map(|_| {
            let scene = self.console.advance(TICK).unwrap();
            self.session.autosave(&mut self.console);
            scene
        });
        scenes
            .fold(None, |_, scene| scene.notice)
            .map(|notice| Language::ENGLISH.say(notice))
    }
}

#[test]
fn saves_once_the_machine_has_settled() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save");
    let mut bench = Bench::saving_to(&path);
    bench.type_digit('7');
    assert_eq!(bench.notice_after(20), None);
    assert!(!path.exists());
    assert_eq!(bench.notice_after(50), None);
    assert_eq!(fs::read(&path).unwrap()[LAST], 7);
}

#[test]
fn keys_typed_just_before_the_exit_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save");
    let mut bench = Bench::saving_to(&path);
    bench.type_digit('3');
    bench.type_digit('4');
    bench.session.switch_off(&mut bench.console).unwrap();
    assert_eq!(fs::read(&path).unwrap()[LAST], 4);
}

#[test]
fn a_failed_save_shows_until_one_succeeds() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save");
    let mut bench = Bench::saving_to(&path);
    fs::create_dir(&path).unwrap();
    bench.type_digit('1');
    let notice = bench.notice_after(2 * NOTICE_TICKS).unwrap();
    assert!(notice.starts_with("Not saving: cannot write"), "{notice}");

    fs::remove_dir(&path).unwrap();
    bench.type_digit('2');
    assert_eq!(bench.notice_after(100), None);
    assert_eq!(fs::read(&path).unwrap()[LAST], 2);
}

#[test]
fn a_second_console_plays_on_without_saving() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save");
    let _first = Bench::saving_to(&path);
    let mut second = Bench::saving_to(&path);
    second.type_digit('5');
    let notice = second.notice_after(100).unwrap();
    assert!(notice.contains("another Backtrail is using"), "{notice}");
    second.session.switch_off(&mut second.console).unwrap();
    assert!(!path.exists());
}

#[test]
fn a_notice_passes() {
    let folder = tempfile::tempdir().unwrap();
    let mut bench = Bench::saving_to(&folder.path().join("save"));
    bench.console.notices.show("Saved".into());
    assert_eq!(bench.notice_after(NOTICE_TICKS).as_deref(), Some("Saved"));
    assert_eq!(bench.notice_after(1), None);
}

#[test]
fn the_undo_key_comes_alive_with_a_sudoku() {
    let machine = backtrail_machine::native(backtrail_machine::BLANK);
    let mut bench = Bench::new(machine, Ok(None));
    for expected in [Buttons::NONE, Buttons::BACK | Buttons::LEFT] {
        bench.console.keypad.type_key(Key::Char('u'));
        bench.notice_after(1);
        assert_eq!(bench.console.keypad.pressed(), expected);
        bench.console.keypad.type_key(Key::Enter);
        bench.notice_after(10 * TICKS_PER_SECOND);
    }
}

#[cfg(feature = "emulator")]
#[test]
fn looking_at_the_chip_does_not_change_its_load() {
    let start = || {
        let mut chip = backtrail_emulator::switch_on(
            Some(crate::built::ELF.as_ref()),
            backtrail_machine::BLANK,
        )
        .unwrap();
        // The self-test redraws four times a second.
        chip.power_cycle(Buttons::SELECT).unwrap();
        chip
    };
    let mut unwatched = start();
    (0..2 * TICKS_PER_SECOND).for_each(|_| unwatched.tick(Buttons::NONE).unwrap());
    let gauges = unwatched.glance().unwrap().gauges.unwrap();
    assert!((1..50).contains(&gauges.load_percent), "{gauges}");

    let mut console = LiveConsole::new(start());
    let scenes = (0..2 * TICKS_PER_SECOND).map(|_| console.advance(TICK).unwrap());
    assert_eq!(scenes.fold(None, |_, scene| scene.gauges), Some(gauges));
}
