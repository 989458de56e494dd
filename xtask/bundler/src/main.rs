//! Packs the page into one file, and serves it. `cargo xtask web` calls it.
//!
//! It is apart from xtask so that no other task waits for wasm-bindgen to be compiled.

mod pack;
mod serve;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use tempfile::NamedTempFile;

#[derive(Parser)]
enum Job {
    /// Write OUT from the compiled WASM and the files in the folder SOURCES
    Pack {
        wasm: PathBuf,
        sources: PathBuf,
        out: PathBuf,
    },
    /// Serve PAGE to this computer alone. Port 0 takes any that is free
    Serve { page: PathBuf, port: u16 },
}

fn main() -> ExitCode {
    let done = match Job::parse() {
        Job::Pack { wasm, sources, out } => pack::page(&wasm, &sources).and_then(|page| {
            replace(&out, &page).with_context(|| format!("cannot write {}", out.display()))
        }),
        Job::Serve { page, port } => serve::run(&page, port),
    };
    done.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// A browser that loads the page meanwhile gets the old one whole.
fn replace(path: &Path, page: &str) -> Result<()> {
    let folder = path.parent().context("it is no file")?;
    fs::create_dir_all(folder)?;
    // Not `NamedTempFile::new_in`, whose files a web server's user could not read.
    let mut file: NamedTempFile =
        tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(page.as_bytes())?;
    file.persist(path)?;
    Ok(())
}
