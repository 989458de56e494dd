//! `--threads`, which every command that works in bulk has.

use anyhow::{Context, Result};
use clap::Args;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::arguments::number_in;

/// Far more threads than cores would be a slip of the finger.
const MOST_THREADS: usize = 1024;

#[derive(Args)]
pub struct Threads {
    /// Work on this many threads [default: one for each core]
    #[arg(long, value_name = "T", allow_negative_numbers = true,
          value_parser = number_in(1..=MOST_THREADS))]
    threads: Option<usize>,
}

impl Threads {
    pub fn start(&self) -> Result<ThreadPool> {
        ThreadPoolBuilder::new()
            .num_threads(self.threads.unwrap_or(0))
            .build()
            .context("cannot start the threads")
    }
}
