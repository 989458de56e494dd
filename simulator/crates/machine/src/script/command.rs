//! What a script can say.

use backtrail_core::Buttons;

pub const KEYS: [(&str, Buttons); 10] = [
    ("up", Buttons::UP),
    ("down", Buttons::DOWN),
    ("left", Buttons::LEFT),
    ("right", Buttons::RIGHT),
    ("select", Buttons::SELECT),
    ("back", Buttons::BACK),
    ("1", Buttons::ONE),
    ("2", Buttons::TWO),
    ("4", Buttons::FOUR),
    ("8", Buttons::EIGHT),
];

/// How long `press` holds its keys, and how long all keys are up after `press` and `hold`.
pub const PRESS_TICKS: u32 = 6;

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    Hold { buttons: Buttons, ticks: u32 },
    Keep { buttons: Buttons, ticks: u32 },
    Settle,
    Shot { name: String },
    Grid,
    Seek { step: u64 },
    PowerCycle { held: Buttons },
}
