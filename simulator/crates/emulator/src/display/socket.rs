//! A four-pin module's end of the I²C bus: its address, and the control byte that opens a write.

use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::model::{Display, Transfer};

const USUAL_ADDRESS: u8 = 0x3C;

#[derive(Clone, Copy)]
enum Awaited {
    Call,
    Control,
    Commands,
    Pixels,
}

pub struct Socket {
    /// That of the module, if one is plugged in.
    address: Option<u8>,
    awaited: Awaited,
}

impl Default for Socket {
    fn default() -> Self {
        Self::holding(Some(USUAL_ADDRESS))
    }
}

impl Socket {
    pub fn holding(address: Option<u8>) -> Self {
        Self {
            address,
            awaited: Awaited::Call,
        }
    }

    /// Takes the byte after a START. Returns whether it is acknowledged.
    pub fn call(&mut self, byte: u8) -> Result<bool> {
        ensure!(
            byte & 1 == 0,
            "the display was read, which not every module allows"
        );
        let is_called = self.address == Some(byte >> 1);
        self.awaited = if is_called {
            Awaited::Control
        } else {
            Awaited::Call
        };
        Ok(is_called)
    }

    /// Takes any later byte. Returns whether it is acknowledged.
    pub fn receive(&mut self, byte: u8, display: &mut Display, now: Duration) -> Result<bool> {
        match (self.awaited, byte) {
            (Awaited::Call, _) => return Ok(false),
            (Awaited::Control, 0x00) => self.awaited = Awaited::Commands,
            (Awaited::Control, 0x40) => self.awaited = Awaited::Pixels,
            (Awaited::Control, _) => bail!("the model does not take the control byte {byte:02X}"),
            (Awaited::Commands | Awaited::Pixels, _) => {
                let transfer = Transfer {
                    byte,
                    is_data: matches!(self.awaited, Awaited::Pixels),
                    is_selected: true,
                    // The master's model checks the speed.
                    clock_hz: 0,
                };
                display.receive(transfer, now)?;
            }
        }
        Ok(true)
    }
}
