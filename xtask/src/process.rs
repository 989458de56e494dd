//! Running other programs, and spelling their calls for a shell.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::iter;
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};

use anyhow::{Context, Result, ensure};

use crate::host::Host;
use crate::output;

/// What xtask does with a prepared [`Command`].
pub trait CommandExt {
    /// Runs to the end. Any status but success is an error.
    fn run(&mut self) -> Result<()>;

    /// Shows the call, then runs it.
    fn echo_and_run(&mut self) -> Result<()> {
        output::note(format_args!("$ {}", self.to_shell_line()));
        self.run()
    }

    /// Like [`run`](Self::run), but returns the standard output.
    fn read(&mut self) -> Result<String>;

    /// The trimmed standard output, if the program exists and succeeds. Shows the user nothing.
    fn probe(&mut self) -> Option<String>;

    /// Becomes the program, so that signals and exit status are its own. Returns only an error.
    fn exec_in_place(&mut self) -> Result<()>;

    /// The program and its arguments, ready to paste into this system's shell.
    fn to_shell_line(&self) -> String;
}

impl CommandExt for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| cannot_start(self))?;
        check(self, status)
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| cannot_start(self))?;
        check(self, output.status)?;
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    fn probe(&mut self) -> Option<String> {
        let output = self.output().ok()?;
        let answer = String::from_utf8_lossy(&output.stdout);
        output.status.success().then(|| answer.trim().to_owned())
    }

    #[cfg(unix)]
    fn exec_in_place(&mut self) -> Result<()> {
        let error = std::os::unix::process::CommandExt::exec(self);
        Err(error).with_context(|| cannot_start(self))
    }

    #[cfg(not(unix))]
    fn exec_in_place(&mut self) -> Result<()> {
        let status = self.status().with_context(|| cannot_start(self))?;
        std::process::exit(status.code().unwrap_or(1))
    }

    fn to_shell_line(&self) -> String {
        let words = iter::once(self.get_program()).chain(self.get_args());
        Vec::from_iter(words.map(|word| quote(word, Host::THIS))).join(" ")
    }
}

/// Whether `program` is on the `PATH`.
pub fn is_installed(program: &str) -> bool {
    which::which(program).is_ok()
}

/// The path of the first of these programs that is installed.
pub fn find_any(names: &[&str]) -> Option<PathBuf> {
    names.iter().find_map(|name| which::which(name).ok())
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", command.get_program().display())
}

fn check(command: &Command, status: ExitStatus) -> Result<()> {
    let line = command.to_shell_line();
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

fn quote(word: &OsStr, host: Host) -> String {
    let word = word.to_string_lossy();
    // There a backslash parts folders and escapes nothing.
    if host == Host::Windows {
        let is_plain = |sign: char| sign.is_alphanumeric() || r"\/:.-_".contains(sign);
        return match !word.is_empty() && word.chars().all(is_plain) {
            true => word.into_owned(),
            false => format!("\"{word}\""),
        };
    }
    // Only a NUL cannot be quoted, and no program can be given one.
    shlex::try_quote(&word).map_or_else(|_| word.to_string(), Cow::into_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let quote = |word: &str| quote(word.as_ref(), Host::Windows);
        assert_eq!(quote(r"flash:w:C:\a.hex:i"), r"flash:w:C:\a.hex:i");
        assert_eq!(quote(r"C:\My Files\web"), r#""C:\My Files\web""#);
    }
}
