//! Plants each mistake that simavr alone would let through.

use std::time::Duration;

use anyhow::Result;

use super::*;
use crate::board::Board;
use crate::chip::{RAM_END, RAM_START};

const DDRB: u16 = 0x24;
const PORTB: u16 = 0x25;
const DDRC: u16 = 0x27;
const PORTC: u16 = 0x28;
const DDRD: u16 = 0x2A;

const SET_EEMPE: u16 = 0x9AFA;
const SET_EEPE: u16 = 0x9AF9;
const SKIP_IF_EEPE_CLEAR: u16 = 0x99F9;
const JUMP_TO_PREVIOUS: u16 = 0xCFFE;
const NOP: u16 = 0x0000;
const PUSH: u16 = 0x920F;

/// Runs machine code to its end.
fn run(program: &[u16], static_end: u16) -> Result<Board> {
    let flash: Vec<_> = program.iter().flat_map(|word| word.to_le_bytes()).collect();
    let end = flash.len() as u32;
    let mut board = Board::new(
        &Firmware {
            flash,
            static_end,
            ..reference_firmware()
        },
        BLANK,
    );
    while board.chip.program_counter() < end {
        board.step()?;
    }
    Ok(board)
}

#[test]
fn a_wrong_bit_in_a_pin_or_spi_register_is_named() {
    for (register, bit, cause) in [
        (DDRB, 4, "SS (PB4) left as an input"),
        (DDRB, 5, "MOSI (PB5) left as an input"),
        (DDRB, 7, "SCK (PB7) left as an input"),
        (DDRC, 6, "A0 (PC6) left as an input"),
        (DDRD, 4, "without chip select"),
        (PORTC, 7, "while in reset"),
        (register::SPCR, 2, "SPI mode 0"),
        (register::SPCR, 3, "SPI mode 0"),
        (register::SPCR, 5, "high bit first"),
        (register::PORTA, 3, "key on PA3 has no pull-up"),
        (register::DDRA, 3, "key on PA3 has no pull-up"),
        (PORTC, 1, "key on PC1 has no pull-up"),
        (register::MCUCR, 4, "has no pull-up"),
        (register::MCUCR, 7, "JTAG"),
        (PORTB, 0, "PB0 is left floating"),
    ] {
        let mut chip = switch_on();
        // With a frame about to be sent, so that the SPI is used before the chip next sleeps.
        chip.tick(Buttons::DOWN).unwrap();
        flip(&mut chip, register, bit);
        assert_fails(chip.view(), cause);
    }
}

#[test]
fn a_wrong_bit_at_power_down_is_named() {
    let mut chip = switch_on();
    sleep::doze_off(&mut chip);
    for (register, bit, cause) in [
        (register::SMCR, 0, "neither idle nor power-down"),
        (register::WDTCSR, 3, "watchdog running"),
        (register::PCICR, 2, "not every key"),
        (register::PCMSK0, 7, "not every key"),
        (register::PCMSK0 + 2, 1, "not every key"),
    ] {
        flip(&mut chip, register, bit);
        assert_fails(chip.board.check_sleep(), cause);
        flip(&mut chip, register, bit);
    }
    let awake = switch_on().board.display;
    assert_fails(
        chip.board.wiring.check_sleep(&chip.board.chip, &awake),
        "display awake",
    );
}

#[test]
fn an_eeprom_write_must_wait_for_the_last() {
    let write = [SET_EEMPE, SET_EEPE];
    assert_fails(run(&[write, write].concat(), RAM_START), "less than 3.4 ms");
    let wait = [SKIP_IF_EEPE_CLEAR, JUMP_TO_PREVIOUS];
    let board = run(&[write, wait, write].concat(), RAM_START).unwrap();
    assert!(board.uptime().abs_diff(Duration::from_micros(3400)) < Duration::from_micros(2));
}

#[test]
fn an_eeprom_write_must_follow_its_unlocking_at_once() {
    let slow = [SET_EEMPE, NOP, NOP, NOP, NOP, SET_EEPE];
    assert_fails(run(&slow, RAM_START), "over four cycles");
}

#[test]
fn the_stack_may_touch_the_static_data_but_not_enter_it() {
    assert_eq!(run(&[PUSH; 2], RAM_END - 1).unwrap().stack_gap(), 0);
    assert_fails(run(&[PUSH; 3], RAM_END - 1), "into the static data");
}

#[test]
fn ram_starts_as_noise() {
    let chip = run(&[NOP], RAM_START).unwrap().chip;
    let values: std::collections::HashSet<_> =
        (RAM_START..=RAM_END).map(|at| chip.peek(at)).collect();
    assert!(values.len() > 200);
}
