//! The time that the EEPROM takes to write a byte. simavr does it at once.

use anyhow::{Result, ensure};

use super::chip::{Chip, register};

const WRITE_MICROSECONDS: u64 = 3400;
const EEPE: u8 = 1 << 1;
const EEMPE: u8 = 1 << 2;

pub struct WriteTimer {
    write_cycles: u64,
    ready_at: Option<u64>,
}

impl WriteTimer {
    pub fn new(clock_hz: u32) -> Self {
        Self {
            write_cycles: u64::from(clock_hz) * WRITE_MICROSECONDS / 1_000_000,
            ready_at: None,
        }
    }

    /// Call it after each instruction. It holds EEPE set for as long as silicon does.
    #[inline]
    pub fn watch(&mut self, chip: &mut Chip) -> Result<()> {
        if let Some(control) = chip.take_eeprom_control() {
            ensure!(
                self.ready_at.is_none(),
                "the EEPROM was used less than 3.4 ms after a write began"
            );
            if control & EEPE != 0 {
                ensure!(
                    control & EEMPE != 0,
                    "an EEPROM write came over four cycles after its EEMPE"
                );
                chip.poke(register::EECR, chip.peek(register::EECR) | EEPE);
                self.ready_at = Some(chip.cycle() + self.write_cycles);
            }
        } else if self
            .ready_at
            .take_if(|&mut at| chip.cycle() >= at)
            .is_some()
        {
            chip.poke(register::EECR, chip.peek(register::EECR) & !EEPE);
        }
        Ok(())
    }
}
