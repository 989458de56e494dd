//! What the page does with its game, when other tabs share the place where it is kept.

use backtrail_machine::Image;
use backtrail_words::msg;

use super::state::App;
use crate::host_event::HostEvent;

/// Where a browser keeps the game.
pub trait SaveSlot {
    /// What any tab stored last.
    fn read(&mut self) -> Result<Option<Image>, HostEvent>;

    /// Stores a game in its place.
    fn write(&mut self, image: Image) -> Result<(), HostEvent>;
}

impl App {
    /// Stores this tab's image if it has changed, unless that would write over another tab's.
    /// Takes over the other tab's, if nothing is lost by that.
    pub fn save(&mut self, own: Image, slot: &mut impl SaveSlot) {
        if let Err(trouble) = self.reconcile(own, slot) {
            self.tell(trouble);
        }
    }

    fn reconcile(&mut self, own: Image, slot: &mut impl SaveSlot) -> Result<(), HostEvent> {
        let (Some(known), notices) = (self.last_stored, &mut self.shared.console.notices) else {
            return Ok(());
        };
        self.last_stored = match slot.read()?.filter(|stored| *stored != known) {
            None if own == known => Some(known),
            None => {
                slot.write(own)?;
                notices.warn(None);
                Some(own)
            }
            Some(other) if other == own => Some(own),
            Some(other) if own == known => {
                notices.show(msg!("notice-game-from-other-tab"));
                self.replace_game(other);
                Some(other)
            }
            Some(_) => {
                notices.warn(Some(msg!("notice-other-tab-saved")));
                None
            }
        };
        Ok(())
    }
}
