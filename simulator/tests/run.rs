//! `backtrail run` and its script language.

mod support;

use support::backtrail;

const NEW_GAME: &str = "press select\nsettle\ngrid\n";

fn run(script: impl AsRef<[u8]>) -> support::Outcome {
    backtrail(&["run", "-", "--seed", "3"], script)
}

#[test]
fn a_seed_fixes_the_puzzle_whatever_the_timing() {
    let puzzle = run(NEW_GAME).success();
    assert_eq!(puzzle.trim_end().len(), 81);
    assert_eq!(run(format!("wait 1234\n{NEW_GAME}")).success(), puzzle);
    assert_ne!(
        backtrail(&["run", "-", "--seed", "4"], NEW_GAME).success(),
        puzzle
    );
}

#[test]
fn scripts_may_be_written_as_other_editors_save_them() {
    let expected = run(NEW_GAME).success();
    let windows = "\u{FEFF}# A comment\r\n\r\n  PRESS\tSelect # another\r\nsettle\r\ngrid";
    assert_eq!(run(windows).success(), expected);
    assert_eq!(run(windows.replace('\n', "")).success(), expected);
    run("# one\r\r\njump\r").assert_error(1, "line 3: ");
    assert_eq!(
        run(windows
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>())
        .success(),
        expected
    );
}

#[test]
fn a_wrong_line_is_named_before_anything_is_played() {
    for (line, cause) in [
        ("jump", "unknown command \"jump\""),
        ("press 5", "unknown key \"5\""),
        ("press 1+", "unknown key \"\""),
        ("press 1 + 4", "no spaces"),
        ("hold up", "keys and milliseconds"),
        ("wait -5", "whole number of milliseconds"),
        ("wait 99999999999", "whole number of milliseconds"),
        ("shot ../menu", "only letters"),
        ("keep up", "keys and milliseconds"),
        ("eeprom 0", "an address and bytes"),
        ("eeprom x 00", "not a hexadecimal address"),
        ("eeprom 0 123", "two hexadecimal digits"),
        ("eeprom 3ff 0000", "ends at address 3ff"),
        ("eeprom 0 00", "before every other command"),
        ("settle down", "takes nothing"),
    ] {
        let outcome = run(format!("shot first\n\n{line}\n"));
        outcome.assert_error(1, "line 3: ");
        outcome.assert_error(1, cause);
        assert_eq!(outcome.stdout, "");
    }
}

#[test]
fn failures_name_their_cause() {
    run("wait 10\ngrid").assert_error(1, "line 2: no Sudoku is on screen");
    backtrail(&["run", "no-such-script"], "").assert_error(1, "cannot read no-such-script");
    backtrail(&["run", "-", "--out", "Cargo.toml/x"], "").assert_error(1, "cannot make the folder");
    backtrail(&["run"], "").assert_error(2, "<SCRIPT>");
    backtrail(&["run", "-", "--sed", "1"], "").assert_error(2, "'--seed'");
    backtrail(&["run", "-", "--seed", "-1"], "").assert_error(2, "invalid value '-1'");
}

#[test]
fn a_file_that_is_no_firmware_is_refused() {
    let cause = if cfg!(feature = "emulator") {
        "not an ELF file for the AVR"
    } else {
        "no emulator"
    };
    backtrail(&["run", "-", "--firmware", "Cargo.toml"], "").assert_error(1, cause);
}

#[test]
fn a_puzzle_is_given_as_its_81_cells() {
    let puzzle = run(NEW_GAME).success();
    let play = |cells: &str| {
        backtrail(
            &["run", "-", "--puzzle", cells],
            "settle\npress select\ngrid",
        )
    };
    assert_eq!(play(puzzle.trim_end()).success(), puzzle);
    assert_eq!(play(&puzzle.trim_end().replace('.', "0")).success(), puzzle);
    assert_ne!(play(&puzzle[..80]).status, 0);
}

#[cfg(feature = "emulator")]
#[test]
fn seek_gives_the_same_pictures_on_the_firmware() {
    let seeks = [31, 29, 5000, 2, 0].map(|step| format!("seek {step}\nshot step-{step}\n"));
    for opening in [
        "press up\npress up\npress select\npress select\n",
        "press select\nsettle\npress back\npress up\npress up\npress select\n",
    ] {
        let script = format!("{opening}{}press right\nshot last", seeks.concat());
        let elf = &support::firmware::ELF;
        let on_chip = backtrail(&["run", "-", "--seed", "3", "--firmware", elf], &script);
        assert_eq!(on_chip.success(), run(&script).success());
    }
}

#[test]
#[cfg(feature = "emulator")]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_a_save_moves_between_the_desktop_and_either_board() {
    let folder = tempfile::tempdir().unwrap();
    // Each console goes on with the last one's game, and lets a hint make one move.
    let relay = |name: &str, consoles: [&[&str]; 5]| {
        let save = folder.path().join(name);
        let call = ["run", "-", "--seed", "1", "--save", save.to_str().unwrap()];
        let turn =
            "press select\nsettle\npress back+up\npress select\npress select\nsettle\nshot moved";
        let shots = consoles.map(|console| backtrail(&[&call, console].concat(), turn).success());
        (shots, std::fs::read(save).unwrap())
    };
    let uno = ["--firmware", &support::firmware::UNO_ELF];
    let reference = ["--firmware", &support::firmware::ELF];
    let at_home = relay("home", [&[]; 5]);
    assert!(at_home.0.array_windows().all(|[last, next]| last != next));
    assert_eq!(relay("away", [&[], &uno, &[], &reference, &uno]), at_home);
}
