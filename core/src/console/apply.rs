//! Playing without the keys.

use super::Console;
use crate::save::{Save, State};
use crate::sudoku::Grid;
use crate::{Action, Refusal, Storage};

impl Console {
    /// Does what the keys for `action` would do, and stores it, with no time on the game's clock.
    /// Draw the picture again afterwards. An action that is refused changes nothing.
    pub fn apply(&mut self, action: Action, storage: &mut impl Storage) -> Result<(), Refusal> {
        let model = &mut self.model;
        model.apply(action)?;
        self.idle.wake();
        // Bounded, since a storage that keeps nothing would never be through.
        for _ in 0..u16::MAX {
            if let Some(next) = model.is_working().then(|| model.tick()).flatten() {
                model.show(next);
            }
            if core::mem::take(&mut model.state.game.is_unsaved) {
                model.save.request();
            }
            model.save.tick(storage, &mut model.state);
            if !model.is_working() && model.save.is_stored() {
                break;
            }
        }
        Ok(())
    }

    /// Takes the game and the settings from a `storage` that something else has written. The
    /// cursor and a puzzle being typed stay, and so does the screen if it can.
    pub fn reload(&mut self, storage: &mut impl Storage) {
        let (model, mut offered) = (&mut self.model, Grid::EMPTY);
        (model.save, model.state) = (Save::EMPTY, State::BLANK);
        model.save.load(storage, &mut model.state, &mut offered);
        model.leave_old_game();
    }

    /// Makes the buttons that are down do nothing when they come up, as for a touch that was cancelled.
    pub fn ignore_held_buttons(&mut self) {
        self.model.input.ignore_until_released();
        self.model.editor.drop_chord();
    }

    /// Why [`apply`](Self::apply) would refuse `action` now, if it would.
    pub fn refusal(&self, action: &Action) -> Option<Refusal> {
        self.model.refusal(action)
    }
}
