//! `flash.local`: settings kept between runs, spelled as on the command line.

use std::fs;
use std::io::ErrorKind;

use anyhow::{Context, Result, anyhow};
use clap::Parser;

use super::settings::Settings;
use crate::firmware::board::cli_name;
use crate::workspace::Workspace;
use crate::{cli, output};

const NAME: &str = "flash.local";
const HEADING: &str = "# Defaults for `cargo xtask flash`. The command line overrides them.\n";

/// Only settings parse, so the file can never ask for the fuses to be written.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Contents {
    #[command(flatten)]
    settings: Settings,
}

/// Reads the file, and shows it so that a forgotten setting is no surprise.
pub fn load(workspace: &Workspace) -> Result<Settings> {
    let text = match fs::read_to_string(workspace.root().join(NAME)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Settings::default()),
        text => text.map_err(anyhow::Error::from),
    };
    let settings = text
        .and_then(|text| parse(&text))
        .map_err(|cause| anyhow!("cannot use {NAME}: {cause}; correct or delete the file"))?;
    output::note(format_args!("{NAME}: {}", options(&settings)?.join(" ")));
    Ok(settings)
}

/// Replaces the file.
pub fn store(workspace: &Workspace, settings: &Settings) -> Result<()> {
    let text = format!("{HEADING}{}\n", options(settings)?.join("\n"));
    fs::write(workspace.root().join(NAME), text).with_context(|| format!("cannot write {NAME}"))?;
    output::note(format_args!("Kept the options in {NAME}."));
    Ok(())
}

fn parse(text: &str) -> Result<Settings> {
    // shlex would keep the carriage return of a file edited on Windows.
    let words = shlex::split(&text.replace("\r\n", "\n")).context("a quote is left open")?;
    let contents = Contents::try_parse_from(words).map_err(|error| {
        let cause = cli::cause(&error);
        anyhow!("{}", cause.trim_start_matches("error: "))
    })?;
    Ok(contents.settings)
}

fn options(settings: &Settings) -> Result<Vec<String>> {
    let Settings {
        programmer,
        port,
        baud,
        chip,
        board,
    } = settings;
    let values = [
        ("programmer", programmer.as_ref().map(ToString::to_string)),
        ("port", port.clone()),
        ("baud", baud.map(|baud| baud.to_string())),
        ("chip", chip.map(cli_name)),
        ("board", board.board.map(cli_name)),
        ("keys", board.keys.map(cli_name)),
        ("display", board.display.map(cli_name)),
        ("rotate", board.rotate.map(|rotate| rotate.to_string())),
        ("clock", board.clock.map(cli_name)),
    ];
    values
        .into_iter()
        .filter_map(|(option, value)| Some((option, value?)))
        .map(|(option, value)| Ok(format!("--{option}={}", shlex::try_quote(&value)?)))
        .collect()
}
