//! Games that come and go: from a link, from a file and into one.

use anyhow::Result;
use backtrail_core::sudoku::{Grid, Level};
use backtrail_core::{Action, Console, GameCopy, Screen, set_seed};
use backtrail_machine::{Image, NotASave, checked_image, native};
use backtrail_words::msg;

use super::state::{App, Replacement};
use crate::effect::{Effect, Request, ViewId};
use crate::game::{NewGame, proper};

impl App {
    /// The image with every move so far in it, for a page that is about to be left.
    pub fn image_to_leave_with(&mut self) -> Result<Image> {
        self.shared.console.settled_image()
    }

    /// Switches the console on anew, with `image` in its EEPROM.
    pub fn replace_game(&mut self, image: Image) {
        let mut machine = native(image);
        machine.stay_awake();
        self.shared.console.replace_machine(machine);
        self.timing.is_stale = true;
    }

    /// The givens of the game in progress.
    pub(super) fn puzzle(&self) -> Option<Grid> {
        self.shared.console.core().and_then(Console::puzzle)
    }

    /// Shows the large Sudoku: the puzzle that the console is checking, or else the game in
    /// progress, or else a new one.
    pub fn open_sudoku(&mut self) -> Result<()> {
        let checking = self
            .shared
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
        let Some(console) = self.shared.console.core() else {
            self.shared.console.notices.show(msg!("notice-needs-core"));
            return Ok(());
        };
        let last = console.game();
        self.show(ViewId::Sudoku)?;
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
        let has_progress = |old: GameCopy| old.can_undo || old.can_redo || !old.is_ranked;
        if self.puzzle().is_some()
            && self
                .shared
                .console
                .core()
                .and_then(Console::game)
                .is_some_and(has_progress)
        {
            self.question = Some(Replacement::Game(game));
            return Ok(());
        }
        self.replace(Replacement::Game(game))
    }

    pub(super) fn download(&mut self) -> Result<()> {
        self.requests.push(Request::Download {
            name: "backtrail-game.bin".into(),
            media_type: "application/octet-stream",
            bytes: self.shared.console.settled_image()?.into(),
        });
        Ok(())
    }

    pub(super) fn load(&mut self, bytes: &[u8]) -> Result<()> {
        let refusal = match checked_image(bytes) {
            Err(NotASave::Length(_)) => msg!("notice-wrong-size"),
            Err(NotASave::Header) => msg!("notice-wrong-header"),
            // Even with no game in progress, there may be best times to lose.
            Ok(image) if backtrail_core::holds_save(&self.shared.console.settled_image()?) => {
                self.question = Some(Replacement::Save(image.into()));
                return self.apply(Effect::Repaint);
            }
            Ok(image) => return self.replace(Replacement::Save(image.into())),
        };
        self.shared.console.notices.show(refusal);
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
                let luck = self.timing.age.as_micros() as u16;
                // A puzzle that the console gives up checking leaves the game as it was.
                _ = self.shared.console.apply(match game {
                    NewGame::Made(level) => Action::NewGame { level, luck },
                    NewGame::Given(puzzle) => Action::OwnGame(puzzle),
                })?;
                self.views.sudoku.enter(&mut self.shared.console)?;
            }
            Replacement::Save(mut image) => {
                // As the desktop does when it opens a save without `--seed`.
                set_seed(&mut image, None);
                self.replace_game(*image);
                self.shared.console.notices.show(msg!("notice-loaded"));
            }
        }
        Ok(())
    }
}
