//! Games that come and go: from a link, from a file and into one.

use anyhow::Result;
use backtrail_core::sudoku::{Grid, Level};
use backtrail_core::{Action, Console, GameCopy, Screen, set_seed};
use backtrail_machine::{Image, NotASave, checked_image, native};

use super::state::{App, Replacement};
use crate::command::{Request, View};
use crate::game::{NewGame, proper};
use crate::language::phrases;
use crate::lesson::Plan;
use crate::options::Options;

phrases! {
    WRONG_SIZE: "That file is not a saved game, which has exactly 1,024 bytes. Your game is as it was.",
        "Acel fișier nu este un joc salvat, care are exact 1.024 de octeți. Jocul tău a rămas la fel.";
    WRONG_HEADER: "That file is damaged, or is not from Backtrail. Your game is as it was.",
        "Acel fișier este deteriorat sau nu provine din Backtrail. Jocul tău a rămas la fel.";
    LOADED: "The game is loaded.", "Jocul a fost încărcat.";
    NEEDS_CORE: "The large Sudoku needs the desktop core. With --firmware, play it on the handheld.",
        "Sudoku mare are nevoie de nucleul de pe calculator. Cu --firmware, joacă pe consolă.";
}

impl App {
    /// The image with every move so far in it, for a page that is about to be left.
    pub fn image_to_leave_with(&mut self) -> Result<Image> {
        self.console.settled_image()
    }

    /// Switches the console on anew, with `image` in its EEPROM.
    pub fn replace_game(&mut self, image: Image) {
        let mut machine = native(image);
        machine.stay_awake();
        self.console.replace_machine(machine);
        self.is_stale = true;
    }

    /// The givens of the game in progress.
    pub(super) fn puzzle(&self) -> Option<Grid> {
        self.console.core().and_then(Console::puzzle)
    }

    /// Shows the large Sudoku: the puzzle that the console is checking, or else the game in
    /// progress, or else a new one.
    pub fn open_sudoku(&mut self) -> Result<()> {
        let checking = self
            .console
            .core()
            .filter(|console| console.screen() == Screen::Check);
        match checking.and_then(Console::sudoku).cloned() {
            Some(puzzle) => self.play_sudoku(Some(proper(puzzle)?)),
            None => self.play_sudoku(None),
        }
    }

    /// Shows `game`, or else the game in progress, or else a new one.
    pub(super) fn play_sudoku(&mut self, game: Option<NewGame>) -> Result<()> {
        let Some(console) = self.console.core() else {
            self.console.notify(self.language().say(NEEDS_CORE).into());
            return Ok(());
        };
        let last = console.game();
        self.show(View::Sudoku)?;
        match (game, last) {
            (Some(NewGame::Given(puzzle)), Some(last)) if puzzle == last.givens => Ok(()),
            (Some(game), _) => self.propose(game),
            (None, _) if self.puzzle().is_some() => Ok(()),
            (None, last) => {
                let level = last.map_or(Level::Easy, |last| last.level.min(Level::Hard));
                self.propose(NewGame::Made(level))
            }
        }
    }

    /// Starts `game`, after asking if anything would be lost.
    pub(super) fn propose(&mut self, game: NewGame) -> Result<()> {
        // A puzzle that the console made, and nobody has touched, is as good as any other.
        let is_dear = |old: GameCopy| old.can_undo || old.can_redo || !old.is_ranked;
        if self.puzzle().is_some()
            && self
                .console
                .core()
                .and_then(Console::game)
                .is_some_and(is_dear)
        {
            self.question = Some(Replacement::Game(game));
            return Ok(());
        }
        self.replace(Replacement::Game(game))
    }

    /// Shows the lesson on a position of the game, with a way back.
    pub(super) fn watch(&mut self, position: &Grid) -> Result<()> {
        let options = Options::of("sudoku").with("puzzle", Some(position));
        let plan = Plan::read(options.with("first", Some(1)))?;
        self.show(View::Lesson)?;
        self.open_lesson(plan, 0);
        self.context.is_from_game = true;
        Ok(())
    }

    pub(super) fn download(&mut self) -> Result<()> {
        self.requests.push(Request::Download {
            name: "backtrail-game.bin".into(),
            media_type: "application/octet-stream",
            bytes: self.console.settled_image()?.into(),
        });
        Ok(())
    }

    pub(super) fn load(&mut self, bytes: &[u8]) -> Result<()> {
        let refusal = match checked_image(bytes) {
            Err(NotASave::Length(_)) => WRONG_SIZE,
            Err(NotASave::Header) => WRONG_HEADER,
            // Even with no game in progress, there may be best times to lose.
            Ok(image) if backtrail_core::holds_save(&self.console.settled_image()?) => {
                (self.question, self.is_stale) = (Some(Replacement::Save(image.into())), true);
                return Ok(());
            }
            Ok(image) => return self.replace(Replacement::Save(image.into())),
        };
        self.console.notify(self.language().say(refusal).into());
        Ok(())
    }

    pub(super) fn answer(&mut self, is_yes: bool) -> Result<()> {
        match self.question.take() {
            Some(replacement) if is_yes => self.replace(replacement),
            Some(_) | None => Ok(()),
        }
    }

    fn replace(&mut self, replacement: Replacement) -> Result<()> {
        match replacement {
            Replacement::Game(game) => {
                // The instant at which a person acts differs from game to game.
                let luck = self.age.as_micros() as u16;
                // A puzzle that the console gives up checking leaves the game as it was.
                _ = self.console.apply(match game {
                    NewGame::Made(level) => Action::NewGame { level, luck },
                    NewGame::Given(puzzle) => Action::OwnGame(puzzle),
                })?;
                self.sudoku.enter(&mut self.console)?;
            }
            Replacement::Save(mut image) => {
                // As the desktop does when it opens a save without `--seed`.
                set_seed(&mut image, None);
                self.replace_game(*image);
                self.console.notify(self.language().say(LOADED).into());
            }
        }
        Ok(())
    }
}
