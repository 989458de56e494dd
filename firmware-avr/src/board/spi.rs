use core::convert::Infallible;

use embedded_hal::spi::{ErrorType, SpiBus};

use super::pac::SPI;
use crate::config::CLOCK_HZ;

/// The limit of the SH1106, the slowest controller, and easy on a level shifter and loose wires.
const FASTEST_HZ: u32 = 4_000_000;
const _: () = assert!(CLOCK_HZ / 4 <= FASTEST_HZ);

/// The SPI master: mode 0, high bit first, at a half or a quarter of the CPU clock.
pub struct Spi(SPI);

impl Spi {
    /// SS must be an output already.
    pub(super) fn new(spi: SPI) -> Self {
        spi.spcr0().write(|w| w.spe0().set_bit().mstr0().set_bit());
        if CLOCK_HZ / 2 <= FASTEST_HZ {
            spi.spsr0().write(|w| w.spi2x0().set_bit());
        }
        Self(spi)
    }

    fn exchange(&mut self, byte: u8) -> u8 {
        self.0.spdr0().write(|w| w.set(byte));
        while self.0.spsr0().read().spif0().bit_is_clear() {}
        self.0.spdr0().read().bits()
    }
}

impl ErrorType for Spi {
    type Error = Infallible;
}

impl SpiBus for Spi {
    fn read(&mut self, words: &mut [u8]) -> Result<(), Infallible> {
        words.fill(0);
        self.transfer_in_place(words)
    }

    fn write(&mut self, words: &[u8]) -> Result<(), Infallible> {
        for &word in words {
            self.exchange(word);
        }
        Ok(())
    }

    fn transfer(&mut self, read: &mut [u8], write: &[u8]) -> Result<(), Infallible> {
        for index in 0..read.len().max(write.len()) {
            let received = self.exchange(write.get(index).copied().unwrap_or(0));
            if let Some(word) = read.get_mut(index) {
                *word = received;
            }
        }
        Ok(())
    }

    fn transfer_in_place(&mut self, words: &mut [u8]) -> Result<(), Infallible> {
        for word in words {
            *word = self.exchange(*word);
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
