//! What only the chip can show: real time, the stack and the watchdog.

mod boards;
mod faults;
mod new_chip;
mod sleep;

use std::path::Path;

use backtrail_core::Buttons;
use backtrail_machine::BLANK;
use backtrail_machine::script::Script;
use backtrail_machine::{Image, Machine, Native};

use crate::built;
use crate::chip::register;
use crate::emulated::Emulated;
use crate::firmware::Firmware;

fn reference_firmware() -> Firmware {
    Firmware::read(Some(Path::new(&*built::ELF))).unwrap()
}

fn seeded_image() -> Image {
    let mut image = BLANK;
    backtrail_core::set_seed(&mut image, Some(1));
    image
}

fn switch_on() -> Emulated {
    Emulated::new(reference_firmware(), seeded_image(), Buttons::NONE).unwrap()
}

/// Returns the checksums and LEDs of the script's shots.
fn play(machine: &mut dyn Machine, script: &str) -> String {
    let mut transcript = Vec::new();
    Script::parse("test", script)
        .unwrap()
        .play(machine, &mut transcript)
        .unwrap();
    String::from_utf8(transcript).unwrap()
}

#[test]
fn the_red_led_stays_on_for_half_a_second() {
    let mut chip = switch_on();
    play(&mut chip, "press select\nsettle");
    (0..6).for_each(|_| chip.tick(Buttons::TWO | Buttons::EIGHT).unwrap());
    chip.board.hold(Buttons::NONE);
    chip.run_until("refuse", |chip| chip.board.leds().red)
        .unwrap();
    let lit = chip.board.chip.cycle();
    chip.run_until("go dark", |chip| !chip.board.leds().red)
        .unwrap();
    let milliseconds = (chip.board.chip.cycle() - lit) * 1000 / u64::from(chip.board.clock_hz);
    assert!((480..=520).contains(&milliseconds), "{milliseconds} ms");
    println!("red LED: {milliseconds} ms");
}

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_the_stack_stays_clear_of_the_static_data() {
    for script in std::fs::read_dir("../../tests/scripts").unwrap() {
        let mut chip = switch_on();
        play(
            &mut chip,
            &std::fs::read_to_string(script.unwrap().path()).unwrap(),
        );
        let gap = chip.board.stack_gap();
        assert!(gap >= 128, "{gap} bytes");
        println!("stack gap: {gap} bytes");
    }
}

#[test]
fn the_watchdog_restarts_a_console_that_has_stopped() {
    let mut chip = switch_on();
    let menu = chip.view().unwrap();
    play(&mut chip, "press up\npress select");
    assert!(chip.view().unwrap() != menu);

    // With no ticks the main loop feeds the watchdog no more than the panic handler does.
    chip.board.chip.poke(register::TIMSK1, 0);
    let error = chip.tick(Buttons::NONE).unwrap_err();
    assert!(
        error.to_string().contains("the watchdog restarted it"),
        "{error}"
    );
    play(&mut chip, "wait 2000");
    assert!(chip.view().unwrap() == menu);
}
