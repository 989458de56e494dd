//! What a front end may have to tell, in the app's languages.

use backtrail_words::msg;

use crate::live::Notices;

/// Something that happened outside the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostEvent {
    /// The browser keeps nothing for this page.
    StorageDenied,
    /// The browser has no room.
    StorageFull,

    /// What was stored was no save, and is kept under another name.
    DamagedSaveSetAside,
    /// The page is open twice.
    OtherTabOpen,

    /// The clipboard has what was asked for.
    Copied,
    /// The clipboard was refused.
    CannotCopy,
    /// The clipboard could not be read.
    CannotPaste,
    /// Full screen was refused.
    NoFullScreen,
}

impl HostEvent {
    pub(crate) fn tell(self, notices: &mut Notices) {
        match self {
            Self::StorageDenied => notices.warn(Some(msg!("notice-storage-denied"))),
            Self::StorageFull => notices.warn(Some(msg!("notice-storage-full"))),
            Self::DamagedSaveSetAside => notices.show(msg!("notice-set-aside")),
            Self::OtherTabOpen => notices.show(msg!("notice-two-tabs")),
            Self::Copied => notices.show(msg!("notice-copied")),
            Self::CannotCopy => notices.show(msg!("notice-no-clipboard")),
            Self::CannotPaste => notices.show(msg!("notice-no-paste")),
            Self::NoFullScreen => notices.show(msg!("notice-no-full-screen")),
        }
    }
}
