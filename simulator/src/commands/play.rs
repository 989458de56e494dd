use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use backtrail_app::{App, LiveConsole, View};
use backtrail_machine as machine;
use backtrail_machine::script::Script;
use clap::Args;

use super::output::tell;
use super::start;
use crate::arguments::{ConsoleOptions, WrongCall, language, number_in};
use crate::recorder::Recorder;
use crate::save_file::{self, SaveFile};
use crate::session::Session;
use crate::{script_file, terminal};

/// Enough to fill a 4K screen.
const MAX_SCALE: u32 = 16;
/// Keys, so that a recording has them. Queens is last but one, whether or not Continue is first.
const OPEN_QUEENS: &str = "press up\npress up\npress select\npress select";
const USE_RUN: &str = "to play a script without one, see `backtrail run --help`";

#[derive(Args)]
#[group(id = "play")]
pub struct Options {
    #[command(flatten)]
    console: ConsoleOptions,

    /// Play this script at full speed first, and carry on from where it ends
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,

    /// Write the play into this file, as a script that repeats it
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,

    /// Open the window with each LCD pixel N wide, from 1 to 16 [default: 4]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = number_in(1..=MAX_SCALE))]
    scale: Option<u32>,

    /// Play in the terminal, not in a window
    #[arg(long, conflicts_with_all = ["scale", "lesson"])]
    terminal: bool,
}

impl Options {
    /// Play that was set up on the command line must be repeatable, so it has no default file.
    fn save_path(&self) -> Option<Result<PathBuf>> {
        let is_set_up =
            self.script.is_some() || self.console.seed.is_some() || self.console.puzzle.is_some();
        match &self.console.save {
            Some(path) => Some(Ok(path.clone())),
            None => (!is_set_up).then(save_file::default_path),
        }
    }
}

pub fn run(options: &Options) -> Result<()> {
    let (console, mut session) = switch_on(options)?;
    let asked_for = &options.console;
    let view = if asked_for.lesson {
        View::Lesson
    } else {
        View::Handheld
    };
    let mut app = App::new(console, view, language(asked_for.lang));
    let played = play(&mut app, &mut session, options);
    // Save even if the front end failed: that is no reason to lose the game.
    played.and(session.switch_off(app.console()))
}

fn switch_on(options: &Options) -> Result<(LiveConsole, Session)> {
    let script = options
        .script
        .as_deref()
        .map(script_file::read)
        .transpose()?;
    start::check(&options.console, script.as_ref())?;
    let path = options.save_path();
    // A file that cannot be read ends the program; one that cannot be written only ends saving.
    let saved = match &path {
        Some(Ok(path)) => {
            ensure!(
                !(options.record.as_deref()).is_some_and(|record| is_same_file(record, path)),
                WrongCall("--record would overwrite the save file".into())
            );
            save_file::read(path)?
        }
        _ => machine::BLANK,
    };
    let save_file = path.map(|path| SaveFile::open(&path?)).transpose();

    let image = start::image(&options.console, script.as_ref(), saved)?;
    let mut machine = start::switch_on(&options.console, image)?;
    if let Some(path) = &options.record {
        machine = Box::new(Recorder::new(machine, image, path)?);
    }
    if let Some(script) = script {
        script.play(machine.as_mut(), &mut io::stdout().lock())?;
    } else if options.console.lesson && options.console.puzzle.is_none() {
        Script::parse("--lesson", OPEN_QUEENS)?.play(machine.as_mut(), &mut io::sink())?;
    }
    // Only now, so that a script plays as it does under `run`. The firmware is shown as it is.
    if options.console.firmware.is_none() {
        machine.stay_awake();
    }
    if let Err(error) = &save_file {
        tell(format_args!("not saving: {error:#}"));
    }
    let mut console = LiveConsole::new(machine);
    let session = Session::new(&mut console, save_file);
    Ok((console, session))
}

/// Neither need exist yet.
fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((save_file::resolve(one), save_file::resolve(other)), (Ok(one), Ok(other)) if one == other)
}

fn play(app: &mut App, session: &mut Session, options: &Options) -> Result<()> {
    if options.terminal {
        ensure!(terminal::is_available(), "no terminal found; {USE_RUN}");
        return terminal::play(app.console(), session);
    }
    #[cfg(feature = "window")]
    let error = match crate::window::Display::connect() {
        Ok(display) => return crate::window::play(&display, app, session, options.scale),
        Err(error) => error,
    };
    #[cfg(not(feature = "window"))]
    let error = anyhow::anyhow!("no display found, since this build lacks the `window` feature");

    if options.console.lesson {
        return Err(error.context("--lesson needs a window"));
    }
    let has_terminal = terminal::is_available();
    ensure!(has_terminal, "no terminal, and {error:#}; {USE_RUN}");
    tell(format_args!("{error:#}; playing in the terminal"));
    // The game is about to cover that line.
    let notice = "No display found, so playing in the terminal";
    app.console().notify(notice.into());
    terminal::play(app.console(), session)
}
