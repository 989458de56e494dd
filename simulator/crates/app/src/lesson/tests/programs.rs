//! The code in each notation, and Check my program.

use backtrail_exercises::MOST_ANSWER_BYTES;

use crate::app::tests::{Pupil, SMALL_PHONE};
use crate::effect::Request;
use crate::input::Input;

/// What four queens come to without `abs`.
pub const WITHOUT_ABS: &str = "1 2 3 4\n1 3 4 2\n1 4 2 3\n2 3 1 4\n2 4 1 3\n3 1 2 4\n3 1 4 2\n";

fn pasted(address: &str, output: &str) -> Pupil {
    let mut pupil = Pupil::at(address, SMALL_PHONE);
    pupil.send(Input::Paste(output.into()));
    pupil.wait(600);
    pupil
}

#[test]
fn the_program_is_copied_and_downloaded_in_the_notation_that_is_chosen() {
    let mut pupil = Pupil::at("combinations", SMALL_PHONE);
    pupil.taps(&["Code", "Code: ", "Pascal", "Copy", "Download"]);
    let [Request::Copy(text), Request::Download { name, bytes, .. }] =
        &pupil.app.take_requests()[..]
    else {
        panic!("not a copy and a download");
    };
    assert!(text.contains("function valid(k: longint): boolean;") && text.as_bytes() == bytes);
    assert_eq!(name, "combinations-program.pas");
}

#[test]
fn a_classic_mistake_is_named_and_leads_to_its_step() {
    let mut pupil = pasted("queens", WITHOUT_ABS);
    pupil.assert_says("7 answers: 2 right, 5 wrong, 0 missing.");
    pupil.assert_says("without abs");
    pupil.tap("Show step 3");
    pupil.assert_says("the same diagonal");
    pupil.taps(&["More", "Check my program"]);
    pupil.assert_says("without abs");
}

#[test]
fn a_long_output_is_marked_to_its_last_line_and_a_longer_one_is_refused() {
    let mut pupil = pasted("queens", &("2 4 1 3\n".repeat(600) + "1 2 3 4"));
    pupil.assert_says("First wrong: line 601");
    pupil.send(Input::Paste(" ".repeat(MOST_ANSWER_BYTES + 1)));
    pupil.assert_says("too long");
    pupil.assert_says("line 601");
}
