use crate::desktop::{Desktop, Process, wait_until};

const LESSON: [&str; 3] = ["--lesson", "--lang", "en"];
const OPEN_QUEENS: &str = "press up\npress up\npress select\npress select";
const STEP_BUTTON: &str = "225 682";

/// The window fills the screen, so the two must hold the very same pixels.
fn wait_for_step(desktop: &Desktop, step: u32) {
    let expected = desktop.shot_after(&format!("{OPEN_QUEENS}\nseek {step}"), &LESSON);
    wait_until(&format!("the lesson shows step {step}"), || {
        desktop.screen() == expected
    });
}

fn open() -> (Desktop, Process) {
    let desktop = Desktop::start((1280, 720));
    // A search that was begun on the handheld is one that a script can draw too.
    std::fs::write(desktop.folder.path().join("start"), OPEN_QUEENS).unwrap();
    let window = Process(
        desktop
            .backtrail()
            .args(LESSON)
            .args(["--script", "start"])
            .spawn()
            .unwrap(),
    );
    wait_for_step(&desktop, 0);
    desktop.xdotool("search --name ^Backtrail$ windowfocus --sync");
    (desktop, window)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn xvfb_a_presenter_the_buttons_and_the_bar_move_the_lesson() {
    let (desktop, _window) = open();
    desktop.xdotool("key Next Next Next Prior");
    wait_for_step(&desktop, 2);
    desktop.xdotool(&format!("mousemove {STEP_BUTTON} click 1"));
    wait_for_step(&desktop, 3);
    // Past the bar's left end, and off it on the way.
    desktop.xdotool("mousemove 800 695 mousedown 1 mousemove 300 300 mouseup 1");
    wait_for_step(&desktop, 0);
    desktop.xdotool("key End");
    wait_for_step(&desktop, 1507);

    let shown = desktop.screen();
    desktop.xdotool("key F12");
    let saved = || image::open(desktop.folder.path().join("backtrail-1.png"));
    wait_until("the slide is saved", || {
        saved().is_ok_and(|saved| saved.into_rgb8() == shown)
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn xvfb_guesses_and_the_handheld_step_the_same_search() {
    let (desktop, _window) = open();
    desktop.xdotool("key m p b m");
    wait_for_step(&desktop, 2);

    let lesson_corner = desktop.screen()[(0, 0)];
    desktop.xdotool("key Tab");
    wait_until("the handheld shows", || {
        desktop.screen()[(0, 0)] != lesson_corner
    });
    desktop.xdotool("key Right Tab");
    wait_for_step(&desktop, 3);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn xvfb_the_lesson_command_opens_at_its_step() {
    let desktop = Desktop::start((1280, 720));
    let call = "lesson queens --n 8 --first 3 --step 31 --lang en".split(' ');
    let _window = Process(desktop.backtrail().args(call).spawn().unwrap());
    wait_for_step(&desktop, 31);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn xvfb_the_lesson_follows_its_file_of_rules() {
    let desktop = Desktop::start((1280, 720));
    let save = |text| std::fs::write(desktop.folder.path().join("rules.txt"), text).unwrap();
    let has_board = || {
        desktop
            .screen()
            .pixels()
            .any(|it| it.0 == [0xEB, 0xD9, 0xB4])
    };
    save("values 1..4\nlength 4\npicture board");
    let call = "lesson own --rules rules.txt".split(' ');
    let _window = Process(desktop.backtrail().args(call).spawn().unwrap());
    wait_until("the board shows", has_board);
    save("values 1..4\nlength 4");
    wait_until("the board has gone", || !has_board());
}
