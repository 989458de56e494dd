//! Prints an answer for each puzzle of a file, in order.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use backtrail_core::sudoku::Grid;
use backtrail_solvers::instructions::Sweeper;
use backtrail_solvers::puzzles::{self, Entry};
use backtrail_solvers::solve::{Flaw, unique_solutions};
use clap::Args;
use rayon::prelude::*;

use super::batch::BATCH;
use super::input::Input;
use crate::commands::instructions::InstructionSet;
use crate::commands::output;
use crate::commands::threads::Threads;

#[derive(Args)]
pub struct Options {
    /// Puzzles as lines, grids, CSV or OpenSudoku XML; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    instructions: InstructionSet,
}

/// The answer for a puzzle, given its only solution.
type Question = fn(puzzle: &Grid, solution: &Grid) -> String;

/// `separator` goes between two answers.
pub fn run(options: &Options, separator: &str, question: Question) -> Result<()> {
    let sweeper = options.instructions.sweeper()?;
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
    let mut batch = Vec::new();
    loop {
        batch.clear();
        // What was read before a failure is still answered.
        let reading = (entries.by_ref().take(batch_size))
            .try_for_each(|entry| entry.map(|entry| batch.push(entry)));
        let solutions = pool.install(|| solve(&batch, sweeper));
        for (entries, solutions) in batch.chunks(BATCH).zip(solutions.chunks(BATCH)) {
            let answers = (entries.par_iter().zip(solutions))
                .map(|(entry, solution)| answer(entry, solution, question));
            let answers: Vec<_> = pool.install(|| answers.collect());
            bar.suspend(|| {
                for (Entry { line, puzzle }, answer) in entries.iter().zip(answers) {
                    if let Err(cause) = puzzle {
                        damaged += 1;
                        out.flush()?;
                        output::tell(format_args!("{name}: line {line}: {cause}"));
                    }
                    let separator = if total == 0 { "" } else { separator };
                    writeln!(out, "{separator}{answer}")?;
                    total += 1;
                }
                out.flush()
            })?;
        }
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

/// A result for each entry. A damaged one stands in as the empty grid, to keep its place.
fn solve(entries: &[Entry], sweeper: Sweeper) -> Vec<Result<Grid, Flaw>> {
    let share = entries.len().div_ceil(rayon::current_num_threads());
    let solve_share = |entries: &[Entry]| {
        let puzzles = (entries.iter()).map(|entry| entry.puzzle.as_ref().unwrap_or(&Grid::EMPTY));
        unique_solutions(&Vec::from_iter(puzzles.cloned()), sweeper)
    };
    (entries.par_chunks(share.max(1)).flat_map_iter(solve_share)).collect()
}

fn answer(entry: &Entry, solution: &Result<Grid, Flaw>, question: Question) -> String {
    match (&entry.puzzle, solution) {
        (Err(_), _) => "invalid".into(),
        (Ok(_), Err(Flaw::NoSolution)) => "none".into(),
        (Ok(_), Err(Flaw::SeveralSolutions)) => "multiple".into(),
        (Ok(puzzle), Ok(solution)) => question(puzzle, solution),
    }
}
