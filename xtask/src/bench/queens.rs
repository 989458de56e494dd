//! `backtrail queens --count` beside the usual bitmask counter in C.

use std::num::NonZero;
use std::path::Path;
use std::thread;

use anyhow::{Result, ensure};

use super::programs;
use super::race::{self, Contender};
use super::stopwatch::Clock;
use crate::output;
use crate::workspace::Workspace;

const SIZE: &str = "16";

/// Each instruction set, and how many times the baseline's speed it should reach on one thread.
const TARGETS: [(&str, f64); 3] = [("portable", 3.0), ("avx2", 18.0), ("avx512", 25.0)];
const TWO_THREADS_TARGET: f64 = 1.8;
/// At the first size, starting the program is a tenth of the time on two threads.
const SHARED_SIZES: [&str; 2] = [SIZE, "17"];

/// The sizes between which the diagonals outgrow 32 bits, with their totals from OEIS A000170.
const GROWTH_SIZES: [(&str, &str); 2] = [("18", "666090624"), ("19", "4968057848")];
const MOST_GROWTH: f64 = 8.5;
const GROWTH_ROUNDS: usize = 3;

pub fn run(workspace: &Workspace) -> Result<()> {
    let backtrail = programs::backtrail(workspace)?;
    compare_instructions(workspace, &backtrail)?;
    compare_threads(&backtrail)
}

/// Prints how many times as long one more row takes.
pub fn growth(workspace: &Workspace) -> Result<()> {
    let backtrail = programs::backtrail(workspace)?;
    let mut pair = GROWTH_SIZES.map(|(size, _)| counter(&backtrail, size, "--threads 1"));
    race::run_rounds("Counting large boards", GROWTH_ROUNDS, &mut pair)?;
    for ((size, total), contender) in GROWTH_SIZES.into_iter().zip(&pair) {
        let count = contender.printed.trim();
        ensure!(
            count == total,
            "counted {count} for {size} queens, not {total}"
        );
    }
    let [[small, small_median], [large, large_median]] =
        pair.map(|contender| contender.least_and_median(Clock::Cpu));
    let (growth, of_medians) = (large / small, large_median / small_median);
    let [(smaller, _), (larger, _)] = GROWTH_SIZES;
    output::result(format_args!(
        "Counting {larger} queens beside {smaller} on one thread, in CPU time:\n  \
         {large:.2} s against {small:.2} s: {growth:.2} times as long, \
         at most {MOST_GROWTH} {} (by medians {of_medians:.2})",
        race::verdict(growth <= MOST_GROWTH)
    ))
}

fn counter(backtrail: &Path, size: &str, options: &str) -> Contender {
    Contender::new(backtrail, &format!("queens {size} --count {options}"))
}

fn compare_instructions(workspace: &Workspace, backtrail: &Path) -> Result<()> {
    let baseline = programs::from_c(workspace, "queens-baseline", "native", "-march=native")?;
    let mut baseline = Contender::new(baseline, SIZE);
    let mut sets = TARGETS.map(|(set, _)| {
        let options = format!("--threads 1 --instructions {set}");
        programs::can_use(backtrail, set).then(|| counter(backtrail, SIZE, &options))
    });
    race::run(
        "Counting queens",
        sets.iter_mut().flatten().chain([&mut baseline]),
    )?;
    for contender in sets.iter().flatten() {
        let (count, expected) = (contender.printed.trim(), baseline.printed.trim());
        ensure!(
            count == expected,
            "counted {count}, but the baseline {expected}"
        );
    }

    output::result(format_args!(
        "Counting {SIZE} queens on one thread beside the C baseline, in CPU time:"
    ))?;
    for ((set, target), contender) in TARGETS.into_iter().zip(&sets) {
        match contender {
            Some(contender) => race::report(set, contender, &baseline, Clock::Cpu, target)?,
            None => race::report_skipped(set)?,
        }
    }
    Ok(())
}

fn compare_threads(backtrail: &Path) -> Result<()> {
    let mut pairs = SHARED_SIZES.map(|size| {
        ["--threads 1", "--threads 2"].map(|threads| counter(backtrail, size, threads))
    });
    race::run("Sharing the count", pairs.as_flattened_mut())?;
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    output::result(format_args!(
        "Two threads beside one, in wall time (cores: {cores}):"
    ))?;
    for (size, [one, two]) in SHARED_SIZES.into_iter().zip(&pairs) {
        ensure!(one.printed == two.printed, "two threads give another count");
        let name = format!("{size} queens");
        race::report(&name, two, one, Clock::Wall, TWO_THREADS_TARGET)?;
    }
    Ok(())
}
