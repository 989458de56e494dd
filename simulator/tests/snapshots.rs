//! Plays each script in `scripts/` and `six-key-scripts/`, and compares its shots with the pictures
//! in `snapshots/`.

mod support;

use std::fs;
use std::path::{Path, PathBuf};

use backtrail_snapshots::{Picture, Review};
use tempfile::TempDir;

use support::backtrail;

/// The checksums and LEDs that a script prints.
const TRANSCRIPT: &str = "transcript.txt";
const SIX_KEYS: [&str; 2] = ["--keys", "6"];

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let mut files = Vec::from_iter(entries.map(|file| file.unwrap().path()));
    files.retain(|file| file.extension().is_some_and(|own| own == extension));
    files.sort();
    files
}

fn stem(file: &Path) -> &str {
    file.file_stem().unwrap().to_str().unwrap()
}

fn scripts(folder: &str) -> Vec<PathBuf> {
    let scripts = files(&Path::new("tests").join(folder), "txt");
    assert!(!scripts.is_empty());
    scripts
}

/// Returns the transcript, and the folder of the shots.
fn play(script: &Path, options: &[&str]) -> (String, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().to_str().unwrap();
    let call = ["run", script.to_str().unwrap(), "--seed", "1", "--out", out];
    (backtrail(&[&call, options].concat(), "").success(), folder)
}

fn check(review: &mut Review, script: &Path, options: &[&str]) {
    let (transcript, folder) = play(script, options);
    let committed = Path::new("tests/snapshots").join(stem(script));
    let name_of = |shot: &str| format!("{}/{shot}", stem(script));

    let shots = files(folder.path(), "png");
    assert!(!shots.is_empty(), "{script:?} takes no shot");
    for shot in &shots {
        let name = name_of(stem(shot));
        let command =
            (review.gallery()).map(|gallery| opener(script, options, stem(shot), gallery));
        let picture = Picture {
            name,
            image: backtrail_snapshots::open(shot).unwrap(),
            command: command.unwrap_or_default(),
        };
        review.compare(&picture, &committed.join(shot.file_name().unwrap()));
    }
    for old in files(&committed, "png") {
        if !shots.iter().any(|shot| stem(shot) == stem(&old)) {
            review.note_difference(&format!("{} (no longer shot)", old.display()));
            if review.updates(&name_of(stem(&old))) {
                fs::remove_file(old).unwrap();
            }
        }
    }

    let path = committed.join(TRANSCRIPT);
    let old = fs::read_to_string(&path).unwrap_or_default();
    if !old.lines().eq(transcript.lines()) {
        review.note_difference(&path.to_string_lossy());
        let is_updated = |shot: &str| review.updates(&name_of(shot));
        if shots.iter().any(|shot| is_updated(stem(shot))) {
            fs::write(path, merged(&old, &transcript, is_updated)).unwrap();
        }
    }
}

/// The `new` transcript, with the `old` lines of the shots that are not to be updated.
fn merged(old: &str, new: &str, is_updated: impl Fn(&str) -> bool) -> String {
    let lines = new.lines().filter_map(|line| match line.split_once(' ') {
        Some((shot, _)) if !is_updated(shot) => {
            (old.lines()).find(|line| line.split(' ').next() == Some(shot))
        }
        _ => Some(line),
    });
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// Writes the script as far as `shot` into the gallery, and returns the call that plays it.
fn opener(script: &Path, options: &[&str], shot: &str, gallery: &Path) -> String {
    let source = fs::read_to_string(script).unwrap();
    let is_the_shot = |line: &str| line.split_whitespace().take(2).eq(["shot", shot]);
    let lines = source.lines().take_while(|line| !is_the_shot(line));
    let lines = lines.filter(|line| !line.starts_with("shot "));
    let path = gallery.join(stem(script)).join(format!("{shot}.txt"));
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(
        &path,
        String::from_iter(lines.flat_map(|line| [line, "\n"])),
    )
    .unwrap();

    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let path = path.strip_prefix(root).unwrap_or(&path).to_string_lossy();
    let path = shlex::try_quote(&path).unwrap();
    [&["cargo xtask sim --seed 1 --script", &path], options]
        .concat()
        .join(" ")
}

#[test]
fn scripts_match_their_snapshots_on_the_desktop() {
    let mut review = Review::from_env();
    for script in scripts("scripts") {
        check(&mut review, &script, &[]);
    }
    for script in scripts("six-key-scripts") {
        check(&mut review, &script, &SIX_KEYS);
    }
    review.finish();
}

/// Those that are `quick` or the others. A transcript has the checksum of each picture.
#[cfg(feature = "emulator")]
fn assert_scripts_draw_the_same_on_the_chip(quick: bool) {
    // They cover both games, hints and the save. The others wait for minutes of the chip's time.
    const QUICK: [&str; 4] = ["sudoku", "queens", "hints-pairs", "saved-game"];
    for script in scripts("scripts")
        .iter()
        .filter(|it| QUICK.contains(&stem(it)) == quick)
    {
        let (on_the_chip, _) = play(script, &["--firmware", &support::firmware::ELF]);
        assert_eq!(on_the_chip, play(script, &[]).0, "{script:?}");
    }
}

#[test]
#[cfg(feature = "emulator")]
fn scripts_draw_the_same_on_the_chip() {
    assert_scripts_draw_the_same_on_the_chip(true);
}

#[test]
#[cfg(feature = "emulator")]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_the_other_scripts_draw_the_same_on_the_chip() {
    assert_scripts_draw_the_same_on_the_chip(false);
}

#[test]
#[cfg(feature = "emulator")]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_six_key_scripts_draw_the_same_on_a_six_key_nano() {
    for script in scripts("six-key-scripts") {
        let (on_the_chip, _) = play(
            &script,
            &["--firmware", &support::firmware::SIX_KEY_NANO_ELF],
        );
        assert_eq!(on_the_chip, play(&script, &SIX_KEYS).0, "{script:?}");
    }
}

#[test]
fn a_transcript_keeps_the_lines_of_the_other_shots() {
    let new = "one 1 red=0\ntwo 2 red=0\n123\nthree 3 red=0\n";
    let merged = merged("one 0 red=1\ntwo 0 red=1\n", new, |shot| shot == "two");
    assert_eq!(merged, "one 0 red=1\ntwo 2 red=0\n123\n");
}
