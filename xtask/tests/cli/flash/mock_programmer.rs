//! The ArduinoISP sketch, which speaks most of STK500v1, on a pseudo-terminal.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use super::mock_chip::MockChip;
use super::pty::Pty;
use super::stk500::*;

pub struct MockProgrammer {
    pub port: PathBuf,
    chip: Arc<Mutex<MockChip>>,
    /// Keeps the line up between calls of avrdude. Closing it ends the thread.
    _device: File,
}

impl MockProgrammer {
    pub fn attached_to(chip: MockChip) -> Self {
        let pty = Pty::open();
        let chip = Arc::new(Mutex::new(chip));
        let mut line = Line {
            port: pty.controller,
            chip: Arc::clone(&chip),
            address: 0,
        };
        thread::spawn(move || while line.serve_command().is_ok() {});
        Self {
            port: pty.device_path,
            chip,
            _device: pty.device,
        }
    }

    pub fn chip(&self) -> MutexGuard<'_, MockChip> {
        self.chip.lock().unwrap()
    }
}

struct Line {
    port: File,
    chip: Arc<Mutex<MockChip>>,
    /// In words for flash, and in bytes for EEPROM.
    address: u16,
}

impl Line {
    fn serve_command(&mut self) -> io::Result<()> {
        let [command] = self.receive()?;
        if command == SET_PARAMETER {
            // The sketch does not know it, and loses step twice over its three further bytes.
            self.receive::<3>()?;
            return self.port.write_all(&[NOT_IN_SYNC; 2]);
        }
        let answer = self.carry_out(command)?;
        match self.receive()? {
            [END_OF_COMMAND] => self.port.write_all(&[&[IN_SYNC], &*answer, &[OK]].concat()),
            _ => self.port.write_all(&[NOT_IN_SYNC]),
        }
    }

    fn carry_out(&mut self, command: u8) -> io::Result<Vec<u8>> {
        let start = 2 * usize::from(self.address);
        match command {
            GET_SYNC | ENTER_PROGRAMMING | LEAVE_PROGRAMMING => {}
            SET_DEVICE => _ = self.receive::<20>()?,
            SET_DEVICE_EXTENDED => {
                let [length] = self.receive()?;
                self.receive_block(usize::from(length) - 1)?;
            }
            // As a version number, 2 makes avrdude use the whole protocol. The rest do not matter.
            GET_PARAMETER => return self.receive::<1>().map(|_| vec![2]),
            READ_SIGNATURE => return Ok(self.chip().signature.into()),
            LOAD_ADDRESS => self.address = u16::from_le_bytes(self.receive()?),
            UNIVERSAL => {
                let instruction = self.receive()?;
                return Ok(vec![self.chip().execute(instruction)]);
            }
            PROGRAM_PAGE => {
                let (length, memory) = self.receive_page_header()?;
                assert_eq!(memory, b'F', "only flash is ever written");
                let page = self.receive_block(length)?;
                self.chip().write_flash(start, &page);
            }
            READ_PAGE => {
                let (length, memory) = self.receive_page_header()?;
                let chip = self.chip();
                let page = match memory {
                    b'F' => &chip.flash[start..][..length],
                    _ => &chip.eeprom[usize::from(self.address)..][..length],
                };
                return Ok(page.into());
            }
            _ => panic!("unexpected command {command:02X}"),
        }
        Ok(Vec::new())
    }

    fn chip(&self) -> MutexGuard<'_, MockChip> {
        self.chip.lock().unwrap()
    }

    fn receive_page_header(&mut self) -> io::Result<(usize, u8)> {
        let [high, low, memory] = self.receive()?;
        Ok((u16::from_be_bytes([high, low]).into(), memory))
    }

    fn receive<const N: usize>(&mut self) -> io::Result<[u8; N]> {
        let mut bytes = [0; N];
        self.port.read_exact(&mut bytes).map(|()| bytes)
    }

    fn receive_block(&mut self, length: usize) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; length];
        self.port.read_exact(&mut bytes).map(|()| bytes)
    }
}
