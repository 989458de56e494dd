//! The options that `lesson` and `search` share. The app checks their values, so that a command and
//! an address take the same ones.

use std::path::PathBuf;

use anyhow::Result;
use backtrail_app::{Language, Options, Plan, Strategy};
use clap::Args;
use clap::builder::PossibleValuesParser;

use super::own_puzzle;
use crate::arguments::{WrongCall, one_of};

#[derive(Args)]
#[command(next_help_heading = "The search")]
pub struct Problem {
    /// What to solve
    #[arg(value_parser = PossibleValuesParser::new(Plan::problems()))]
    problem: String,

    /// The size: 4 to 12 queens, 1 to 9 numbers, or a knight's board of 3 to 8 [default: 4 queens, else 3]
    #[arg(long, short, allow_negative_numbers = true)]
    n: Option<String>,

    /// subset-sum: up to 16 positive numbers [default: 3,5,6,7]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    items: Option<String>,

    /// subset-sum: what they must add up to [default: 15]
    #[arg(long, value_name = "SUM", allow_negative_numbers = true)]
    target: Option<String>,

    /// colouring: 2 to 4 [default: 3]
    #[arg(
        long,
        alias = "colors",
        value_name = "N",
        allow_negative_numbers = true
    )]
    colours: Option<String>,

    /// colouring: the borders of up to 12 regions, as in 1-2,2-3 [default: Australia's]
    #[arg(long, value_name = "LIST")]
    edges: Option<String>,

    /// sudoku: the first in a file, or 81 cells [default: one with seven blanks]
    #[arg(long, value_name = "FILE|DIGITS")]
    pub puzzle: Option<PathBuf>,

    /// How to search [default: backtracking]
    #[arg(long, value_name = "S", value_parser = one_of(&Strategy::ALL, Strategy::id))]
    strategy: Option<Strategy>,

    /// Stop at the K-th solution [default: go through all]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    first: Option<String>,

    /// The language of pictures and sentences [default: the locale's]
    #[arg(long, value_parser = one_of(&Language::ALL, Language::tag))]
    pub lang: Option<Language>,
}

impl Problem {
    pub fn plan(&self) -> Result<Plan> {
        let puzzle = self.puzzle.as_deref().map(own_puzzle::load).transpose()?;
        let options = Options::of(&self.problem)
            .with("n", self.n.as_ref())
            .with("items", self.items.as_ref())
            .with("target", self.target.as_ref())
            .with("colours", self.colours.as_ref())
            .with("edges", self.edges.as_ref())
            .with("puzzle", puzzle)
            .with("strategy", self.strategy.map(Strategy::id))
            .with("first", self.first.as_ref());
        Plan::read(options).map_err(|fault| WrongCall(fault.to_string()).into())
    }
}
