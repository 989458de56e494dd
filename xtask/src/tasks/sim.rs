//! `cargo xtask sim`

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};

use anyhow::{Context, Result};

use crate::firmware::{self, BoardOptions, ELF_VARIABLE, Image};
use crate::process::CommandExt;
use crate::tools::{self, Installer, catalog};
use crate::watch::Watch;
use crate::workspace::Workspace;

/// These work through many puzzles or steps, and are worth an optimised build.
const BULK_COMMANDS: [&str; 3] = ["queens", "search", "sudoku"];
/// These open no window, as the first argument.
const TEXT_COMMANDS: [&str; 6] = ["completions", "help", "queens", "run", "search", "sudoku"];
/// Nor does any call with one of these.
const TEXT_FLAGS: [&str; 5] = ["--terminal", "--help", "-h", "--version", "-V"];

/// Run the console on the desktop. `sim --watch` reloads it at each edit; `sim --help` has the rest
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Sim {
    /// Passed on to `backtrail`
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    args: Vec<OsString>,
}

impl Sim {
    pub fn run(mut self, workspace: &Workspace, installer: &Installer) -> Result<()> {
        let is_watching = self.take_flag("--watch");
        let backend = Backend::requested_by(&self.args);
        let mut needs = Vec::from_iter(opens_window(&self.args).then_some(catalog::SIMULATOR));
        needs.extend(backend.needs());
        installer.ensure(&needs)?;

        let mut cargo = workspace.cargo(if is_watching { "build" } else { "run" });
        cargo
            // Relative paths among the arguments start from the user's folder.
            .current_dir(env::current_dir().context("cannot find the current folder")?)
            .arg("--manifest-path")
            .arg(workspace.root().join("Cargo.toml"))
            .args(["--package", "backtrail"])
            .args(tools::window_if_at_hand());
        if backend != Backend::Native {
            cargo
                .args(["--features", "emulator"])
                .env(ELF_VARIABLE, firmware::elf_path(workspace));
        }
        // A person wants to see a long build move. A script wants only the program's messages.
        if !io::stderr().is_terminal() {
            cargo.arg("--quiet");
        }
        if is_watching {
            let watch = Watch {
                workspace,
                cargo,
                builds_firmware: backend == Backend::DefaultElf,
                args: &self.args,
            };
            return watch.run();
        }

        if backend == Backend::DefaultElf {
            Image::build_within_budget(workspace, &BoardOptions::default())?;
        }
        let command = self.args.first();
        if command.is_some_and(|command| BULK_COMMANDS.iter().any(|bulk| command == bulk)) {
            cargo.arg("--release");
        }
        cargo.arg("--").args(self.args).exec_in_place()
    }

    /// Removes a flag that is meant for xtask, wherever it stands among the options.
    fn take_flag(&mut self, flag: &str) -> bool {
        let mut options = self.args.iter().take_while(|&arg| arg != "--");
        let place = options.position(|arg| arg == flag);
        place.map(|place| self.args.remove(place)).is_some()
    }
}

fn opens_window(args: &[OsString]) -> bool {
    let is_among = |words: &[&str], arg: &OsString| words.iter().any(|word| arg == word);
    let mut options = args.iter().take_while(|&arg| arg != "--");
    let is_text_command = (args.first()).is_some_and(|first| is_among(&TEXT_COMMANDS, first));
    !is_text_command && !options.any(|option| is_among(&TEXT_FLAGS, option))
}

/// What will run the console, which decides what must be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Backend {
    Native,
    /// `--firmware`
    DefaultElf,
    /// `--firmware ELF`
    GivenElf,
}

impl Backend {
    /// Reads `--firmware [ELF]` as the program's own parser will.
    fn requested_by(args: &[OsString]) -> Self {
        let mut options = args
            .iter()
            .map(|arg| arg.as_encoded_bytes())
            .take_while(|&arg| arg != b"--");
        while let Some(option) = options.next() {
            if option.starts_with(b"--firmware=") {
                return Self::GivenElf;
            }
            if option == b"--firmware" {
                return match options.next() {
                    None | Some([b'-', _, ..]) => Self::DefaultElf,
                    Some(_) => Self::GivenElf,
                };
            }
        }
        Self::Native
    }

    fn needs(self) -> &'static [catalog::Group] {
        match self {
            Self::Native => &[],
            Self::GivenElf => &[catalog::EMULATOR],
            Self::DefaultElf => &[catalog::EMULATOR, catalog::AVR_BUILD],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_firmware_option_picks_the_backend() {
        for (line, expected) in [
            ("", Backend::Native),
            ("run firmware --firmwares", Backend::Native),
            ("run -- --firmware", Backend::Native),
            ("--firmware", Backend::DefaultElf),
            ("run - --firmware --seed 1", Backend::DefaultElf),
            ("run --firmware -- game.txt", Backend::DefaultElf),
            ("run game.txt --firmware old.elf", Backend::GivenElf),
            ("--firmware=old.elf --seed 1", Backend::GivenElf),
        ] {
            let args: Vec<_> = line.split_whitespace().map(OsString::from).collect();
            assert_eq!(Backend::requested_by(&args), expected, "{line}");
        }
    }
}
