//! Games that come and go: from a link, from a file and into one.

use anyhow::Result;
use backtrail_core::sudoku::{Grid, Level};
use backtrail_core::{Console, set_seed};
use backtrail_machine::{Image, Machine, NotASave, checked_image, native};

use super::state::{App, Replacement};
use crate::command::{Request, View};
use crate::game::{self, NewGame};
use crate::language::phrases;

phrases! {
    WRONG_SIZE: "That file is not a saved game, which has exactly 1,024 bytes. Your game is as it was.",
        "Acel fișier nu este un joc salvat, care are exact 1.024 de octeți. Jocul tău a rămas la fel.";
    WRONG_HEADER: "That file is damaged, or is not from Backtrail. Your game is as it was.",
        "Acel fișier este deteriorat sau nu provine din Backtrail. Jocul tău a rămas la fel.";
    LOADED: "The game is loaded.", "Jocul a fost încărcat.";
    NEWER: "Your save comes from a newer Backtrail, so no game can be put into it here.",
        "Salvarea ta provine dintr-un Backtrail mai nou, așa că aici nu se poate pune un joc în ea.";
}

impl App {
    /// The image with every move so far in it, for a page that is about to be left.
    pub fn image_to_leave_with(&mut self) -> Result<Image> {
        self.console.settled_image()
    }

    /// Switches the console on anew, with `image` in its EEPROM.
    pub fn replace_game(&mut self, image: Image) {
        self.install(native(image));
    }

    fn install(&mut self, mut machine: Box<dyn Machine>) {
        machine.stay_awake();
        self.console.replace_machine(machine);
        self.is_stale = true;
    }

    /// The givens of the game in progress.
    pub(super) fn puzzle(&self) -> Option<Grid> {
        self.console.core().and_then(Console::puzzle)
    }

    /// A seed that differs from game to game, and with the instant at which a person acts.
    pub(super) fn luck(&mut self) -> Result<u32> {
        let saved = self.console.machine().image()?;
        Ok(crc32fast::hash(&saved) ^ self.age.as_micros() as u32)
    }

    /// Shows `game`, or else the game in progress, or else a new one.
    pub(super) fn play_sudoku(&mut self, game: Option<NewGame>) -> Result<()> {
        match (self.puzzle(), game) {
            (Some(puzzle), Some(game)) if game.puzzle != puzzle => {
                self.question = Some(Replacement::Game(game));
                Ok(())
            }
            (Some(_), _) => {
                self.console.settled_image()?;
                game::resume(self.console.machine())?;
                self.console.machine().stay_awake();
                self.show(View::Handheld)?;
                Ok(())
            }
            (None, game) => {
                let luck = self.luck()?;
                let game = game.unwrap_or_else(|| NewGame::made(Level::Easy, luck));
                self.replace(Replacement::Game(game))
            }
        }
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
            Some(Replacement::Game(_)) => self.play_sudoku(None),
            Some(Replacement::Save(_)) | None => Ok(()),
        }
    }

    fn replace(&mut self, replacement: Replacement) -> Result<()> {
        match replacement {
            Replacement::Game(game) => match game::start(self.console.settled_image()?, &game) {
                Ok(machine) => {
                    self.install(machine);
                    self.show(View::Handheld)?;
                }
                Err(error) if error.is::<backtrail_core::NewerFormat>() => {
                    self.console.notify(self.language().say(NEWER).into());
                }
                Err(error) => return Err(error),
            },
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
