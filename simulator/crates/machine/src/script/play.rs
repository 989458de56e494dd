use std::io::Write;

use anyhow::{Context, Result, bail};
use backtrail_core::Buttons;

use super::command::{Command, PRESS_TICKS};
use super::source::Script;
use crate::machine::Machine;
use crate::timeline::Timeline;

/// Ten minutes, so that a broken firmware ends a script instead of hanging it.
const MOST_SETTLE_TICKS: u32 = 60_000;

/// Takes the picture of a `shot` with this name.
type Camera<'a> = &'a mut dyn FnMut(&str, &mut dyn Machine) -> Result<()>;

impl Script {
    /// Plays every command. Results go to `out`.
    pub fn play(&self, machine: &mut dyn Machine, out: &mut dyn Write) -> Result<()> {
        self.play_shooting(machine, &mut |_, _| Ok(()), out)
    }

    /// Like [`play`](Self::play), and calls `camera` at each `shot`.
    pub fn play_shooting(
        &self,
        machine: &mut dyn Machine,
        camera: Camera,
        out: &mut dyn Write,
    ) -> Result<()> {
        let mut timeline = None;
        self.commands.iter().try_for_each(|(number, command)| {
            play(command, machine, &mut timeline, camera, out)
                .with_context(|| format!("{}, line {number}", self.name))
        })
    }
}

fn play(
    command: &Command,
    machine: &mut dyn Machine,
    timeline: &mut Option<Timeline>,
    camera: Camera,
    out: &mut dyn Write,
) -> Result<()> {
    match command {
        Command::Hold { buttons, ticks } => {
            hold(machine, *buttons, *ticks)?;
            hold(machine, Buttons::NONE, PRESS_TICKS)
        }
        Command::Keep { buttons, ticks } => hold(machine, *buttons, *ticks),
        Command::Settle => settle(machine),
        Command::Shot { name } => {
            let view = machine.view()?;
            camera(name, machine)?;
            let (red, green) = (u8::from(view.leds.red), u8::from(view.leds.green));
            Ok(writeln!(
                out,
                "{name} {:08x} red={red} green={green}",
                view.frame.crc32()
            )?)
        }
        Command::Grid => Ok(writeln!(out, "{}", machine.sudoku()?)?),
        Command::Seek { step } => {
            let playing = machine.playing();
            let playing = playing.context("seek needs a search on screen")?;
            machine.restore(&Timeline::of(&playing.search, timeline).at(*step))?;
            // The LEDs follow only with a tick.
            machine.tick(Buttons::NONE)
        }
        Command::PowerCycle { held } => machine.power_cycle(*held),
    }
}

fn hold(machine: &mut dyn Machine, buttons: Buttons, ticks: u32) -> Result<()> {
    (0..ticks).try_for_each(|_| machine.tick(buttons))
}

fn settle(machine: &mut dyn Machine) -> Result<()> {
    if machine.settle(MOST_SETTLE_TICKS)? {
        return Ok(());
    }
    bail!("the console is still busy after ten minutes of its time")
}
