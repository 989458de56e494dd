//! The console's board: the chip, with keys, LEDs and the display on its pins.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use backtrail_core::{Buttons, Leds};
use backtrail_machine::Image;

use super::chip::{Chip, Mcu, State};
use super::display::Display;
use super::eeprom::WriteTimer;
use super::firmware::Firmware;
use super::stack::StackGauge;
use super::twi::Twi;
use super::wiring::{self, Wiring, atmega324};

const RESTARTED: &str = "the firmware panicked or hung, and the watchdog restarted it";

pub struct Board {
    pub chip: Chip,
    pub display: Display,
    pub clock_hz: u32,
    pub wiring: &'static Wiring,
    /// The display's bus, unless that is SPI.
    pub twi: Option<Twi>,
    eeprom: WriteTimer,
    stack: StackGauge,
}

impl Board {
    /// The board that `firmware` was built for, as the power comes.
    pub fn new(firmware: &Firmware, image: Image) -> Self {
        let (wiring, module) = (firmware.wiring, firmware.module);
        let (display, twi) = match wiring.mcu {
            Mcu::Atmega324pa => (Display::new(module), None),
            Mcu::Atmega328p => (
                Display::powered_at(module, Duration::ZERO),
                Some(Twi::new(firmware.clock_hz)),
            ),
        };
        Self {
            chip: Chip::new(wiring.mcu, &firmware.flash, image, firmware.clock_hz),
            display,
            wiring,
            twi,
            clock_hz: firmware.clock_hz,
            eeprom: WriteTimer::new(firmware.clock_hz),
            stack: StackGauge::new(firmware.static_end),
        }
    }

    pub fn hold(&mut self, buttons: Buttons) {
        self.wiring.hold(&mut self.chip, buttons);
    }

    pub fn leds(&self) -> Leds {
        Leds {
            red: self.wiring.red_led.is_driven_high(&self.chip),
            green: self.wiring.green_led.is_driven_high(&self.chip),
        }
    }

    /// The bytes between the static data and the deepest that the stack has been.
    pub fn stack_gap(&self) -> i32 {
        self.stack.gap()
    }

    /// Whether the chip's clocks have stopped. Only a key can start them again.
    #[inline]
    pub fn is_powered_down(&self) -> bool {
        self.chip.state() == State::Sleeping && wiring::is_power_down_chosen(&self.chip)
    }

    /// Runs one instruction, or one sleep. Fails on whatever would fail on a real board.
    pub fn step(&mut self) -> Result<State> {
        // simavr would let the timer run on.
        ensure!(
            !self.is_powered_down(),
            "the chip has powered down, and waits for a key"
        );
        let before = self.chip.cycle();
        let state = self.chip.step();
        if self.chip.cycle() < before {
            ensure!(
                self.twi.is_none(),
                "the watchdog reset the chip, after which an old Nano never starts again"
            );
            self.display.hold_reset(self.uptime());
            self.eeprom = WriteTimer::new(self.clock_hz);
            bail!(RESTARTED);
        }
        // The Uno's firmware starts again by a jump.
        ensure!(self.chip.program_counter() != 0, RESTARTED);
        match state {
            State::Running => {}
            State::Sleeping => self.check_sleep()?,
            State::Stopped => bail!(
                "the emulated chip crashed at address {:#x}",
                self.chip.program_counter()
            ),
        }
        self.stack.watch(&self.chip)?;
        self.eeprom.watch(&mut self.chip)?;
        match &mut self.twi {
            Some(twi) => twi.watch(&mut self.chip, &mut self.display)?,
            None => self.drive_spi_display()?,
        }
        Ok(state)
    }

    pub fn check_sleep(&self) -> Result<()> {
        ensure!(
            !self.twi.as_ref().is_some_and(Twi::is_busy),
            "the chip slept in the middle of an I²C transfer"
        );
        self.wiring.check_sleep(&self.chip, &self.display)
    }

    #[inline]
    fn drive_spi_display(&mut self) -> Result<()> {
        match (
            atmega324::DISPLAY_RESET.is_driven_high(&self.chip),
            self.display.is_in_reset(),
        ) {
            (true, true) => self.display.release_reset(self.uptime())?,
            (false, false) => self.display.hold_reset(self.uptime()),
            _ => {}
        }
        if let Some(byte) = self.chip.take_spi_byte() {
            let transfer = atmega324::transfer(&self.chip, byte, self.clock_hz)?;
            self.display.receive(transfer, self.uptime())?;
        }
        Ok(())
    }

    /// The time for which the chip's clock has run since its last reset.
    pub fn uptime(&self) -> Duration {
        Duration::from_secs(self.chip.cycle()) / self.clock_hz
    }
}
