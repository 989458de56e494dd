//! Finds a menu's entries by name, so that nothing else need know their order.

use super::{Model, Screen, menu, more, own_menu, pause, question};

/// An entry that [`Console::menu_position`](crate::Console::menu_position) can find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is named after its label")]
pub enum MenuItem {
    Continue,
    Easy,
    Medium,
    Hard,
    Queens,
    More,
    OwnPuzzle,
    Check,
    Clear,
    Restart,
    Watch,
    MainMenu,
    Yes,
}

impl Model {
    pub(crate) fn menu_position(&self, item: MenuItem) -> Option<u8> {
        let menus = [
            (Screen::Menu, &menu::ITEMS[menu::first_entry(self).into()..]),
            (Screen::Pause, pause::ITEMS),
            (Screen::More, more::ITEMS),
            (Screen::OwnMenu, own_menu::ITEMS),
            (Screen::Question, question::ITEMS),
        ];
        let (_, rows) = menus.iter().find(|(screen, _)| *screen == self.screen)?;
        Some(rows.iter().position(|row| row.contains(&item))? as u8)
    }
}
