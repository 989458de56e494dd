use std::fmt::Write;
use std::path::Path;
use std::time::Instant;
use std::{env, fs, io};

use backtrail_core::Search;
use backtrail_core::queens::Queens;
use backtrail_core::search::Event;
use backtrail_machine as machine;
use backtrail_machine::script::Script;
use backtrail_machine::timeline::Timeline;
use backtrail_machine::timeline::step_of;
use backtrail_machine::{Frame, Machine, Playing};
use embedded_graphics::prelude::*;

use super::quiz::Quiz;
use super::*;
use crate::language::Language;
use crate::paint::Canvas;

const CHECKSUMS: &str = "tests/snapshots/lesson.txt";
/// Where the pictures go, to be looked at. They are too large to commit.
const PICTURES: &str = "../../../target/tmp/lesson";
const KINDS: [Event; 6] = [
    Event::Start,
    Event::Place,
    Event::Conflict,
    Event::Backtrack,
    Event::Solution,
    Event::Done,
];

fn lesson() -> Slides {
    Slides::new(Language::English)
}

fn play(machine: &mut dyn Machine, script: &str) {
    let script = Script::parse("test", &script.replace("; ", "\n")).unwrap();
    script.play(machine, &mut io::sink()).unwrap();
}

/// A console at the start of a search for three solutions.
fn queens(size: u8) -> Box<dyn Machine> {
    let mut machine = machine::native(machine::BLANK);
    let key = if size < 8 {
        "press left; "
    } else {
        "press right; "
    };
    let resize = key.repeat(size.abs_diff(8).into());
    play(
        &mut *machine,
        &format!("press up; press up; press select; {resize}press select"),
    );
    machine
}

fn watch() -> Box<dyn Machine> {
    let mut image = machine::BLANK;
    backtrail_core::set_seed(&mut image, Some(1));
    let mut machine = machine::native(image);
    play(
        &mut *machine,
        "press select; settle; press back; press up; press up; press select",
    );
    machine
}

fn search(machine: &dyn Machine) -> Search {
    machine.playing().unwrap().search
}

/// Goes to the first step of this kind in the second half of the search, or else to the start.
fn go_to(kind: Event, machine: &mut dyn Machine) {
    let mut kept = None;
    let timeline = Timeline::of(&search(machine), &mut kept);
    let middle = step_of(&timeline.at(u64::MAX)) / 2;
    let mut search = timeline.at(if kind == Event::Start { 0 } else { middle });
    while search.event() != kind {
        assert!(search.forward(), "no {kind:?}");
    }
    machine.restore(&search).unwrap();
}

fn picture<'a>(lesson: &'a mut Slides, machine: &mut dyn Machine) -> &'a Canvas {
    lesson.still(machine.playing(), &machine.view().unwrap().frame)
}

#[test]
fn each_kind_of_step_matches_its_snapshot() {
    let is_updating = env::var_os("UPDATE_SNAPSHOTS").is_some();
    let expected = fs::read_to_string(CHECKSUMS).unwrap_or_default();
    let mut actual = String::new();
    let mut shoot = |name: &str, lesson: &mut Slides, machine: &mut dyn Machine| {
        let picture = picture(lesson, machine);
        let line = format!(
            "{name} {:08x}",
            crc32fast::hash(picture.to_rgb().as_flattened())
        );
        if !expected.lines().any(|known| known == line) {
            fs::create_dir_all(PICTURES).unwrap();
            let (path, Size { width, height }) = (
                Path::new(PICTURES).join(format!("{name}.png")),
                picture.size(),
            );
            image::save_buffer(path, picture.rgba(), width, height, image::ColorType::Rgba8)
                .unwrap();
        }
        writeln!(actual, "{line}").unwrap();
    };

    for (name, mut machine) in [
        ("4", queens(4)),
        ("8", queens(8)),
        ("12", queens(12)),
        ("sudoku", watch()),
    ] {
        for kind in KINDS {
            go_to(kind, &mut *machine);
            shoot(
                &format!("{name}-{kind:?}").to_lowercase(),
                &mut lesson(),
                &mut *machine,
            );
        }
    }
    let (mut romanian, mut machine) = (Slides::new(Language::Romanian), queens(6));
    go_to(Event::Solution, &mut *machine);
    shoot("6-romanian", &mut romanian, &mut *machine);
    machine = queens(9);
    go_to(Event::Conflict, &mut *machine);
    romanian
        .lesson
        .act(Action::TogglePredict, &mut *machine)
        .unwrap();
    romanian
        .lesson
        .act(Action::Guess(Event::Backtrack), &mut *machine)
        .unwrap();
    shoot("9-romanian-predict", &mut romanian, &mut *machine);
    play(&mut *machine, "press back");
    shoot("set-up", &mut lesson(), &mut *machine);

    if is_updating {
        fs::write(CHECKSUMS, &actual).unwrap();
    } else {
        assert!(
            actual.lines().eq(expected.lines()),
            "look at what changed, in {PICTURES}"
        );
    }
}

#[test]
fn a_step_looks_the_same_however_it_was_reached() {
    let ways = [
        "press right; ".repeat(35),
        "seek 35".into(),
        "seek 38; press left; press left; press left".into(),
        "seek 99999; seek 0; press 2; wait 100; seek 34; press right".into(),
    ];
    let pictures = ways.map(|way| {
        let mut machine = queens(4);
        play(&mut *machine, &way);
        assert_eq!(step_of(&search(&*machine)), 35, "{way}");
        picture(&mut lesson(), &mut *machine).to_rgb()
    });
    assert!(pictures.iter().all(|picture| *picture == pictures[0]));
}

#[test]
fn a_copy_of_another_search_is_refused() {
    let mut machine = queens(4);
    let before = search(&*machine);
    assert!(machine.restore(&search(&*queens(5))).is_err());
    assert!(search(&*machine) == before);
}

#[test]
fn a_guess_counts_only_in_predict_mode_and_only_if_there_was_a_question() {
    let (mut lesson, mut machine) = (lesson(), queens(4));
    let mut guess = |lesson: &mut Slides, event| {
        lesson
            .lesson
            .act(Action::Guess(event), &mut *machine)
            .unwrap();
        let score = lesson.lesson.quiz.map(|quiz| (quiz.right, quiz.asked));
        (step_of(&search(&*machine)), score)
    };
    assert_eq!(guess(&mut lesson, Event::Place), (0, None));
    lesson.lesson.quiz = Some(Quiz::default());
    assert_eq!(guess(&mut lesson, Event::Place), (1, Some((1, 1))));
    assert_eq!(guess(&mut lesson, Event::Place), (2, Some((1, 2))));
    for _ in 2..30 {
        guess(&mut lesson, Event::Backtrack);
    }
    // Step 31 shows the first solution.
    assert_eq!(guess(&mut lesson, Event::Place), (31, Some((5, 30))));
}

#[test]
#[ignore = "a benchmark: cargo xtask bench lesson"]
fn bench_lesson_frame() {
    const FRAMES: u32 = 200;
    let mut search =
        Timeline::of(&Search::of_queens(Queens::new(12).unwrap(), 0), &mut None).at(5_000_000);
    for size in [SIZE, Size::new(1920, 1080)] {
        let mut lesson = Slides::sized(size, Language::English);
        let start = Instant::now();
        lesson.lesson.whole_timeline(&search);
        let survey = start.elapsed();
        for _ in 0..FRAMES {
            search.forward();
            let playing = Playing {
                search: search.clone(),
                is_running: true,
                delay_ms: 0,
            };
            lesson.still(Some(playing), &Frame::blank());
        }
        let frame = (start.elapsed() - survey) / FRAMES;
        println!(
            "lesson frame, 12 queens at {size}: {frame:.1?}, after {survey:.0?} to run the whole search"
        );
    }
}
