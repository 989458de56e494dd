use core::arch::asm;

use avr_device::interrupt;
use backtrail_core::Storage;

use super::pac::EEPROM;

pub struct Eeprom(EEPROM);

impl Eeprom {
    pub(super) fn new(eeprom: EEPROM) -> Self {
        Self(eeprom)
    }

    /// A write takes 3.4 ms, during which the address must not change.
    fn select(&mut self, address: u16) {
        // Loading or wiping a save is one long run of these waits.
        avr_device::asm::wdr();
        while self.0.eecr().read().eepe().bit_is_set() {}
        // SAFETY: the chip ignores the bits above its EEPROM's size.
        self.0.eear().write(|w| unsafe { w.bits(address) });
    }
}

impl Storage for Eeprom {
    #[inline(never)]
    fn read(&mut self, address: u16) -> u8 {
        self.select(address);
        self.0.eecr().write(|w| w.eere().set_bit());
        self.0.eedr().read().bits()
    }

    #[inline(never)]
    fn write(&mut self, address: u16, byte: u8) {
        self.select(address);
        self.0.eedr().write(|w| w.set(byte));
        // SAFETY: sets EEMPE and then EEPE in EECR, which this type owns. They must be at most four
        // cycles apart, which only assembly can promise.
        interrupt::free(|_| unsafe { asm!("sbi 0x1F, 2", "sbi 0x1F, 1") });
    }
}
