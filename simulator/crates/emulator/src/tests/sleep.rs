//! Powering down, and waking.

use super::*;
use crate::wiring;

/// Waits out the five idle minutes, and the few ticks more that the firmware adds.
pub fn doze_off(chip: &mut Emulated) {
    play(chip, "wait 300200");
    assert!(chip.board.is_powered_down());
}

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_the_clocks_stop_until_any_key_wakes_the_console() {
    check_every_key_wakes(switch_on());
}

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_the_clocks_stop_until_any_key_wakes_the_uno() {
    check_every_key_wakes(switch_on_uno());
}

fn check_every_key_wakes(mut chip: Emulated) {
    let menu = chip.view().unwrap();
    for key in (0..10).map(|bit| Buttons::from_bits(1 << bit)) {
        doze_off(&mut chip);
        let cycle = chip.board.chip.cycle();
        play(&mut chip, "wait 5000");
        assert_eq!(chip.board.chip.cycle(), cycle);

        (0..6).for_each(|_| chip.tick(key).unwrap());
        play(&mut chip, "wait 100");
        assert!(chip.view().unwrap() == menu, "{key:?}");
        assert_ne!(chip.board.chip.peek(register::WDTCSR), 0);
    }
}

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_a_key_wakes_it_at_whichever_instruction_of_powering_down_it_comes() {
    let mut chip = switch_on();
    let menu = chip.view().unwrap();
    doze_off(&mut chip);
    for instructions in 0.. {
        // A glitch too short to be sampled starts the count to the next power-down.
        chip.board.hold(Buttons::UP);
        chip.tick(Buttons::NONE).unwrap();
        chip.run_until("idle", |chip| {
            !wiring::is_power_down_chosen(&chip.board.chip)
        })
        .unwrap();
        chip.run_until("choose to power down", |chip| {
            wiring::is_power_down_chosen(&chip.board.chip)
        })
        .unwrap();
        for _ in 0..instructions {
            chip.state = chip.board.step().unwrap();
        }
        let is_last = chip.board.is_powered_down();
        (0..2).for_each(|_| chip.tick(Buttons::SELECT).unwrap());
        assert!(
            chip.view().unwrap() == menu,
            "after {instructions} instructions"
        );
        if is_last {
            assert!(instructions > 10);
            break;
        }
        doze_off(&mut chip);
    }
}

#[test]
fn a_key_stuck_down_does_not_keep_it_awake_and_works_once_freed() {
    let mut chip = switch_on();
    let menu = chip.view().unwrap();
    (0..30_020).for_each(|_| chip.tick(Buttons::ONE).unwrap());
    assert!(chip.board.is_powered_down());
    play(&mut chip, "wait 200");
    assert!(chip.board.is_powered_down());
    play(&mut chip, "press 1");
    assert!(chip.view().unwrap() == menu);
}
