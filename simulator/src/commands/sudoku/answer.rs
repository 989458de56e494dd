//! Prints an answer for each puzzle of a file, in order.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use backtrail_core::sudoku::Grid;
use backtrail_solvers::puzzles::{self, Damage, Entry};
use backtrail_solvers::solve::Flaw;
use clap::Args;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::batch::BATCH;
use crate::commands::threads::Threads;
use crate::commands::{output, progress};

#[derive(Args)]
pub struct Options {
    /// Puzzles as lines, grids, CSV or OpenSudoku XML; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    #[command(flatten)]
    threads: Threads,
}

type Question = fn(&Grid) -> Result<String, Flaw>;

/// `separator` goes between two answers.
pub fn run(options: &Options, separator: &str, question: Question) -> Result<()> {
    let Input {
        name,
        bytes,
        bar,
        batch_size,
    } = Input::open(&options.file)?;
    let pool = options.threads.start()?;
    let mut entries = puzzles::read(bar.wrap_read(bytes)).with_context(|| name.clone())?;
    let mut out = output::open();
    let (mut total, mut damaged) = (0_u64, 0_u64);
    loop {
        let mut batch = Vec::new();
        // What was read before a failure is still answered.
        let reading = (entries.by_ref().take(batch_size))
            .try_for_each(|entry| entry.map(|entry| batch.push(entry)));
        let answers: Vec<_> =
            pool.install(|| batch.par_iter().map(|e| answer(e, question)).collect());
        bar.suspend(|| {
            for (Entry { line, .. }, answer) in batch.iter().zip(answers) {
                if let Err(cause) = answer {
                    damaged += 1;
                    out.flush()?;
                    output::tell(format_args!("{name}: line {line}: {cause}"));
                }
                let separator = if total == 0 { "" } else { separator };
                writeln!(out, "{separator}{}", answer.as_deref().unwrap_or("invalid"))?;
                total += 1;
            }
            out.flush()
        })?;
        reading.with_context(|| name.clone())?;
        if batch.len() < batch_size {
            break;
        }
    }
    ensure!(total > 0, "{name}: no puzzle found");
    ensure!(
        damaged == 0,
        "{name}: {damaged} of {total} could not be read"
    );
    Ok(())
}

fn answer(entry: &Entry, question: Question) -> Result<String, Damage> {
    let puzzle = entry.puzzle.as_ref().map_err(|&cause| cause)?;
    Ok(question(puzzle).unwrap_or_else(|flaw| match flaw {
        Flaw::NoSolution => "none".into(),
        Flaw::SeveralSolutions => "multiple".into(),
    }))
}

struct Input {
    name: String,
    bytes: Box<dyn Read>,
    bar: ProgressBar,
    batch_size: usize,
}

impl Input {
    fn open(path: &Path) -> Result<Self> {
        if path == "-" {
            let (bar, batch_size) = if io::stdin().is_terminal() {
                output::tell("type or paste puzzles, and end with Ctrl+D");
                (ProgressBar::hidden(), 1)
            } else {
                (progress::spinner(), BATCH)
            };
            return Ok(Self {
                name: "standard input".into(),
                bytes: Box::new(io::stdin().lock()),
                bar,
                batch_size,
            });
        }
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        let bar = match file.metadata() {
            Ok(metadata) if metadata.is_file() => progress::bar(metadata.len()),
            _ => progress::spinner(),
        };
        let bytes = Box::new(file);
        Ok(Self {
            name,
            bytes,
            bar,
            batch_size: BATCH,
        })
    }
}
