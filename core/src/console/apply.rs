//! Playing without the keys.

use super::Console;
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

    /// Why [`apply`](Self::apply) would refuse `action` now, if it would.
    pub fn refusal(&self, action: &Action) -> Option<Refusal> {
        self.model.refusal(action)
    }
}
