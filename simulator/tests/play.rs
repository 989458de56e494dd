//! The default command and `--save`, as far as they go without a display.

use std::fs;
use std::process::{Command, Output};

use tempfile::TempDir;

/// Runs the program in `folder`, with neither a display nor a terminal.
fn backtrail(folder: &TempDir, arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_backtrail"))
        .args(arguments.split(' '))
        .current_dir(folder)
        .env("SDL_VIDEODRIVER", "dummy")
        .output()
        .unwrap()
}

/// Checks the exit status, and returns the only line of the error.
fn failure(output: Output, status: i32) -> String {
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(status), "{message}");
    assert_eq!(message.lines().count(), 1, "{message}");
    message
}

#[test]
fn with_nowhere_to_play_it_points_to_run() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, cause) in [
        ("--save save", "no terminal, and no display found"),
        ("--save save --terminal", "no terminal found"),
    ] {
        let message = failure(backtrail(&folder, arguments), 1);
        assert!(message.contains(cause), "{message}");
        assert!(message.contains("backtrail run"), "{message}");
    }
}

#[test]
fn a_scale_out_of_range_is_a_wrong_call() {
    let folder = tempfile::tempdir().unwrap();
    for scale in ["0", "17", "-1"] {
        let message = failure(backtrail(&folder, &format!("--scale {scale}")), 2);
        assert!(message.contains("1 to 16"), "{message}");
    }
}

#[test]
fn a_save_file_of_the_wrong_size_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("notes");
    fs::write(&notes, "wait 10").unwrap();
    for arguments in ["--save notes", "run notes --save notes"] {
        let message = failure(backtrail(&folder, arguments), 1);
        assert!(message.contains("it has 7 bytes, not 1024"), "{message}");
        assert_eq!(fs::read(&notes).unwrap(), b"wait 10");
    }
}

#[test]
fn the_save_file_carries_the_game_and_the_seed_from_one_run_to_the_next() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("easy"), "press select\nsettle\ngrid").unwrap();
    let puzzle = |arguments| {
        let output = backtrail(&folder, arguments);
        assert!(output.status.success());
        output.stdout
    };
    let from_blank = puzzle("run easy");
    assert_eq!(puzzle("run easy --save save"), from_blank);
    // The first entry of the menu is now Continue.
    assert_eq!(puzzle("run easy --save save"), from_blank);
    let replace = "press down\npress select\n".repeat(2) + "settle\ngrid";
    fs::write(folder.path().join("replace"), replace).unwrap();
    assert_ne!(puzzle("run replace --save save"), from_blank);
}

#[test]
fn recording_and_replaying_never_overwrite_a_save_file() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("save");
    fs::write(&save, [0xFF; 1024]).unwrap();
    fs::write(folder.path().join("played"), "eeprom 0 00").unwrap();
    for (arguments, cause) in [
        ("run played --save save", "its own EEPROM image"),
        ("--script played --save save", "its own EEPROM image"),
        ("--record ./save --save save", "overwrite the save file"),
    ] {
        let message = failure(backtrail(&folder, arguments), 2);
        assert!(message.contains(cause), "{message}");
        assert_eq!(fs::read(&save).unwrap(), [0xFF; 1024]);
    }
}

#[test]
fn a_recording_that_cannot_be_written_is_refused_before_the_play() {
    let folder = tempfile::tempdir().unwrap();
    let message = failure(backtrail(&folder, "--seed 1 --record no/played"), 1);
    assert!(message.contains("cannot write no/played"), "{message}");
}
