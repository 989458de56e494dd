//! Packs the page into one file, and serves it. `cargo xtask web` calls it.
//!
//! It is apart from xtask so that no other task waits for wasm-bindgen to be compiled.

mod pack;
mod serve;

use std::path::Path;
use std::process::{self, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result, bail};

fn main() -> ExitCode {
    let Err(error) = run() else {
        return ExitCode::SUCCESS;
    };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    match &Vec::from_iter(env::args_os().skip(1))[..] {
        [job, wasm, sources, out] if job == "pack" => {
            let page = pack::page(wasm.as_ref(), sources.as_ref())?;
            replace(out.as_ref(), &page).with_context(|| format!("cannot write {}", out.display()))
        }
        [job, page, port] if job == "serve" => {
            serve::run(page.as_ref(), port.to_string_lossy().parse()?)
        }
        _ => bail!("usage: bundler pack WASM SOURCES OUT, or bundler serve PAGE PORT"),
    }
}

/// A browser that loads the page meanwhile gets the old one whole.
fn replace(path: &Path, page: &str) -> Result<()> {
    fs::create_dir_all(path.parent().context("it is no file")?)?;
    let draft = path.with_added_extension(process::id().to_string());
    fs::write(&draft, page)?;
    Ok(fs::rename(draft, path)?)
}
