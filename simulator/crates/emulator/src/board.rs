//! The console's board: the chip, with keys, LEDs and the display on its pins.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use backtrail_core::{Buttons, Leds};
use backtrail_machine::Image;

use super::chip::{Chip, State};
use super::display::Display;
use super::eeprom::WriteTimer;
use super::firmware::Firmware;
use super::stack::StackGauge;
use super::wiring;

pub struct Board {
    pub chip: Chip,
    pub display: Display,
    pub clock_hz: u32,
    eeprom: WriteTimer,
    stack: StackGauge,
}

impl Board {
    /// The board that `firmware` was built for, as the power comes.
    pub fn new(firmware: &Firmware, image: Image) -> Self {
        Self {
            chip: Chip::new(&firmware.flash, image, firmware.clock_hz),
            display: Display::new(firmware.module),
            clock_hz: firmware.clock_hz,
            eeprom: WriteTimer::new(firmware.clock_hz),
            stack: StackGauge::new(firmware.static_end),
        }
    }

    pub fn hold(&mut self, buttons: Buttons) {
        let [port_a, port_c] = (!buttons.bits()).to_le_bytes();
        self.chip.drive(b'A', wiring::KEYS_ON_A, port_a);
        self.chip.drive(b'C', wiring::KEYS_ON_C, port_c);
    }

    pub fn leds(&self) -> Leds {
        Leds {
            red: wiring::RED_LED.is_driven_high(&self.chip),
            green: wiring::GREEN_LED.is_driven_high(&self.chip),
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
            self.display.hold_reset(self.uptime());
            self.eeprom = WriteTimer::new(self.clock_hz);
            bail!("the firmware panicked or hung, and the watchdog restarted it");
        }
        match state {
            State::Running => {}
            State::Sleeping => wiring::check_sleep(&self.chip, &self.display)?,
            State::Stopped => bail!(
                "the emulated chip crashed at address {:#x}",
                self.chip.program_counter()
            ),
        }
        self.stack.watch(&self.chip)?;
        self.eeprom.watch(&mut self.chip)?;
        self.drive_display()?;
        Ok(state)
    }

    #[inline]
    fn drive_display(&mut self) -> Result<()> {
        match (
            wiring::DISPLAY_RESET.is_driven_high(&self.chip),
            self.display.is_in_reset(),
        ) {
            (true, true) => self.display.release_reset(self.uptime())?,
            (false, false) => self.display.hold_reset(self.uptime()),
            _ => {}
        }
        if let Some(byte) = self.chip.take_spi_byte() {
            let transfer = wiring::transfer(&self.chip, byte, self.clock_hz)?;
            self.display.receive(transfer, self.uptime())?;
        }
        Ok(())
    }

    /// The time for which the chip's clock has run since its last reset.
    pub fn uptime(&self) -> Duration {
        Duration::from_secs(self.chip.cycle()) / self.clock_hz
    }
}
