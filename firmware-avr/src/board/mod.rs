//! Every register access, so that `atmega-hal` can take over here once it has this chip.
//!
//! The 324A and 324P have the registers of the 324PA.

#![allow(unsafe_code)]

mod clock;
mod eeprom;
mod label;
mod pins;
mod power;
mod spi;
mod status;
mod ticker;

use avr_device::atmega324pa::Peripherals;

pub use clock::delay_ms;
pub use pins::{ChipSelect, DataCommand, buttons};
pub use spi::Spi;

/// The hardware, set up and split by its users.
pub struct Board {
    pub eeprom: eeprom::Eeprom,
    pub display: DisplayWires,
    pub leds: pins::LedPins,
    pub power: power::Power,
    pub status: status::Status,
    pub ticker: ticker::Ticker,
}

pub struct DisplayWires {
    pub spi: Spi,
    pub chip_select: ChipSelect,
    pub data_command: DataCommand,
    pub reset: pins::DisplayReset,
}

impl Board {
    /// Call it first: after a watchdog reset, the next comes in 15 ms.
    pub fn take() -> Self {
        let chip = Peripherals::take().unwrap();
        clock::clear_divider();
        let power = power::Power::new(chip.WDT, chip.EXINT);
        let pins = pins::set_up(&chip.PORTA, &chip.PORTB, &chip.PORTC, &chip.PORTD);
        Self {
            eeprom: eeprom::Eeprom::new(chip.EEPROM),
            display: DisplayWires {
                spi: Spi::new(chip.SPI),
                chip_select: pins.chip_select,
                data_command: pins.data_command,
                reset: pins.display_reset,
            },
            leds: pins.leds,
            power,
            status: status::Status,
            ticker: ticker::Ticker::new(chip.TC1),
        }
    }
}

/// The registers of a peripheral that several parts of this module share. `Peripherals::steal`
/// would store a flag at every use.
macro_rules! shared {
    ($peripheral:ident) => {
        // SAFETY: each part touches only registers, or single port bits, that no other part writes.
        unsafe { avr_device::atmega324pa::$peripheral::steal() }
    };
}
use shared;
