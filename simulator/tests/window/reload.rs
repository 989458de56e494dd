//! What `cargo xtask sim --watch` and the gallery's commands ask of the window.

use std::fs;

use crate::desktop::{Desktop, HANDHELD_SCREEN, Process, wait_until};

fn journal(desktop: &Desktop) -> String {
    fs::read_to_string(desktop.folder.path().join("journal")).unwrap_or_default()
}

/// Returns once the window is there.
fn start(desktop: &Desktop, options: &[&str]) -> Process {
    let windows = || journal(desktop).matches("Resize").count();
    let earlier = windows();
    let mut command = desktop.backtrail();
    command.args(options).env("BACKTRAIL_JOURNAL", "journal");
    let window = Process(command.spawn().unwrap());
    wait_until("the window opens", || windows() > earlier);
    window
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn xvfb_a_killed_window_comes_back_as_it_was_and_saves_nothing() {
    const GAME: &str = "press select\nsettle";
    let desktop = Desktop::start(HANDHELD_SCREEN);
    desktop.shot_after(GAME, &["--save", "save"]);
    let save = || fs::read(desktop.folder.path().join("save")).unwrap();
    let saved = save();

    let options = ["--scale", "4", "--save", "save"];
    let mut window = start(&desktop, &options);
    desktop.xdotool("search --name ^Backtrail$ windowfocus --sync");
    desktop.xdotool("key Return");
    desktop.wait_for_picture_after(GAME);
    desktop.xdotool("key 6");
    let with_a_move = format!("{GAME}\npress 2+4\nwait 2000");
    assert!(desktop.board_after(&with_a_move) != desktop.board_after(GAME));
    desktop.wait_for_picture_after(&with_a_move);
    window.end_by("-KILL");

    let mut window = start(&desktop, &options);
    desktop.wait_for_picture_after(&with_a_move);
    assert!(window.terminate());
    assert_eq!(save(), saved);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn xvfb_an_address_and_a_tap_open_what_the_lesson_command_does() {
    let windows = [
        "lesson queens --n 6 --step 31 --lang en",
        "--open queens?n=6&step=30 --tap Step --lang en",
    ]
    .map(|line| {
        let desktop = Desktop::start((1280, 720));
        let window = Process(desktop.backtrail().args(line.split(' ')).spawn().unwrap());
        (window, desktop)
    });
    wait_until("both show step 31", || {
        let [one, other] = windows.each_ref().map(|(_, desktop)| desktop.screen());
        one == other && one[(0, 0)].0 != [0; 3]
    });
}
