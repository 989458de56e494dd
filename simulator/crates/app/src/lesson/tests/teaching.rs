//! The lesson as a class meets it.

use std::time::Duration;

use backtrail_machine::timeline::step_of;
use embedded_graphics::prelude::*;

use crate::app::tests::{PROJECTOR, Pupil, SMALL_PHONE};
use crate::effect::{Request, ViewId};
use crate::input::Input;
use crate::live::Key;

#[track_caller]
fn after(pupil: &mut Pupil, taps: &[&str], words: &str) {
    taps.iter().for_each(|name| pupil.tap(name));
    pupil.assert_says(words);
}

#[test]
fn the_lesson_of_the_manual_goes_as_written() {
    let class = &mut Pupil::at("", PROJECTOR);
    after(class, &["Lesson", "Queens"], "Put one queen in each row");
    after(
        class,
        &["Your turn", "Row 1, column 1", "Row 2, column 2"],
        "same diagonal",
    );
    after(
        class,
        &["Take back", "Finish from here"],
        "No solution keeps your choices",
    );
    after(
        class,
        &["Start again", "Step"],
        "Row 1, column 1: no conflict",
    );
    after(class, &["Step", "Step"], "That rules out 16 vectors");
    after(
        class,
        &["Step"; 6],
        "Row 3 has no choice left, so this is undone: row 2, column 3",
    );
    after(class, &["Predict", "Place"], "Right! Row 2, column 4");
    after(class, &["Place"], "Not “Place”");
    class.assert_says("Right: 1 of 2");
    after(
        class,
        &["Stop predicting", "More", "To next solution"],
        "Solution 1 is",
    );
    class.press(Key::End);
    class.assert_says("Solutions: 2. Tries: 60.");
    after(
        class,
        &["Solutions", "Solution 2: 3 1 4 2"],
        "Solution 2 is",
    );
    class.press(Key::Home);
    after(
        class,
        &[
            "Code",
            "Step",
            "Step",
            "Code: ",
            "Pseudocode, recursive",
            "Done",
        ],
        "Conflict",
    );

    after(
        class,
        &[
            "Set up",
            "More: 4 queens",
            "More: 5 queens",
            "Done",
            "Compare",
        ],
        "Ready",
    );
    for bar in [
        "Brute force: 55,986",
        "Backtracking: 894",
        "Forward checking: 498",
        "Fewest first: 474",
    ] {
        class.control(bar);
    }
    class.tap("Forward checking");
    after(class, &["Step"; 11], "row 6 would have no choice left");

    after(
        class,
        &[
            "Tree",
            "Set up",
            "Backtracking",
            "Choose a problem",
            "Colouring",
            "Less: 3 colours",
            "Done",
        ],
        "one of 2 colours",
    );
    class.press(Key::End);
    class.assert_says("There is no solution");
    after(
        class,
        &[
            "Set up",
            "Choose a problem",
            "Subset sum",
            "Done",
            "More",
            "To next solution",
        ],
        "(1,\u{A0}1,\u{A0}0,\u{A0}1)",
    );
    after(
        class,
        &["More", "Check an answer", "1", "1", "1", "1"],
        "more than 15",
    );
    after(
        class,
        &["Erase", "Erase", "0", "1"],
        "1 1 0 1 is a solution",
    );
    after(
        class,
        &["Close", "More", "Print worksheet", "Copy link"],
        "Solution",
    );
    assert!(matches!(
        class.app.take_requests()[..],
        [Request::Print { .. }, Request::CopyLink]
    ));
}

#[test]
fn a_search_that_a_limit_stopped_says_so_and_goes_on() {
    let pupil = &mut Pupil::at("queens?n=6&first=3&step=9999", SMALL_PHONE);
    pupil.assert_says("Stopped at solution 3, as set. There may be more. Tries so far: 495.");
    after(pupil, &["Go on"], "Conflict. Row 6, column 4");
    pupil.press(Key::End);
    pupil.assert_says("Nothing is left to try. Solutions: 4. Tries: 894.");
}

#[test]
fn a_pupils_choices_are_kept_by_the_search_and_by_its_address() {
    let pupil = &mut Pupil::at("queens?n=6", SMALL_PHONE);
    after(
        pupil,
        &[
            "Your turn",
            "Row 5, column 6",
            "Row 2, column 1",
            "Row 2, column 1",
        ],
        "Your turn",
    );
    after(
        pupil,
        &["Finish from here"],
        "(4,\u{A0}1,\u{A0}5,\u{A0}2,\u{A0}6,\u{A0}3)",
    );
    assert!(pupil.app.address().contains("given=0,0,0,0,6,0"));
    assert_eq!(
        Pupil::at(&pupil.app.address(), SMALL_PHONE).app.status(),
        pupil.app.status()
    );
}

#[test]
fn a_pupil_is_told_of_a_dead_end_and_of_a_solution() {
    let pupil = &mut Pupil::at("queens", SMALL_PHONE);
    after(
        pupil,
        &["Your turn", "Row 1, column 1", "Row 2, column 3"],
        "Row 3 has no safe choice now",
    );
    after(pupil, &["Take back", "Take back"], "Put one queen");
    "2413"
        .chars()
        .for_each(|column| pupil.press(Key::Char(column)));
    pupil.assert_says("You have found a solution");
}

#[test]
fn a_tap_on_the_tree_goes_to_that_try() {
    let pupil = &mut Pupil::at("queens?step=77", PROJECTOR);
    // The last choice of the root, which is centred at the top.
    let tree = pupil.control("The search tree").area;
    let place = Point::new(tree.center().x + 30, tree.top_left.y + 12);
    pupil.send(Input::PointerDown(0, place));
    pupil.send(Input::PointerUp(0));
    pupil.assert_says("Row 1, column 4: no conflict");
}

#[test]
fn a_search_begun_on_the_handheld_shows_here_and_follows_back() {
    let pupil = &mut Pupil::at("handheld", PROJECTOR);
    for key in [
        Key::Up,
        Key::Up,
        Key::Enter,
        Key::Enter,
        Key::Right,
        Key::Right,
        Key::Tab,
    ] {
        pupil.press(key);
    }
    assert_eq!(pupil.app.address(), "queens?n=8&first=3&step=2");
    pupil.tap("Step");
    pupil.press(Key::Tab);
    assert_eq!(pupil.app.view(), ViewId::Handheld);
    assert_eq!(
        step_of(&pupil.app.console().machine().playing().unwrap().search),
        3
    );

    // A problem of the lesson's own is not lost by a look at the handheld.
    pupil.press(Key::Tab);
    after(
        pupil,
        &["Set up", "Choose a problem", "Permutations", "Done"],
        "numbers 1 to 3",
    );
    pupil.press(Key::Tab);
    pupil.press(Key::Tab);
    pupil.assert_says("numbers 1 to 3");
}

#[test]
fn a_search_without_end_leaves_every_frame_bounded_and_can_be_paused() {
    let pupil = &mut Pupil::at("knight?n=8&strategy=brute-force", SMALL_PHONE);
    after(pupil, &["More", "To next solution"], "Searching");
    let step = |pupil: &Pupil| {
        pupil
            .app
            .address()
            .rsplit('=')
            .next()
            .unwrap()
            .parse::<u64>()
            .unwrap()
    };
    let before = step(pupil);
    pupil.app.advance(Duration::from_secs(3600)).unwrap();
    assert!((1..=1 << 16).contains(&(step(pupil) - before)));
    pupil.tap("Pause");
    let paused = step(pupil);
    pupil.wait(100);
    assert_eq!(step(pupil), paused);
}

#[test]
fn a_held_arrow_steps_as_far_as_a_solution() {
    let pupil = &mut Pupil::at("queens", SMALL_PHONE);
    pupil.send(Input::KeyDown(Key::Right));
    pupil.wait(10_000);
    pupil.assert_says("Solution 1");
}

#[test]
fn a_pupils_turn_outlasts_a_look_at_the_search_and_a_reload() {
    let pupil = &mut Pupil::at("queens?n=6", SMALL_PHONE);
    after(
        pupil,
        &["Your turn", "Row 3, column 2", "Watch", "Step", "Your turn"],
        "Row 3, column 2",
    );
    assert!(pupil.app.address().ends_with("turn=0,0,2,0,0,0"));
    let reloaded = &mut Pupil::at(&pupil.app.address(), SMALL_PHONE);
    after(reloaded, &["Row 1, column 2"], "the queen of row 3");
    Pupil::at("queens?turn=2,4,1,3", SMALL_PHONE).assert_says("You have found a solution");
    Pupil::at("queens?turn=1,1", SMALL_PHONE).assert_says("without a conflict");
}

#[test]
fn the_problem_of_a_link_outlasts_a_look_at_another() {
    let pupil = &mut Pupil::at("subset-sum?items=5,10,12&target=17", SMALL_PHONE);
    after(
        pupil,
        &["Set up", "Choose", "Queens", "Choose", "Subset sum", "Done"],
        "5, 10, 12, so that they add up to 17",
    );
}

#[test]
fn a_step_that_has_been_seen_scores_nothing() {
    let pupil = &mut Pupil::at("queens", PROJECTOR);
    after(
        pupil,
        &["Predict", "Place", "Back", "Place"],
        "Right: 1 of 1",
    );
}

#[test]
fn every_address_in_the_course_opens() {
    let course = include_str!("../../../../../../docs/teaching.md");
    let addresses = Vec::from_iter(course.split('`').filter_map(|it| it.strip_prefix('#')).filter(|it| !it.contains(char::is_whitespace)));
    assert!(addresses.len() > 25);
    let mut pupil = Pupil::at("", SMALL_PHONE);
    for address in addresses {
        pupil.app.handle(Input::Address(address.into())).unwrap();
        assert_ne!(pupil.app.view(), ViewId::Start, "{address}");
    }
}
