//! An Arduino's bootloader on a pseudo-terminal, answering as Optiboot 4.4 does.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use rustix::termios::tcgetattr;

use super::mock_chip::{ERASED, FLASH_BYTES};
use super::pty::Pty;
use super::stk500::*;

const PAGE_BYTES: usize = 128;
/// Stands for an older program, which no erase will clear.
pub const OLD_PROGRAM: u8 = 0x00;

pub struct Arduino {
    pub baud: u32,
    pub signature: [u8; 3],
    pub flash: Vec<u8>,
    /// The commands that Optiboot answers wrongly: any about fuses, an erase, or the EEPROM.
    pub misleading_requests: u32,
}

impl Arduino {
    pub fn listening_at(baud: u32) -> Self {
        Self {
            baud,
            signature: [0x1E, 0x95, 0x0F],
            flash: vec![OLD_PROGRAM; FLASH_BYTES],
            misleading_requests: 0,
        }
    }
}

pub struct MockOptiboot {
    pub port: PathBuf,
    /// Keeps the line up between calls of avrdude. Closing it ends the thread.
    pub device: File,
    board: Arc<Mutex<Arduino>>,
}

impl MockOptiboot {
    pub fn on(board: Arduino) -> Self {
        let (pty, board) = (Pty::open(), Arc::new(Mutex::new(board)));
        let mut line = Line {
            port: pty.controller,
            board: Arc::clone(&board),
            address: 0,
        };
        thread::spawn(move || while line.serve_command().is_ok() {});
        Self {
            port: pty.device_path,
            device: pty.device,
            board,
        }
    }

    pub fn board(&self) -> MutexGuard<'_, Arduino> {
        self.board.lock().unwrap()
    }
}

struct Line {
    port: File,
    board: Arc<Mutex<Arduino>>,
    /// In bytes.
    address: usize,
}

impl Line {
    fn serve_command(&mut self) -> io::Result<()> {
        let command = self.receive(1)?[0];
        let board = Arc::clone(&self.board);
        let mut board = board.lock().unwrap();
        if tcgetattr(&self.port)?.output_speed() != board.baud {
            // Noise. A real board may as well stay silent, which only takes avrdude longer.
            return self.port.write_all(&[0x00]);
        }
        let answer = self.carry_out(command, &mut board)?;
        // At anything else the watchdog starts the program, with no answer.
        if self.receive(1)? == [END_OF_COMMAND] {
            self.port
                .write_all(&[&[IN_SYNC], &*answer, &[OK]].concat())?;
        }
        Ok(())
    }

    fn carry_out(&mut self, command: u8, board: &mut Arduino) -> io::Result<Vec<u8>> {
        match command {
            GET_PARAMETER => {
                let is_version = matches!(self.receive(1)?[0], 0x81 | 0x82);
                return Ok(vec![if is_version { 4 } else { 3 }]);
            }
            SET_DEVICE => _ = self.receive(20)?,
            SET_DEVICE_EXTENDED => _ = self.receive(5)?,
            LOAD_ADDRESS => {
                let word = self.receive(2)?;
                self.address = 2 * usize::from(u16::from_le_bytes([word[0], word[1]]));
            }
            UNIVERSAL => {
                board.misleading_requests += 1;
                return self.receive(4).map(|_| vec![0x00]);
            }
            PROGRAM_PAGE | READ_PAGE => {
                // It reads only the low byte of the length, and takes any memory for flash.
                let header = self.receive(3)?;
                let (length, flash) = (header[1].into(), &mut board.flash[self.address..]);
                board.misleading_requests += u32::from(header[2] != b'F');
                if command == READ_PAGE {
                    return Ok(flash[..length].into());
                }
                flash[..PAGE_BYTES].fill(ERASED);
                flash[..length].copy_from_slice(&self.receive(length)?);
            }
            READ_SIGNATURE => return Ok(board.signature.into()),
            // It agrees to everything else, and does nothing.
            _ => {}
        }
        Ok(Vec::new())
    }

    fn receive(&mut self, length: usize) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; length];
        self.port.read_exact(&mut bytes).map(|()| bytes)
    }
}
