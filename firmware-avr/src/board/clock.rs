//! The CPU's clock, and waiting by it.

use core::arch::asm;

use crate::config::CLOCK_HZ;

const CLKPR_UNLOCK: u8 = 0b1000_0000;

/// Undoes the CKDIV8 fuse, with which a new chip runs at 1 MHz. Interrupts must still be off.
pub(super) fn clear_divider() {
    // SAFETY: writes CLKPR, which nothing else touches; r1 holds zero. The two writes must be at
    // most four cycles apart, which only assembly can promise.
    unsafe { asm!("sts 0x61, {}", "sts 0x61, r1", in(reg) CLKPR_UNLOCK) };
}

/// Busy waits. Only the display's start-up needs it.
#[inline(never)]
pub fn delay_ms(milliseconds: u8) {
    for _ in 0..milliseconds {
        // The watchdog has a clock of its own, and a slow chip's wait would outlast it.
        avr_device::asm::wdr();
        avr_device::asm::delay_cycles(CLOCK_HZ / 1000);
    }
}
