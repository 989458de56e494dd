use std::fs;

use crate::desktop::{Desktop, HANDHELD_SCREEN, Process, wait_until};

/// Places on the buttons' faces, clear of their labels.
const DOWN_BUTTON: (u32, u32) = (117, 298);
const VALUE_1_BUTTON: (u32, u32) = (305, 438);

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn xvfb_the_quickest_taps_play_as_a_script_does() {
    let desktop = Desktop::start(HANDHELD_SCREEN);
    let mut script = String::from("press select\nsettle\n");
    let _window = desktop.open(&script);

    // Every digit is tried down a diagonal, so that some are accepted whatever the puzzle.
    let mut keys = Vec::new();
    for _ in 0..3 {
        for (key, buttons) in [
            ("a", "1"),
            ("2", "2"),
            ("3", "1+2"),
            ("d", "4"),
            ("KP_5", "1+4"),
            ("6", "2+4"),
            ("7", "1+2+4"),
            ("f", "8"),
            ("9", "1+8"),
            ("Right", "right"),
            ("Down", "down"),
        ] {
            keys.push(key);
            script += &format!("press {buttons}\n");
        }
    }
    // SDL takes a key that goes down again within 2 ms for X's auto-repeat, so stay above that.
    desktop.xdotool(&format!("key --delay 2 {}", keys.join(" ")));
    // Long enough for a clashing cell to stop flashing.
    script += "wait 1000";
    desktop.wait_for_picture_after(&script);

    desktop.xdotool("key F12");
    let expected = Some(desktop.board_after(&script));
    wait_until("the screenshot is saved", || {
        desktop.board_in("backtrail-1.png") == expected
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn xvfb_the_mouse_presses_the_drawn_buttons() {
    let desktop = Desktop::start(HANDHELD_SCREEN);
    let _window = desktop.open("press down");
    let (x, y) = DOWN_BUTTON;
    desktop.xdotool(&format!("mousemove {x} {y} click --delay 0 1"));
    desktop.wait_for_picture_after("press down\npress down");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn xvfb_a_held_key_lights_its_button_until_the_focus_is_lost() {
    let desktop = Desktop::start(HANDHELD_SCREEN);
    let _window = desktop.open("");
    desktop.xdotool("keydown a");
    wait_until("the button lights", || desktop.is_lit(VALUE_1_BUTTON));
    // Window 0 is X's "none".
    desktop.xdotool("windowfocus 0");
    wait_until("the button goes dark", || !desktop.is_lit(VALUE_1_BUTTON));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn xvfb_progress_is_kept_in_the_data_folder() {
    let desktop = Desktop::start(HANDHELD_SCREEN);
    let mut window = desktop.open_with(&[], "");
    desktop.xdotool("key Return");
    let save_file = desktop.folder.path().join("backtrail/eeprom.bin");
    wait_until("the save file appears", || save_file.exists());
    assert!(window.terminate());
    assert_eq!(fs::read(save_file).unwrap().len(), 1024);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn xvfb_a_recording_replays_and_neither_touches_the_data_folder() {
    let desktop = Desktop::start(HANDHELD_SCREEN);
    let mut window = desktop.open_with(&["--seed", "1", "--record", "played"], "");
    desktop.xdotool("key Return");
    let script = "press select\nsettle";
    desktop.wait_for_picture_after(script);
    assert!(window.terminate());

    assert!(
        desktop
            .open_with(&["--script", "played"], script)
            .terminate()
    );
    assert!(!desktop.folder.path().join("backtrail").exists());
}

/// Opens a window that starts with SIGHUP set by `env`'s `option`, whatever the test inherited.
fn open_for_hang_up(desktop: &Desktop, option: &str) -> Process {
    let mut command = desktop.command("env");
    command.args([option, env!("CARGO_BIN_EXE_backtrail"), "--scale", "4"]);
    command.args(["--record", "played", "--save", "save"]);
    let window = Process(command.spawn().unwrap());
    desktop.wait_for_picture_after("");
    desktop.xdotool("search --name ^Backtrail$ windowfocus --sync");
    window
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn xvfb_a_hang_up_leaves_the_recording_and_the_save() {
    let desktop = Desktop::start(HANDHELD_SCREEN);
    let mut window = open_for_hang_up(&desktop, "--default-signal=HUP");
    desktop.xdotool("key Down");
    desktop.wait_for_picture_after("press down");
    assert!(window.end_by("-HUP"));

    let recording = fs::read_to_string(desktop.folder.path().join("played")).unwrap();
    assert!(desktop.board_after(&recording) == desktop.board_after("press down"));
    let save = fs::read(desktop.folder.path().join("save")).unwrap();
    assert!(backtrail_machine::checked_image(&save).is_ok());
    assert_ne!(save[8], 0xFF, "a recording's puzzles follow from its seed");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn xvfb_a_window_under_nohup_outlives_a_hang_up() {
    let desktop = Desktop::start(HANDHELD_SCREEN);
    let window = open_for_hang_up(&desktop, "--ignore-signal=HUP");
    window.signal("-HUP");
    desktop.xdotool("key Down");
    desktop.wait_for_picture_after("press down");
}
