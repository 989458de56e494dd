//! The I²C master, which the datasheet calls TWI. Every wait on it is bounded.
//!
//! A byte takes 360 cycles on the wire, so a whole picture takes as long as painting it does.
//! Besides the blocking [`I2c`], it can therefore send one buffer from its interrupt.

use core::cell::{Cell, UnsafeCell};
use core::ops::Range;
use core::sync::atomic::{Ordering, compiler_fence};

use avr_device::asm::delay_cycles;
use embedded_hal::i2c::{ErrorKind, ErrorType, I2c, NoAcknowledgeSource, Operation};

use super::pac::TWI;
use super::shared;
use crate::config::CLOCK_HZ;

const BUS_HZ: u32 = 400_000;
const CYCLES_PER_BIT: u32 = CLOCK_HZ / BUS_HZ;
const BUFFER_BYTES: usize = 128;

/// Waits are counted in polls of ten cycles. This is 1 ms, or 44 bytes.
const POLLS_PER_STEP: u16 = 1_600;
/// Four times what the whole buffer takes.
const POLLS_PER_BUFFER: u16 = 20_000;

// TWCR.
const DONE: u8 = 1 << 7;
const ACKNOWLEDGE: u8 = 1 << 6;
const START: u8 = 1 << 5;
const STOP: u8 = 1 << 4;
const ENABLE: u8 = 1 << 2;
const INTERRUPT: u8 = 1 << 0;
/// Writing `DONE` clears it, which begins the next step.
const GO: u8 = DONE | ENABLE;

// TWSR, whose prescaler bits stay zero.
const STARTED: u8 = 0x08;
const RESTARTED: u8 = 0x10;
const WRITE_ACCEPTED: u8 = 0x18;
const WRITE_REFUSED: u8 = 0x20;
const BYTE_ACCEPTED: u8 = 0x28;
const BYTE_REFUSED: u8 = 0x30;
const READ_ACCEPTED: u8 = 0x40;
const READ_REFUSED: u8 = 0x48;
const BYTE_READ: u8 = 0x50;
const LAST_BYTE_READ: u8 = 0x58;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    NoAnswer,
    /// A line stayed low, or noise broke the transfer.
    Bus,
}

/// What the interrupt sends: `bytes[next..end]`.
struct Outbox {
    next: Cell<u8>,
    end: Cell<u8>,
    bytes: UnsafeCell<[u8; BUFFER_BYTES]>,
}

// SAFETY: it belongs to the handler while its interrupt is enabled, and else to `Twi`.
unsafe impl Sync for Outbox {}

static OUTBOX: Outbox = Outbox {
    next: Cell::new(0),
    end: Cell::new(0),
    bytes: UnsafeCell::new([0; _]),
};

pub struct Twi {
    registers: TWI,
    /// Whether a [`post`](Self::post) has yet to be [finished](Self::finish).
    is_posting: bool,
}

impl Twi {
    pub(super) fn new(registers: TWI) -> Self {
        const DIVIDER: u8 = ((CYCLES_PER_BIT - 16) / 2) as u8;
        registers.twbr().write(|w| w.set(DIVIDER));
        Self {
            registers,
            is_posting: false,
        }
    }

    /// The bytes to [`post`](Self::post), once the last have been sent.
    #[inline(always)]
    pub fn buffer(&mut self) -> &mut [u8; BUFFER_BYTES] {
        if self.control() & INTERRUPT != 0 {
            self.await_handler();
        }
        compiler_fence(Ordering::Acquire);
        // SAFETY: the interrupt is off, and only `post` turns it on, which needs `self` back.
        unsafe { &mut *OUTBOX.bytes.get() }
    }

    /// Begins to write `first` and then a part of the [`buffer`](Self::buffer), and returns while
    /// they are being sent. A failure after that is the result of the next transfer.
    pub fn post(&mut self, address: u8, first: u8, part: Range<u8>) -> Result<(), Error> {
        self.finish()?;
        if let Err(error) = self.open(address, false) {
            return self.close(Err(error));
        }
        OUTBOX.next.set(part.start);
        OUTBOX.end.set(part.end);
        compiler_fence(Ordering::Release);
        self.is_posting = true;
        self.registers.twdr().write(|w| w.set(first));
        set_control(&self.registers, GO | INTERRUPT);
        Ok(())
    }

    /// Ends the transfer that was posted, if there is one.
    #[inline(never)]
    pub fn finish(&mut self) -> Result<(), Error> {
        if !core::mem::take(&mut self.is_posting) {
            return Ok(());
        }
        self.await_handler();
        self.close(self.expect(BYTE_ACCEPTED))
    }

    /// Leaves the interrupt off. If that takes force, the status tells of a failure.
    #[inline(never)]
    fn await_handler(&mut self) {
        if self.await_control(INTERRUPT, 0, POLLS_PER_BUFFER).is_err() {
            self.registers.twcr().reset();
        }
    }

    fn open(&mut self, address: u8, is_read: bool) -> Result<(), Error> {
        self.step(GO | START)?;
        self.expect(STARTED).or_else(|_| self.expect(RESTARTED))?;
        let answer = if is_read { READ_ACCEPTED } else { WRITE_ACCEPTED };
        self.send(address << 1 | u8::from(is_read), answer)
    }

    #[inline(never)]
    fn send(&mut self, byte: u8, answer: u8) -> Result<(), Error> {
        self.registers.twdr().write(|w| w.set(byte));
        self.step(GO)?;
        self.expect(answer)
    }

    fn receive(&mut self, is_last: bool) -> Result<u8, Error> {
        self.step(if is_last { GO } else { GO | ACKNOWLEDGE })?;
        self.expect(if is_last { LAST_BYTE_READ } else { BYTE_READ })?;
        Ok(self.registers.twdr().read().bits())
    }

    /// Frees the bus, however the transfer went.
    #[inline(never)]
    fn close(&mut self, outcome: Result<(), Error>) -> Result<(), Error> {
        if outcome != Err(Error::Bus) {
            set_control(&self.registers, GO | STOP);
            // A STOP never sets `DONE`.
            if self.await_control(STOP, 0, POLLS_PER_STEP).is_ok() {
                return outcome;
            }
        }
        self.clear_bus();
        Err(Error::Bus)
    }

    /// A device that missed a clock holds SDA low, and lets go within nine more.
    fn clear_bus(&mut self) {
        const HALF_PERIOD_CYCLES: u32 = CLOCK_HZ / 200_000;
        self.registers.twcr().reset();
        let port = shared!(PORTC);
        for _ in 0..9 {
            // In this order, so that SCL is never driven high.
            port.portc().modify(|_, w| w.pc5().clear_bit());
            port.ddrc().modify(|_, w| w.pc5().set_bit());
            delay_cycles(HALF_PERIOD_CYCLES);
            port.ddrc().modify(|_, w| w.pc5().clear_bit());
            port.portc().modify(|_, w| w.pc5().set_bit());
            delay_cycles(HALF_PERIOD_CYCLES);
        }
    }

    fn step(&mut self, control: u8) -> Result<(), Error> {
        set_control(&self.registers, control);
        self.await_control(DONE, DONE, POLLS_PER_STEP)
    }

    #[inline(never)]
    fn await_control(&self, mask: u8, bits: u8, mut polls: u16) -> Result<(), Error> {
        while self.control() & mask != bits {
            polls = polls.checked_sub(1).ok_or(Error::Bus)?;
        }
        Ok(())
    }

    fn expect(&self, status: u8) -> Result<(), Error> {
        match self.registers.twsr().read().bits() {
            found if found == status => Ok(()),
            WRITE_REFUSED | BYTE_REFUSED | READ_REFUSED => Err(Error::NoAnswer),
            _ => Err(Error::Bus),
        }
    }

    fn control(&self) -> u8 {
        self.registers.twcr().read().bits()
    }

    #[inline(always)]
    fn exchange(&mut self, address: u8, mut operations: &mut [Operation]) -> Result<(), Error> {
        let mut was_read = None;
        while let [operation, rest @ ..] = operations {
            let is_read = matches!(operation, Operation::Read(_));
            if was_read.replace(is_read) != Some(is_read) {
                self.open(address, is_read)?;
            }
            match operation {
                Operation::Write(bytes) => {
                    (bytes.iter()).try_for_each(|&byte| self.send(byte, BYTE_ACCEPTED))?;
                }
                Operation::Read(bytes) => {
                    let ends_reading = !matches!(rest, [Operation::Read(_), ..]);
                    let count = bytes.len();
                    for (byte, number) in bytes.iter_mut().zip(1..) {
                        *byte = self.receive(ends_reading && number == count)?;
                    }
                }
            }
            operations = rest;
        }
        Ok(())
    }
}

fn set_control(registers: &TWI, control: u8) {
    // SAFETY: no caller sets the reserved bit.
    registers.twcr().write(|w| unsafe { w.bits(control) });
}

/// Sends the next posted byte. After the last, or a failure, it holds the bus for `finish`.
///
/// # Safety
///
/// Only the TWI's interrupt handler may call it.
#[inline(always)]
pub(super) unsafe fn on_interrupt() {
    let (registers, next) = (shared!(TWI), OUTBOX.next.get());
    if registers.twsr().read().bits() != BYTE_ACCEPTED || next >= OUTBOX.end.get()
    {
        return set_control(&registers, ENABLE);
    }
    // SAFETY: the interrupt is on, so `Twi` has lent the bytes to nobody.
    let byte = unsafe { (*OUTBOX.bytes.get())[usize::from(next) % BUFFER_BYTES] };
    registers.twdr().write(|w| w.set(byte));
    set_control(&registers, GO | INTERRUPT);
    OUTBOX.next.set(next + 1);
}

impl embedded_hal::i2c::Error for Error {
    fn kind(&self) -> ErrorKind {
        match self {
            Self::NoAnswer => ErrorKind::NoAcknowledge(NoAcknowledgeSource::Unknown),
            Self::Bus => ErrorKind::Bus,
        }
    }
}

impl ErrorType for Twi {
    type Error = Error;
}

impl I2c for Twi {
    #[inline(always)]
    fn transaction(&mut self, address: u8, operations: &mut [Operation]) -> Result<(), Error> {
        self.finish()?;
        if operations.is_empty() {
            return Ok(());
        }
        let outcome = self.exchange(address, operations);
        self.close(outcome)
    }
}
