//! Sleep and the watchdog.

use core::arch::asm;

use avr_device::interrupt::{self, CriticalSection};

use super::pac::{EXINT, WDT};
use super::shared;
use super::this::{WAKING_PINS, WATCHDOG_ACTION};

/// WDTCSR: act after half a second, which is many times the longest tick and frame.
const WATCHDOG_500_MS: u8 = WATCHDOG_ACTION | 0b101;
const WATCHDOG_OFF: u8 = 0;
const WATCHDOG_UNLOCK: u8 = 0b0001_1000;
/// PCICR: the pin-change groups that have keys.
const KEY_PORTS: u8 = {
    let [first, second, third] = WAKING_PINS;
    (first != 0) as u8 | ((second != 0) as u8) << 1 | ((third != 0) as u8) << 2
};

pub struct Power {
    _watchdog: WDT,
    pin_change: EXINT,
}

impl Power {
    /// Starts the watchdog. Interrupts must still be off.
    pub(super) fn new(watchdog: WDT, pin_change: EXINT) -> Self {
        shared!(CPU).mcusr().reset();
        let mut power = Self {
            _watchdog: watchdog,
            pin_change,
        };
        power.set_watchdog(WATCHDOG_500_MS);
        let [first, second, third] = WAKING_PINS;
        // SAFETY: a bit that has no pin is ignored.
        unsafe {
            power.pin_change.pcmsk0().write(|w| w.bits(first));
            power.pin_change.pcmsk1().write(|w| w.bits(second));
            power.pin_change.pcmsk2().write(|w| w.bits(third));
        }
        power
    }

    pub fn feed_watchdog(&mut self) {
        avr_device::asm::wdr();
    }

    /// Sleeps until the next interrupt, unless one has already made `is_idle` false.
    pub fn idle_if(&mut self, is_idle: impl FnOnce(CriticalSection) -> bool) {
        shared!(CPU).smcr().write(|w| w.se().set_bit());
        interrupt::disable();
        // SAFETY: interrupts are off.
        unsafe {
            sleep_if(is_idle);
            interrupt::enable();
        }
    }

    /// Stops every clock until a key goes down or up, unless `is_idle` is false. The keys are
    /// watched from before that test, so a change just after it still wakes the chip.
    pub fn down_if(&mut self, is_idle: impl FnOnce(CriticalSection) -> bool) {
        shared!(CPU).smcr().write(|w| w.sm().pdown().se().set_bit());
        interrupt::disable();
        self.set_watchdog(WATCHDOG_OFF);
        // SAFETY: interrupts are off, and each group has a handler.
        unsafe {
            self.pin_change.pcicr().write(|w| w.bits(KEY_PORTS));
            sleep_if(is_idle);
        }
        interrupt::disable();
        self.pin_change.pcicr().reset();
        self.set_watchdog(WATCHDOG_500_MS);
        // SAFETY: not inside a critical section.
        unsafe { interrupt::enable() };
    }

    /// Interrupts must be off.
    #[inline(never)]
    fn set_watchdog(&mut self, setting: u8) {
        // SAFETY: writes WDTCSR, which this type owns. The two writes must be at most four cycles
        // apart, which only assembly can promise. The last `wdr` starts the new period afresh.
        unsafe {
            asm!(
                "wdr", "sts 0x60, {}", "sts 0x60, {}", "wdr",
                in(reg) WATCHDOG_UNLOCK, in(reg) setting,
            );
        }
    }
}

/// # Safety
///
/// Interrupts must be off, and outside any critical section, since sleeping turns them on.
unsafe fn sleep_if(is_idle: impl FnOnce(CriticalSection) -> bool) {
    // SAFETY: interrupts are off until the token is gone. The instruction after `sei` runs before
    // any interrupt, so none can slip in between the test and the sleep. The `nop` gives the one
    // that ends the sleep its turn before the caller can turn interrupts off again.
    unsafe {
        if is_idle(CriticalSection::new()) {
            asm!("sei", "sleep", "nop");
        }
    }
}
