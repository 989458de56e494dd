//! Opens a puzzle file, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result};
use indicatif::ProgressBar;

use super::batch::SOLVED_AT_A_TIME;
use crate::commands::{output, progress};

pub struct Input {
    pub name: String,
    pub bytes: Box<dyn Read>,
    pub bar: ProgressBar,
    pub batch_size: usize,
}

impl Input {
    pub fn open(path: &Path) -> Result<Self> {
        if path == "-" {
            let (bar, batch_size) = if io::stdin().is_terminal() {
                output::tell("type or paste puzzles, and end with Ctrl+D");
                (ProgressBar::hidden(), 1)
            } else {
                (progress::spinner(), SOLVED_AT_A_TIME)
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
            batch_size: SOLVED_AT_A_TIME,
        })
    }
}
