//! What the firmware costs the chip.

use std::fmt;

/// The figures that show above the LCD.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gauges {
    /// The size of the image.
    pub flash_bytes: usize,
    /// The bytes between the static data and the deepest that the stack has been since power-on.
    pub stack_gap: i32,
    /// The share of the last whole second in which the processor was not asleep.
    pub load_percent: u8,
}

impl fmt::Display for Gauges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Flash {} B   ·   Stack gap {} B   ·   CPU {}%",
            self.flash_bytes, self.stack_gap, self.load_percent
        )
    }
}
