//! The ATmega324s that run the firmware. One image suits all three.

use std::fmt;

use clap::ValueEnum;

use crate::firmware::board::cli_name;

#[derive(ValueEnum, Clone, Copy, Default)]
pub enum Chip {
    #[value(name = "324a")]
    A,
    #[value(name = "324p")]
    P,
    #[default]
    #[value(name = "324pa")]
    Pa,
}

impl Chip {
    pub fn with_signature(signature: u32) -> Option<Self> {
        match signature {
            0x1E_95_15 => Some(Self::A),
            0x1E_95_08 => Some(Self::P),
            0x1E_95_11 => Some(Self::Pa),
            _ => None,
        }
    }

    pub fn avrdude_part(self) -> String {
        format!("m{}", cli_name(self))
    }
}

impl fmt::Display for Chip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ATmega{}", cli_name(*self).to_uppercase())
    }
}
