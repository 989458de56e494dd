//! A chip with the factory's fuses: the internal 8 MHz, divided by eight.

use std::time::Duration;

use super::*;
use crate::board::Board;

const CLKPR: u16 = 0x61;
const DIVIDE_BY_8: u8 = 3;
const UNLOCKED: u8 = 0x80;

/// Runs `firmware` on another clock than it was built for. simavr itself ignores CLKPR.
pub fn assert_menu_shows_at(clock_hz: u32, firmware: &Firmware) {
    let firmware = Firmware {
        clock_hz,
        ..firmware.clone()
    };
    let menu = Native::new(BLANK, Buttons::NONE).view().unwrap();
    let mut chip = Emulated::new(firmware, BLANK, Buttons::NONE).unwrap();
    assert!(chip.view().unwrap() == menu);
    play(&mut chip, "press select\nsettle");
    assert!(chip.is_in_sudoku());
}

#[test]
fn a_new_chip_leaves_1_mhz_at_once_and_shows_the_menu() {
    let firmware = Firmware {
        clock_hz: 1_000_000,
        ..reference_firmware()
    };
    let mut board = Board::new(&firmware, BLANK);
    board.chip.poke(CLKPR, DIVIDE_BY_8);
    let mut cycle_when = |value| {
        while board.chip.peek(CLKPR) != value {
            board.step().unwrap();
            // After a watchdog reset, the next comes this soon.
            assert!(board.uptime() < Duration::from_millis(15), "still divided");
        }
        assert!(!board.chip.are_interrupts_on());
        board.chip.cycle()
    };
    let (unlocked, cleared) = (cycle_when(UNLOCKED), cycle_when(0));
    assert!(cleared - unlocked <= 4);
    assert_menu_shows_at(8_000_000, &firmware);
}
