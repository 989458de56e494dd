//! The timer that samples the buttons.

use avr_device::interrupt::{self, CriticalSection};
use backtrail_core::TICK_MS;

use super::buttons;
use super::pac::TC1;
use crate::config::CLOCK_HZ;
use crate::samples;

const PRESCALER: u32 = 8;
const COUNTS_PER_TICK: u16 = (CLOCK_HZ / PRESCALER / 1000 * TICK_MS as u32) as u16;

pub struct Ticker(TC1);

impl Ticker {
    pub(super) fn new(timer: TC1) -> Self {
        Self(timer)
    }

    pub fn start(self) {
        self.0.ocr1a().write(|w| w.set(COUNTS_PER_TICK - 1));
        // Waveform 4: count up to OCR1A and clear.
        self.0
            .tccr1b()
            .write(|w| w.wgm1().set(0b01).cs1().prescale_8());
        self.0.timsk1().write(|w| w.ocie1a().set_bit());
        // SAFETY: not inside a critical section.
        unsafe { interrupt::enable() };
    }
}

/// # Safety
///
/// Only the timer's interrupt handler may call it.
#[inline(always)]
pub(super) unsafe fn on_interrupt() {
    // SAFETY: the chip turns interrupts off while a handler runs.
    samples::add(unsafe { CriticalSection::new() }, buttons());
}
