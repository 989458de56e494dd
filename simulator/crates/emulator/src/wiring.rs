//! What is on each pin, and the mistakes with pins and sleep that simavr lets through.

use anyhow::{Result, ensure};

use super::chip::{Chip, register};
use super::display::{Display, Transfer};

/// A pin: its port, `b'A'` to `b'D'`, and its bit.
#[derive(Clone, Copy)]
pub struct Pin(u8, u8);

pub const RED_LED: Pin = Pin(b'D', 7);
pub const GREEN_LED: Pin = Pin(b'D', 5);
pub const DISPLAY_RESET: Pin = Pin(b'C', 7);
const DATA_COMMAND: Pin = Pin(b'C', 6);
const CHIP_SELECT: Pin = Pin(b'D', 4);
const SS: Pin = Pin(b'B', 4);
const MOSI: Pin = Pin(b'B', 5);
const SCK: Pin = Pin(b'B', 7);
pub const KEYS_ON_A: u8 = 0xFF;
pub const KEYS_ON_C: u8 = 0x03;

// The bits of SPCR, SPSR, MCUCR, SMCR, WDTCSR and PCICR.
const SPI_MODE_AND_ORDER: u8 = 0b0010_1100;
const SPI_RATE: u8 = 0b11;
const SPI_DOUBLE_RATE: u8 = 1;
const PULL_UPS_OFF: u8 = 1 << 4;
const JTAG_OFF: u8 = 1 << 7;
const IDLE: u8 = 0b0001;
const POWER_DOWN: u8 = 0b0101;
const WATCHDOG_ON: u8 = 0b0100_1000;
const PIN_CHANGE_ON_A_AND_C: u8 = 0b0101;

impl Pin {
    #[inline]
    pub fn is_driven_high(self, chip: &Chip) -> bool {
        self.is_set_in(register::PORTA, chip) && self.is_output(chip)
    }

    #[inline]
    fn is_output(self, chip: &Chip) -> bool {
        self.is_set_in(register::DDRA, chip)
    }

    fn is_pulled_up(self, chip: &Chip) -> bool {
        self.is_set_in(register::PORTA, chip)
            && !self.is_output(chip)
            && chip.peek(register::MCUCR) & PULL_UPS_OFF == 0
    }

    /// Each port's registers lie three bytes above the last one's.
    #[inline]
    fn is_set_in(self, register_of_port_a: u16, chip: &Chip) -> bool {
        chip.peek(register_of_port_a + 3 * u16::from(self.0 - b'A')) >> self.1 & 1 != 0
    }

    fn is_key(self) -> bool {
        match self.0 {
            b'A' => KEYS_ON_A >> self.1 & 1 != 0,
            b'C' => KEYS_ON_C >> self.1 & 1 != 0,
            _ => false,
        }
    }
}

impl std::fmt::Display for Pin {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "P{}{}", char::from(self.0), self.1)
    }
}

/// The byte that the SPI has just sent, as the display's pins see it.
pub fn transfer(chip: &Chip, byte: u8, cpu_hz: u32) -> Result<Transfer> {
    for (name, pin) in [
        ("SS", SS),
        ("MOSI", MOSI),
        ("SCK", SCK),
        ("A0", DATA_COMMAND),
    ] {
        ensure!(
            pin.is_output(chip),
            "SPI ran with {name} ({pin}) left as an input"
        );
    }
    let control = chip.peek(register::SPCR);
    ensure!(
        control & SPI_MODE_AND_ORDER == 0,
        "the display needs SPI mode 0, high bit first"
    );
    let divisor = [4, 16, 64, 128][usize::from(control & SPI_RATE)]
        >> (chip.peek(register::SPSR) & SPI_DOUBLE_RATE);
    Ok(Transfer {
        byte,
        is_data: DATA_COMMAND.is_driven_high(chip),
        // A resistor pulls it up while it is an input.
        is_selected: CHIP_SELECT.is_output(chip) && !CHIP_SELECT.is_driven_high(chip),
        clock_hz: cpu_hz / divisor,
    })
}

/// Whether `sleep` stops the clocks.
pub fn is_power_down_chosen(chip: &Chip) -> bool {
    chip.peek(register::SMCR) == POWER_DOWN
}

/// Call it as the chip falls asleep, by when everything must be set up.
pub fn check_sleep(chip: &Chip, display: &Display) -> Result<()> {
    for pin in (b'A'..=b'D').flat_map(|port| (0..8).map(move |bit| Pin(port, bit))) {
        if !pin.is_pulled_up(chip) {
            ensure!(!pin.is_key(), "the key on {pin} has no pull-up");
            ensure!(pin.is_output(chip), "{pin} is left floating");
        }
    }
    ensure!(
        chip.peek(register::MCUCR) & JTAG_OFF != 0,
        "JTAG still has PC2 to PC5"
    );
    if !is_power_down_chosen(chip) {
        ensure!(
            chip.peek(register::SMCR) == IDLE,
            "the chip slept in neither idle nor power-down mode"
        );
        return Ok(());
    }
    let covers = |register, bits| chip.peek(register) & bits == bits;
    ensure!(
        covers(register::PCICR, PIN_CHANGE_ON_A_AND_C)
            && covers(register::PCMSK0, KEYS_ON_A)
            && covers(register::PCMSK2, KEYS_ON_C),
        "the chip powered down, and not every key can wake it"
    );
    ensure!(
        chip.peek(register::WDTCSR) & WATCHDOG_ON == 0,
        "the chip powered down with its watchdog running"
    );
    ensure!(
        display.is_asleep(),
        "the chip powered down with the display awake"
    );
    Ok(())
}
