//! Runs programs by turns, and compares their times.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::stopwatch::{self, Clock, Timing};
use crate::output;

const ROUNDS: usize = 5;

/// A call, and what it took in each round.
pub struct Contender {
    command: Command,
    input: Option<PathBuf>,
    timings: Vec<Timing>,
    /// What it printed in the latest round.
    pub printed: String,
}

impl Contender {
    pub fn new(program: impl AsRef<Path>, arguments: &str) -> Self {
        let mut command = Command::new(program.as_ref());
        command.args(arguments.split_whitespace());
        Self {
            command,
            input: None,
            timings: Vec::new(),
            printed: String::new(),
        }
    }

    /// The same call, with this file as its standard input.
    pub fn reading(self, input: &Path) -> Self {
        let input = Some(input.to_owned());
        Self { input, ..self }
    }

    fn run(&mut self) -> Result<()> {
        if let Some(path) = &self.input {
            let file =
                File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
            self.command.stdin(file);
        }
        let (printed, timing) = stopwatch::time(&mut self.command)?;
        self.timings.push(timing);
        self.printed = printed;
        Ok(())
    }

    /// Other work only ever adds time, so the least is the nearest to a quiet machine's.
    pub fn least_and_median(&self, clock: Clock) -> [f64; 2] {
        let mut seconds = Vec::from_iter(self.timings.iter().map(|timing| timing.seconds(clock)));
        seconds.sort_by(f64::total_cmp);
        [seconds[0], seconds[seconds.len() / 2]]
    }
}

/// Runs them by turns, so that a slow spell of the machine falls on all alike.
pub fn run<'a>(job: &str, contenders: impl IntoIterator<Item = &'a mut Contender>) -> Result<()> {
    run_rounds(job, ROUNDS, contenders)
}

pub fn run_rounds<'a>(
    job: &str,
    rounds: usize,
    contenders: impl IntoIterator<Item = &'a mut Contender>,
) -> Result<()> {
    let mut contenders = Vec::from_iter(contenders);
    for round in 1..=rounds {
        output::note(format_args!("{job}, round {round} of {rounds}"));
        contenders.iter_mut().try_for_each(|one| one.run())?;
    }
    Ok(())
}

/// Prints how many times as fast as `peer` the contender was.
pub fn report(
    name: &str,
    contender: &Contender,
    peer: &Contender,
    clock: Clock,
    target: f64,
) -> Result<()> {
    let [ours, our_median] = contender.least_and_median(clock);
    let [theirs, their_median] = peer.least_and_median(clock);
    let (ratio, of_medians) = (theirs / ours, their_median / our_median);
    let verdict = verdict(ratio >= target);
    output::result(format_args!(
        "  {name:9} {ours:.3} s against {theirs:.3} s: {ratio:.2} times, \
         target {target} {verdict} (by medians {of_medians:.2})"
    ))
}

pub fn report_skipped(set: &str) -> Result<()> {
    output::result(format_args!("  {set:9} SKIPPED: not on this processor"))
}

pub fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}
