//! The Arduino Uno and Nano: an ATmega328P behind a bootloader, with its display on I²C.

use core::arch::global_asm;

pub(super) use avr_device::atmega328p as pac;
use backtrail_core::Buttons;

use super::eeprom::Eeprom;
use super::output_pins::output_pins;
use super::power::Power;
use super::status::Status;
use super::ticker::{self, Ticker};
use super::{Board, LedPins, Twi, shared, twi};

/// SELECT and BACK, on D8 and D9.
const KEYS_ON_B: u8 = 0b0000_0011;
/// 1, 2, 4 and 8, on A0 to A3.
const KEYS_ON_C: u8 = 0b0000_1111;
/// The arrows, on D4 to D7.
const KEYS_ON_D: u8 = 0b1111_0000;
/// The two LEDs, and D13, whose own LED would glow from a pull-up.
const OUTPUTS_ON_B: u8 = 1 << 2 | 1 << 3 | 1 << 5;

/// The keys in pin-change groups 0 to 2, which are ports B to D.
pub(super) const WAKING_PINS: [u8; 3] = [KEYS_ON_B, KEYS_ON_C, KEYS_ON_D];
/// WDIE, in WDTCSR: an interrupt. After a reset the watchdog runs on at 16 ms, and an old Nano's
/// bootloader, which neither stops nor feeds it, would start over for ever.
pub(super) const WATCHDOG_ACTION: u8 = 1 << 6;

output_pins! {
    RedLed: PORTB.portb.pb2,
    GreenLed: PORTB.portb.pb3,
}

pub type DisplayWires = Twi;

impl Board {
    pub fn take() -> Self {
        let chip = pac::Peripherals::take().unwrap();
        stop_leftovers(&chip);
        set_up_pins(&chip.PORTB, &chip.PORTC, &chip.PORTD);
        let board = Self {
            eeprom: Eeprom::new(chip.EEPROM),
            display: Twi::new(chip.TWI),
            leds: LedPins(RedLed(()), GreenLed(())),
            power: Power::new(chip.WDT, chip.EXINT),
            status: Status,
            ticker: Ticker::new(chip.TC1),
        };
        // SAFETY: not inside a critical section. The watchdog and the bus need their interrupts.
        unsafe { avr_device::interrupt::enable() };
        board
    }
}

/// No reset comes before this program. Optiboot leaves Timer1 running, the old bootloader the
/// UART, and a restart whatever the firmware was using.
fn stop_leftovers(chip: &pac::Peripherals) {
    chip.USART0.ucsr0b().reset();
    chip.TC1.tccr1b().reset();
    chip.TC1.tcnt1().reset();
    chip.TC1.timsk1().reset();
    chip.TC1.tifr1().write(|w| w.ocf1a().set_bit());
    chip.TWI.twcr().reset();
    chip.EXINT.pcicr().reset();
}

/// Leaves the LEDs dark. Every input is pulled up: the keys need it, a floating pin wastes
/// current, and the bus must stay high when no display is there to pull it up.
fn set_up_pins(b: &pac::PORTB, c: &pac::PORTC, d: &pac::PORTD) {
    // SAFETY: every value of a port register is valid.
    unsafe {
        b.portb().write(|w| w.bits(!OUTPUTS_ON_B));
        b.ddrb().write(|w| w.bits(OUTPUTS_ON_B));
        c.ddrc().reset();
        c.portc().write(|w| w.bits(0xFF));
        d.portd().write(|w| w.bits(0xFF));
    }
}

/// Each key is on the port bit that it has in its byte of [`Buttons`], and shorts to ground.
#[inline(never)]
pub fn buttons() -> Buttons {
    let levels = [
        shared!(PORTC).pinc().read().bits() & KEYS_ON_C
            | shared!(PORTD).pind().read().bits() & KEYS_ON_D,
        shared!(PORTB).pinb().read().bits() & KEYS_ON_B,
    ];
    Buttons::from_bits(!u16::from_le_bytes(levels))
}

#[avr_device::interrupt(atmega328p)]
fn TIMER1_COMPA() {
    // SAFETY: this is the timer's handler.
    unsafe { ticker::on_interrupt() };
}

#[avr_device::interrupt(atmega328p)]
fn TWI() {
    // SAFETY: this is the bus's handler.
    unsafe { twi::on_interrupt() };
}

// PCINT0 to PCINT2 have only to wake the chip. In Rust each would save and restore registers.
global_asm!(
    ".section .text.pin_change,\"ax\",@progbits",
    ".global __vector_3, __vector_4, __vector_5",
    "__vector_3:",
    "__vector_4:",
    "__vector_5:",
    "reti",
);

// The watchdog starts the program again, and not the bootloader. So does a panic: avr-libc's
// `abort` would stop with interrupts off, out of the watchdog's reach.
global_asm!(
    ".section .text.restart,\"ax\",@progbits",
    ".global __vector_6, abort",
    "__vector_6:",
    "abort:",
    "cli",
    "jmp __vectors",
);
