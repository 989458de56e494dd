//! The command line.

use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Parser, Subcommand};

use crate::output;
use crate::tasks::{Bench, Firmware, Flash, Gallery, Lint, Pairs, Setup, Sim, Test, Web};

const USAGE_ERROR: u8 = 2;

/// Builds, tests, runs and flashes Backtrail. Each task offers to install what it lacks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
pub struct Cli {
    /// Install missing tools without asking, as CI=true does
    #[arg(long, global = true)]
    pub yes: bool,

    #[command(subcommand)]
    pub task: Task,
}

#[derive(Subcommand)]
pub enum Task {
    Sim(Sim),
    Web(Web),
    Gallery(Gallery),
    Test(Test),
    Bench(Bench),
    Lint(Lint),
    Setup(Setup),
    Firmware(Firmware),
    Flash(Flash),
    Pairs(Pairs),
}

/// Prints the help that was asked for, or one line on what is wrong with the call.
pub fn report(error: &clap::Error) -> ExitCode {
    if let ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand =
        error.kind()
    {
        error.exit();
    }
    output::note(cause(error));
    ExitCode::from(USAGE_ERROR)
}

/// Clap's first paragraph as one line, without the tips and usage that follow it.
pub fn cause(error: &clap::Error) -> String {
    let message = error.to_string();
    let cause = message.lines().take_while(|line| !line.is_empty());
    cause.map(str::trim).collect::<Vec<_>>().join(" ")
}
