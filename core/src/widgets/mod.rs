//! The parts that several screens are made of. None knows which screen it is on.

pub(crate) mod board;
pub(crate) mod chessboard;
pub(crate) mod editor;
pub(crate) mod gauge;
pub(crate) mod list;
pub(crate) mod playback;
pub(crate) mod search_panel;

/// The top of the bottom line of text, which names the keys.
pub(crate) const FOOTER_Y: u8 = 59;
