//! What fuse bytes mean, and the only values that are ever written. A bit is on when it is 0.

use std::fmt;

use crate::firmware::board::Clock;

const FLASH_BYTES: usize = 32_768;

// The low fuse.
const CKDIV8: u8 = 1 << 7;
const CKSEL: u8 = 0x0F;
const CKSEL_EXTERNAL_CLOCK: u8 = 0;
const CKSEL_INTERNAL_8_MHZ: u8 = 2;
const CKSEL_INTERNAL_128_KHZ: u8 = 3;
/// This and all higher values select a fast crystal.
const CKSEL_FULL_SWING_CRYSTAL: u8 = 6;

// The high fuse.
const SPIEN: u8 = 1 << 5;
const EESAVE: u8 = 1 << 3;
const BOOTSZ: u8 = 0b110;
const BOOTRST: u8 = 1;

/// A chip's three fuse bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fuses {
    pub low: u8,
    pub high: u8,
    pub extended: u8,
}

impl Fuses {
    pub fn erase_spares_eeprom(self) -> bool {
        self.high & EESAVE == 0
    }

    /// The address at which the chip starts, if that is in the boot section.
    pub fn boot_address(self) -> Option<usize> {
        let section_bytes = 4_096 >> ((self.high & BOOTSZ) >> 1);
        (self.high & BOOTRST == 0).then_some(FLASH_BYTES - section_bytes)
    }

    /// Whether the CPU may run at less than 8 MHz while it is being programmed.
    pub fn may_be_slow(self) -> bool {
        let source = self.low & CKSEL;
        self.divides_clock() || source != CKSEL_INTERNAL_8_MHZ && source < CKSEL_FULL_SWING_CRYSTAL
    }

    /// How the chip runs, if that cannot be at `clock`. Fuses do not tell a crystal's frequency,
    /// and the firmware undoes CKDIV8 as it starts.
    pub fn clock_other_than(self, clock: Clock) -> Option<&'static str> {
        match self.low & CKSEL {
            CKSEL_INTERNAL_8_MHZ => (clock != Clock::Mhz8).then_some("at its internal 8 MHz"),
            CKSEL_EXTERNAL_CLOCK | CKSEL_FULL_SWING_CRYSTAL.. => None,
            CKSEL_INTERNAL_128_KHZ => Some("at 128 kHz"),
            _ => Some("from a watch crystal"),
        }
    }

    fn divides_clock(self) -> bool {
        self.low & CKDIV8 == 0
    }
}

impl fmt::Display for Fuses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            low,
            high,
            extended,
        } = self;
        write!(f, "low {low:02X}, high {high:02X}, extended {extended:02X}")
    }
}

/// Fuses that are fit to write, with their meaning. Nothing else can be given to avrdude.
#[derive(Clone, Copy)]
pub struct Preset {
    fuses: Fuses,
    clock_meaning: &'static str,
    brown_out_meaning: &'static str,
}

impl Preset {
    const HIGH: u8 = 0xD1;
    const HIGH_MEANING: &str = "ISP stays on, JTAG is off, an erase spares saves, no bootloader";

    const CRYSTAL: Self = Self {
        fuses: Fuses {
            low: 0xF7,
            high: Self::HIGH,
            extended: 0xFC,
        },
        clock_meaning: "runs from a crystal; WITHOUT ONE the chip neither starts nor answers ISP",
        brown_out_meaning: "stays in reset below 4.3 V, so it needs a 5 V supply",
    };

    const INTERNAL: Self = Self {
        fuses: Fuses {
            low: 0xE2,
            high: Self::HIGH,
            extended: 0xFD,
        },
        clock_meaning: "runs from the internal 8 MHz oscillator, and needs no crystal",
        brown_out_meaning: "stays in reset below 2.7 V",
    };

    pub fn for_clock(clock: Clock) -> Self {
        match clock {
            Clock::Mhz8 => Self::INTERNAL,
            Clock::Mhz12 | Clock::Mhz16 => Self::CRYSTAL,
        }
    }

    pub fn fuses(self) -> Fuses {
        self.fuses
    }
}

const _: () = assert!(Preset::HIGH & SPIEN == 0, "this would turn ISP off");

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Fuses to write:")?;
        for (name, value, meaning) in [
            ("low", self.fuses.low, self.clock_meaning),
            ("high", self.fuses.high, Self::HIGH_MEANING),
            ("extended", self.fuses.extended, self.brown_out_meaning),
        ] {
            write!(f, "\n  {name:<8} {value:02X}  {meaning}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;

    fn fuses(low: u8, high: u8) -> Fuses {
        Fuses {
            low,
            high,
            extended: 0xFF,
        }
    }

    #[test]
    fn every_preset_suits_its_clock_and_spares_saves() {
        for &clock in Clock::value_variants() {
            let fuses = Preset::for_clock(clock).fuses();
            assert_eq!(fuses.clock_other_than(clock), None);
            assert_eq!(fuses.boot_address(), None);
            assert!(fuses.erase_spares_eeprom());
            assert!(!fuses.may_be_slow());
        }
    }

    #[test]
    fn the_boot_address_follows_the_size_of_the_section() {
        assert_eq!(
            [0x90, 0x92, 0x94, 0x96, 0x99].map(|high| fuses(0xFF, high).boot_address()),
            [Some(0x7000), Some(0x7800), Some(0x7C00), Some(0x7E00), None]
        );
    }

    #[test]
    fn clocks_that_cannot_be_16_mhz_are_named() {
        for (low, slow, expected) in [
            (0x62, true, Some("at its internal 8 MHz")),
            (0x77, true, None),
            (0xE3, true, Some("at 128 kHz")),
            (0xE5, true, Some("from a watch crystal")),
            (0xE2, false, Some("at its internal 8 MHz")),
            (0xE0, true, None),
            (0xDE, false, None),
        ] {
            let fuses = fuses(low, 0x99);
            assert_eq!(fuses.clock_other_than(Clock::Mhz16), expected, "{low:X}");
            assert_eq!(fuses.may_be_slow(), slow, "{low:X}");
        }
    }
}
