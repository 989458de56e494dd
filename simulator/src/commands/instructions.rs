//! `--instructions`, which the commands that work on vectors have.

use anyhow::{Context, Result};
use backtrail_solvers::instructions::{Instructions, Sweeper};
use clap::Args;

use crate::arguments::one_of;

#[derive(Args)]
pub struct InstructionSet {
    /// Work with this instruction set [default: the fastest that the processor has]
    #[arg(long, value_name = "SET", value_parser = one_of(&Instructions::ALL, Instructions::name))]
    instructions: Option<Instructions>,
}

impl InstructionSet {
    pub fn sweeper(&self) -> Result<Sweeper> {
        match self.instructions {
            Some(set) => Sweeper::new(set).with_context(|| format!("this processor has no {set}")),
            None => Ok(Sweeper::fastest()),
        }
    }
}
