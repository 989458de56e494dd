//! The reference build: an ATmega324 with its display on SPI.
//!
//! The 324A and 324P have the registers of the 324PA.

use core::arch::{asm, global_asm};

pub(super) use avr_device::atmega324pa as pac;
use backtrail_core::Buttons;

use super::eeprom::Eeprom;
use super::output_pins::output_pins;
use super::power::Power;
use super::status::Status;
use super::ticker::{self, Ticker};
use super::{Board, LedPins, Spi, shared};

const KEYS_ON_A: u8 = 0xFF;
const KEYS_ON_C: u8 = 0b11;
/// SS, MOSI and SCK. SS is unconnected, but as an input a low level would cancel master mode.
const OUTPUTS_ON_B: u8 = 1 << 4 | 1 << 5 | 1 << 7;
const OUTPUTS_ON_C: u8 = 1 << 6 | 1 << 7;
const OUTPUTS_ON_D: u8 = 1 << 4 | 1 << 5 | 1 << 7;

/// The keys in pin-change groups 0 to 2, which are ports A to C.
pub(super) const WAKING_PINS: [u8; 3] = [KEYS_ON_A, 0, KEYS_ON_C];
/// WDE, in WDTCSR: a reset.
pub(super) const WATCHDOG_ACTION: u8 = 1 << 3;

output_pins! {
    DataCommand: PORTC.portc.pc6,
    DisplayReset: PORTC.portc.pc7,
    ChipSelect: PORTD.portd.pd4,
    GreenLed: PORTD.portd.pd5,
    RedLed: PORTD.portd.pd7,
}

pub struct DisplayWires {
    pub spi: Spi,
    pub chip_select: ChipSelect,
    pub data_command: DataCommand,
    pub reset: DisplayReset,
}

impl Board {
    /// Call it first: after a watchdog reset, the next comes in 15 ms.
    pub fn take() -> Self {
        let chip = pac::Peripherals::take().unwrap();
        clear_clock_divider();
        let power = Power::new(chip.WDT, chip.EXINT);
        release_jtag_pins();
        set_up_pins(&chip.PORTA, &chip.PORTB, &chip.PORTC, &chip.PORTD);
        Self {
            eeprom: Eeprom::new(chip.EEPROM),
            display: DisplayWires {
                spi: Spi::new(chip.SPI),
                chip_select: ChipSelect(()),
                data_command: DataCommand(()),
                reset: DisplayReset(()),
            },
            leds: LedPins(RedLed(()), GreenLed(())),
            power,
            status: Status,
            ticker: Ticker::new(chip.TC1),
        }
    }
}

/// Leaves the display deselected and in reset, and the LEDs dark. Every input is pulled up: the
/// keys need it, and a floating pin wastes current.
fn set_up_pins(a: &pac::PORTA, b: &pac::PORTB, c: &pac::PORTC, d: &pac::PORTD) {
    // SAFETY: every value of a port register is valid.
    unsafe {
        a.porta().write(|w| w.bits(KEYS_ON_A));
        b.portb().write(|w| w.bits(!OUTPUTS_ON_B));
        b.ddrb().write(|w| w.bits(OUTPUTS_ON_B));
        c.portc().write(|w| w.bits(!OUTPUTS_ON_C));
        c.ddrc().write(|w| w.bits(OUTPUTS_ON_C));
        d.portd().write(|w| w.bits(!OUTPUTS_ON_D).pd4().set_bit());
        d.ddrd().write(|w| w.bits(OUTPUTS_ON_D));
    }
}

/// Undoes the CKDIV8 fuse, with which a new chip runs at 1 MHz. Interrupts must still be off.
fn clear_clock_divider() {
    const CLKPR_UNLOCK: u8 = 0b1000_0000;
    // SAFETY: writes CLKPR, which nothing else touches; r1 holds zero. The two writes must be at
    // most four cycles apart, which only assembly can promise.
    unsafe { asm!("sts 0x61, {}", "sts 0x61, r1", in(reg) CLKPR_UNLOCK) };
}

/// On a new chip and on the course board, the fuses give PC2 to PC5 to JTAG.
fn release_jtag_pins() {
    const JTAG_OFF: u8 = 1 << 7;
    // SAFETY: sets JTD in MCUCR, whose other bits are zero from reset. It takes two writes within
    // four cycles, which only assembly can promise.
    unsafe { asm!("out 0x35, {0}", "out 0x35, {0}", in(reg) JTAG_OFF) };
}

/// PA0 to PA7, PC0 and PC1 are wired in the order of the bits of [`Buttons`], and short to ground.
#[inline(never)]
pub fn buttons() -> Buttons {
    let levels = [
        shared!(PORTA).pina().read().bits(),
        shared!(PORTC).pinc().read().bits(),
    ];
    Buttons::from_bits(!u16::from_le_bytes(levels))
}

#[avr_device::interrupt(atmega324pa)]
fn TIMER1_COMPA() {
    // SAFETY: this is the timer's handler.
    unsafe { ticker::on_interrupt() };
}

// PCINT0 and PCINT2 have only to wake the chip. In Rust each would save and restore registers.
global_asm!(
    ".section .text.pin_change,\"ax\",@progbits",
    ".global __vector_4, __vector_6",
    "__vector_4:",
    "__vector_6:",
    "reti",
);
