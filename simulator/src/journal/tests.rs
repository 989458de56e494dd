use backtrail_app::{Key, LESSON_SIZE, LiveConsole, Surface, ViewId};
use backtrail_machine::{BLANK, native};
use backtrail_words::Language;

use super::*;

/// One build's life, as the window leads it.
struct Build {
    app: App,
    journal: Journal,
}

impl Build {
    fn start(path: &Path, saved: Image) -> Self {
        let mut journal = Journal::open(path).unwrap();
        let console = LiveConsole::new(native(journal.first_image(|| Ok(saved)).unwrap()));
        let mut app = App::new(console, ViewId::Handheld, Language::ENGLISH);
        journal.replay(&mut app).unwrap();
        let mut build = Self { app, journal };
        build.send(Input::Resize(Surface {
            size: LESSON_SIZE,
            density: 1.0,
        }));
        build
    }

    fn send(&mut self, input: Input) {
        self.journal.write(&Entry::Input(input.clone())).unwrap();
        self.app.handle(input).unwrap();
    }

    fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            let time = Duration::from_micros(16_667);
            self.journal.write(&Entry::Passed(time)).unwrap();
            self.app.advance(time).unwrap();
        }
    }

    fn strike(&mut self, key: Key) {
        self.send(Input::KeyDown(key));
        self.send(Input::KeyUp(key));
        self.wait(12);
    }

    fn click(&mut self, name: &str) {
        let control = self.app.controls().find(|control| control.name == name);
        self.send(Input::PointerDown(0, control.unwrap().area.center()));
        self.send(Input::PointerUp(0));
        self.wait(2);
    }

    fn state(&mut self) -> (Vec<u8>, Image) {
        self.app.advance(Duration::ZERO).unwrap();
        let eeprom = self.app.console().machine().image().unwrap();
        (self.app.picture().rgba().into(), eeprom)
    }

    /// The next build must be where this one is, whatever the save file holds by then.
    fn reload(mut self, path: &Path) -> Self {
        let mut next = Self::start(path, [0; _]);
        assert!(next.state() == self.state());
        next
    }
}

#[test]
fn each_build_carries_on_where_the_last_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("journal");
    let mut build = Build::start(path, BLANK);
    // With no seed, the puzzle depends on when the key is pressed.
    build.wait(7);
    build.strike(Key::Enter);
    build.wait(100);
    assert!(build.app.console().machine().is_in_sudoku());
    build.strike(Key::Right);
    build.strike(Key::Char('5'));

    let mut build = build.reload(path);
    build.strike(Key::F12);
    build.strike(Key::Tab);
    build.strike(Key::Right);
    build.click("Code");
    build.click("More");
    assert!(build.app.address().contains("step=1"));
    let mut build = build.reload(path);
    assert!(build.app.take_requests().is_empty());

    // The focus depends on pictures that the replay does not paint.
    build.strike(Key::Tab);
    build.strike(Key::Tab);
    assert!(build.app.focus().is_some());
    build.reload(path);
}
