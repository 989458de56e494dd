//! One pin of the chip.

use crate::chip::{Chip, register};

/// In MCUCR.
const PULL_UPS_OFF: u8 = 1 << 4;

/// Its port, `b'A'` to `b'D'`, and its bit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pin(pub u8, pub u8);

impl Pin {
    #[inline]
    pub fn is_driven_high(self, chip: &Chip) -> bool {
        self.is_set_in(register::PORTA, chip) && self.is_output(chip)
    }

    #[inline]
    pub fn is_output(self, chip: &Chip) -> bool {
        self.is_set_in(register::DDRA, chip)
    }

    pub fn is_pulled_up(self, chip: &Chip) -> bool {
        self.is_set_in(register::PORTA, chip)
            && !self.is_output(chip)
            && chip.peek(register::MCUCR) & PULL_UPS_OFF == 0
    }

    /// Each port's registers lie three bytes above the last one's.
    #[inline]
    fn is_set_in(self, register_of_port_a: u16, chip: &Chip) -> bool {
        chip.peek(register_of_port_a + 3 * u16::from(self.0 - b'A')) >> self.1 & 1 != 0
    }
}

impl std::fmt::Display for Pin {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "P{}{}", char::from(self.0), self.1)
    }
}
