//! Spelling and making calls of avrdude.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use super::diagnosis::{diagnose, is_unanswered};
use super::fuses::Preset;
use super::settings::Settings;
use crate::output;

/// How fast ISP runs. It must stay under a quarter of the chip's own clock.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IspSpeed {
    /// 31 kHz, which even a chip at 128 kHz follows.
    Slow,
    /// 1 MHz, for a chip at 8 MHz or more.
    Fast,
}

/// avrdude, set up for one programmer and chip.
pub struct Avrdude<'a> {
    settings: &'a Settings,
}

impl<'a> Avrdude<'a> {
    pub fn new(settings: &'a Settings) -> Self {
        Self { settings }
    }

    /// Reads whole memories, by avrdude's names for them. Erased flash at the end may be left out.
    pub fn read<const N: usize>(
        &self,
        memories: [&str; N],
        isp_speed: IspSpeed,
    ) -> Result<[Vec<u8>; N]> {
        let folder = TempDir::new().context("cannot make a temporary folder; check TMPDIR")?;
        let mut call = self.isp_call(isp_speed);
        for memory in memories {
            let file = folder.path().join(memory);
            call.arg("-U").arg(transfer(memory, 'r', &file, 'r'));
        }
        self.run(call)?;

        let mut contents = [const { Vec::new() }; N];
        for (memory, bytes) in memories.iter().zip(&mut contents) {
            *bytes = fs::read(folder.path().join(memory))
                .with_context(|| format!("avrdude did not read the chip's {memory}"))?;
        }
        Ok(contents)
    }

    /// The call that erases the chip, then writes and verifies `hex` and any fuses.
    pub fn program(&self, hex: &Path, preset: Option<Preset>, isp_speed: IspSpeed) -> Command {
        let mut call = self.isp_call(isp_speed);
        call.arg("-U").arg(transfer("flash", 'w', hex, 'i'));
        if let Some(fuses) = preset.map(Preset::fuses) {
            // avrdude stops at the first failure, so a bad connection never gets to the clock.
            for (memory, value) in [
                ("efuse", fuses.extended),
                ("hfuse", fuses.high),
                ("lfuse", fuses.low),
            ] {
                call.args(["-U", &format!("{memory}:w:{value:#04x}:m")]);
            }
        }
        call
    }

    /// The call that writes and verifies `hex` through a bootloader.
    pub fn upload(&self, hex: &Path, erase_first: bool) -> Command {
        let mut call = self.call();
        if !erase_first {
            call.arg("-D");
        }
        call.arg("-U").arg(transfer("flash", 'w', hex, 'i'));
        call
    }

    /// Makes a call. avrdude's own words are shown only for a failure that is not understood.
    pub fn run(&self, mut call: Command) -> Result<()> {
        self.judge(&call.output().context("cannot start avrdude")?)
    }

    /// Like [`run`](Self::run), but returns `false` if nothing sensible came from the port.
    pub fn run_if_answered(&self, mut call: Command) -> Result<bool> {
        let outcome = call.output().context("cannot start avrdude")?;
        if !outcome.status.success() && is_unanswered(&String::from_utf8_lossy(&outcome.stderr)) {
            return Ok(false);
        }
        self.judge(&outcome).map(|()| true)
    }

    fn judge(&self, outcome: &Output) -> Result<()> {
        if outcome.status.success() {
            return Ok(());
        }
        let log = String::from_utf8_lossy(&outcome.stderr);
        if let Some(advice) = diagnose(&log, self.settings) {
            bail!(advice);
        }
        output::note(log.trim());
        bail!("avrdude failed ({}); its report is above", outcome.status)
    }

    fn isp_call(&self, isp_speed: IspSpeed) -> Command {
        let period_us = match isp_speed {
            IspSpeed::Slow => "32",
            IspSpeed::Fast => "1",
        };
        let mut call = self.call();
        // Given at either speed: some programmers keep the last period that they were told.
        if !self.settings.programmer().has_fixed_isp_speed() {
            call.args(["-B", period_us]);
        }
        call
    }

    fn call(&self) -> Command {
        let mut call = Command::new("avrdude");
        call.args(["-c", &self.settings.programmer().to_string()]);
        call.args(["-p", &self.settings.avrdude_part()]);
        if let Some(port) = &self.settings.port {
            call.args(["-P", port]);
        }
        if let Some(baud) = self.settings.baud {
            call.args(["-b", &baud.to_string()]);
        }
        call
    }
}

/// A value for `-U`. Naming the format lets the path hold colons.
fn transfer(memory: &str, direction: char, file: &Path, format: char) -> OsString {
    let mut transfer = OsString::from(format!("{memory}:{direction}:"));
    transfer.push(file);
    transfer.push(format!(":{format}"));
    transfer
}
