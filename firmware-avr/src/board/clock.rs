//! Waiting by the CPU's clock.

use crate::config::CLOCK_HZ;

/// Busy waits. Only the display's start-up needs it.
#[inline(never)]
pub fn delay_ms(milliseconds: u8) {
    for _ in 0..milliseconds {
        // The watchdog has a clock of its own, and a slow chip's wait would outlast it.
        avr_device::asm::wdr();
        avr_device::asm::delay_cycles(CLOCK_HZ / 1000);
    }
}
