//! `backtrail sudoku` beside Simon Tatham's Solo, qqwing and a lane solver in C.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::programs;
use super::race::{self, Contender};
use super::stopwatch::Clock;
use crate::output;
use crate::process::{self, CommandExt};
use crate::tools::catalog::SOLO_NAMES;
use crate::workspace::Workspace;

/// Each level, Solo's letter for the matching grade, and enough puzzles to dwarf a program's start.
const LEVELS: [(&str, char, usize); 3] = [
    ("easy", 't', 4000),
    ("medium", 'b', 4000),
    ("hard", 'i', 400),
];
const GENERATE_TARGET: f64 = 5.0;
const SOLVE_TARGET: f64 = 3.0;

/// Each instruction set, and the flags that build the C solver for it.
const LANE_PEERS: [(&str, &str); 3] = [
    ("portable", "-DLANES=4"),
    ("avx2", "-DLANES=8 -march=x86-64-v3 -mtune=native"),
    ("avx512", "-DLANES=16 -march=native"),
];
/// At most 1.4 times the time of the C solver, which reads only plain lines and checks nothing.
const LANES_TARGET: f64 = 0.72;
/// A file is repeated or cut to this many puzzles, which is 40 copies of `top1465.sdm`.
const LANE_PUZZLES: usize = 58_600;

/// The files have a puzzle on each line. Without any, the solvers get Hard puzzles made for them.
pub fn solving(workspace: &Workspace, files: &[PathBuf]) -> Result<()> {
    let backtrail = programs::backtrail(workspace)?;
    let files = match files {
        [] => &[make_puzzles(workspace, &backtrail)?],
        files => files,
    };
    files.iter().try_for_each(|puzzles| {
        solve(&backtrail, puzzles)?;
        solve_in_lanes(workspace, &backtrail, puzzles)
    })
}

pub fn generating(workspace: &Workspace) -> Result<()> {
    let backtrail = &programs::backtrail(workspace)?;
    let solo = &process::find_any(SOLO_NAMES).context("cannot find Solo")?;
    let mut pairs = LEVELS.map(|(level, grade, count)| {
        let ours = format!("sudoku generate --level {level} --count {count} --seed 1 --threads 1");
        let theirs = format!("--generate {count} 3x3d{grade}#1");
        [
            Contender::new(backtrail, &ours),
            Contender::new(solo, &theirs),
        ]
    });
    race::run("Making puzzles", pairs.as_flattened_mut())?;
    output::result(format_args!(
        "Making puzzles on one thread beside Solo, in CPU time:"
    ))?;
    for ((level, _, count), pair @ [ours, theirs]) in LEVELS.into_iter().zip(&pairs) {
        ensure!(
            pair.iter().all(|one| one.printed.lines().count() == count),
            "one of the programs did not make {count} {level} puzzles"
        );
        race::report(level, ours, theirs, Clock::Cpu, GENERATE_TARGET)?;
    }
    Ok(())
}

fn solve(backtrail: &Path, puzzles: &Path) -> Result<()> {
    let mut ours = Contender::new(backtrail, "sudoku solve --threads 1").reading(puzzles);
    let mut theirs =
        Contender::new("qqwing", "--solve --count-solutions --one-line").reading(puzzles);
    race::run("Solving puzzles", [&mut ours, &mut theirs])?;
    let their_solutions = theirs.printed.lines().filter(|line| line.len() == 81);
    ensure!(
        ours.printed.lines().eq(their_solutions),
        "qqwing gives other answers; every puzzle must have one solution"
    );
    output::result(format_args!(
        "Solving the {} puzzles of {} on one thread beside qqwing, in CPU time:",
        ours.printed.lines().count(),
        puzzles.file_name().unwrap_or_default().display()
    ))?;
    race::report("solve", &ours, &theirs, Clock::Cpu, SOLVE_TARGET)
}

fn solve_in_lanes(workspace: &Workspace, backtrail: &Path, puzzles: &Path) -> Result<()> {
    let text = fs::read_to_string(puzzles)
        .with_context(|| format!("cannot read {}", puzzles.display()))?;
    let lines = Vec::from_iter(text.lines().filter(|line| line.len() >= 81));
    let lines = Vec::from_iter(lines.into_iter().cycle().take(LANE_PUZZLES));
    let input = workspace.target_dir().join("repeated-puzzles.txt");
    output::file(&input, lines.join("\n") + "\n")?;

    let mut pairs = Vec::new();
    for (set, flags) in LANE_PEERS {
        pairs.push(if programs::can_use(backtrail, set) {
            let peer = programs::from_c(workspace, "sudoku-lanes", set, flags)?;
            let ours = format!("sudoku solve --threads 1 --instructions {set}");
            let pair = [Contender::new(backtrail, &ours), Contender::new(peer, "")];
            Some(pair.map(|contender| contender.reading(&input)))
        } else {
            None
        });
    }
    race::run("Solving in lanes", pairs.iter_mut().flatten().flatten())?;
    output::result(format_args!(
        "Solving them over again, {LANE_PUZZLES} in all, beside sudoku-lanes.c, in CPU time:"
    ))?;
    for ((set, _), pair) in LANE_PEERS.into_iter().zip(&pairs) {
        let Some([ours, theirs]) = pair else {
            race::report_skipped(set)?;
            continue;
        };
        ensure!(
            ours.printed == theirs.printed,
            "with {set}, sudoku-lanes.c gives other answers"
        );
        race::report(set, ours, theirs, Clock::Cpu, LANES_TARGET)?;
    }
    Ok(())
}

fn make_puzzles(workspace: &Workspace, backtrail: &Path) -> Result<PathBuf> {
    let path = workspace.target_dir().join("generated-hard.txt");
    let puzzles = Command::new(backtrail)
        .args("sudoku generate --level hard --count 5000 --seed 1".split(' '))
        .read()?;
    output::file(&path, puzzles)?;
    Ok(path)
}
