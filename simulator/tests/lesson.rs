//! Slides of the lesson view: `run --lesson` and `queens --gif`.

mod support;

use std::path::Path;
use std::{env, fs};

use support::{Outcome, backtrail};

const OPEN_QUEENS: &str = "press up\npress up\npress select\npress select\n";

fn run_in(folder: &Path, arguments: &str, input: &str) -> Outcome {
    let folder = folder.to_str().unwrap();
    let arguments = Vec::from_iter(arguments.split(' ').map(|word| word.replace('@', folder)));
    backtrail(&Vec::from_iter(arguments.iter().map(String::as_str)), input)
}

fn assert_current(drawn: &Path, committed: &str) {
    if env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::copy(drawn, committed).unwrap();
    }
    assert!(
        fs::read(drawn).unwrap() == fs::read(committed).unwrap_or_default(),
        "{committed} is stale; run `cargo xtask test --update-snapshots`"
    );
}

#[test]
fn the_pictures_in_the_manual_are_current() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let script = "run ../docs/images/teaching/script.txt --lesson --lang en --out @";
    let shots = run_in(folder, script, "").success();
    assert_eq!(shots.lines().count(), 5);
    for (name, _) in shots.lines().filter_map(|shot| shot.split_once(' ')) {
        let committed = format!("../docs/images/teaching/{name}.png");
        assert_current(&folder.join(format!("{name}.png")), &committed);
    }
    run_in(folder, "queens 4 --first 1 --lang en --gif @/gif", "").success();
    assert_current(&folder.join("gif"), "../docs/images/lesson.gif");
}

#[test]
fn the_lesson_changes_only_what_a_shot_draws() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("{OPEN_QUEENS}press right\nshot one");
    let [plain, english, romanian] =
        ["", " --lesson --lang en", " --lesson --lang ro"].map(|how| {
            let printed = run_in(folder.path(), &format!("run - --out @{how}"), &script).success();
            let picture = image::open(folder.path().join("one.png")).unwrap();
            (printed, picture.into_rgb8())
        });
    assert_eq!(plain.0, english.0);
    assert_eq!(english.1.dimensions(), (1280, 720));
    assert!(english.1 != romanian.1 && english.1 != plain.1);
}

#[test]
fn the_language_follows_the_locale() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("script"), "shot menu").unwrap();
    let draw = |locale: &str, options: &[&str]| {
        let mut command = support::command(&["run", "script", "--lesson", "--out", "."]);
        command.args(options).current_dir(&folder);
        command.env_remove("LANGUAGE").env("LC_ALL", locale);
        assert!(command.output().unwrap().status.success());
        fs::read(folder.path().join("menu.png")).unwrap()
    };
    let english = draw("ro_RO.UTF-8", &["--lang", "en"]);
    assert!(draw("fr_FR.UTF-8", &[]) == english);
    // Other systems keep the locale outside the environment.
    if cfg!(target_os = "linux") {
        assert!(draw("ro_RO.UTF-8", &[]) == draw("C", &["--lang", "ro"]));
    }
}

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_a_gif_has_a_frame_for_each_step_up_to_the_solutions_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    // With the start and the end.
    for (options, frames) in [("4 --first 1", 33), ("4 --all", 78), ("1", 4)] {
        run_in(folder.path(), &format!("queens {options} --gif @/gif"), "").success();
        let file = fs::File::open(folder.path().join("gif")).unwrap();
        let decoder = gif::Decoder::new(file).unwrap();
        let decoded = decoder.into_iter().map(Result::unwrap);
        assert_eq!(decoded.count(), frames, "{options}");
    }
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, input, status, cause) in [
        ("queens 8 --gif @/gif", "", 2, "try --first 1"),
        ("queens 32 --gif @/gif", "", 2, "8 queens or fewer"),
        (
            "queens 4 --first 0 --gif @/gif",
            "",
            2,
            "nothing to animate",
        ),
        ("queens 4 --count --gif @/gif", "", 2, "--count"),
        ("queens 1 --gif @/no/gif", "", 1, "cannot write"),
        ("run - --lesson --lang de", "", 2, "en, ro"),
        ("run -", "seek 5", 1, "line 1: seek needs a search"),
    ] {
        run_in(folder.path(), arguments, input).assert_error(status, cause);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
