//! A console played in real time: all that the window and the terminal have in common.

mod key;
mod keypad;
mod pacer;

use std::time::{Duration, Instant};

use anyhow::Result;
use backtrail_core::{Buttons, TICK_MS};

pub use key::Key;
pub use keypad::Keypad;

use crate::save_file::SaveFile;
use backtrail_machine::{Gauges, Image, Machine, View};
use pacer::Pacer;

const TICKS_PER_SECOND: u32 = 1000 / TICK_MS as u32;
const NOTICE_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// All that a front end shows.
#[derive(Clone, PartialEq, Eq)]
pub struct Scene {
    pub view: View,
    pub pressed: Buttons,
    pub notice: Option<String>,
    pub gauges: Option<Gauges>,
}

/// A machine with its clock, its keys and its save file.
pub struct LiveConsole {
    pub keypad: Keypad,
    machine: Box<dyn Machine>,
    pacer: Option<Pacer>,
    save_file: Option<SaveFile>,
    /// The last image that was given to the save file, whether or not it could be written.
    offered: Option<Image>,
    /// Why progress is not being saved. It shows for as long as it is true.
    warning: Option<String>,
    /// Passing news, and the ticks it has left.
    notice: Option<(String, u32)>,
}

impl LiveConsole {
    /// If the save file could not be had, play goes on and the player is shown why.
    pub fn new(machine: Box<dyn Machine>, save_file: Result<Option<SaveFile>>) -> Self {
        Self {
            keypad: Keypad::default(),
            machine,
            pacer: None,
            warning: save_file.as_ref().err().map(not_saving),
            save_file: save_file.ok().flatten(),
            offered: None,
            notice: None,
        }
    }

    /// For a front end that does more with it than press its keys.
    pub fn machine(&mut self) -> &mut dyn Machine {
        self.machine.as_mut()
    }

    /// Shows a line for a few seconds.
    pub fn notify(&mut self, notice: String) {
        self.notice = Some((notice, NOTICE_TICKS));
    }

    /// Runs the ticks that are due by `now`. The first call starts the clock.
    pub fn advance(&mut self, now: Instant) -> Result<Scene> {
        let due = self.pacer.get_or_insert(Pacer::starting(now)).take_due(now);
        for _ in 0..due {
            self.machine.tick(self.keypad.tick())?;
        }
        self.keypad.is_in_sudoku = self.machine.is_in_sudoku();
        self.notice = self
            .notice
            .take()
            .and_then(|(notice, ticks)| Some((notice, ticks.checked_sub(due)?)));
        let glance = self.machine.glance()?;
        if let Some(image) = glance.stored {
            self.autosave(image);
        }

        let notice = self.notice.as_ref().map(|(notice, _)| notice);
        Ok(Scene {
            view: glance.view,
            gauges: glance.gauges,
            pressed: self.keypad.pressed(),
            notice: notice.or(self.warning.as_ref()).cloned(),
        })
    }

    /// How long a front end may sleep.
    pub fn until_next_tick(&self) -> Duration {
        self.pacer.as_ref().map_or(Duration::ZERO, |pacer| {
            pacer.until_next_tick(Instant::now())
        })
    }

    /// Plays the keys that still wait, lets the console finish storing, and saves.
    pub fn switch_off(mut self) -> Result<()> {
        self.keypad.release_all();
        while !self.keypad.is_drained() {
            self.machine.tick(self.keypad.tick())?;
        }
        let saved = (self.save_file).map_or(Ok(()), |file| file.close(self.machine.as_mut()));
        saved.and(self.machine.switch_off())
    }

    fn autosave(&mut self, image: Image) {
        // After a failure, wait for the next change: a full disk need not be tried every tick.
        if let Some(save_file) = &mut self.save_file
            && self.offered.replace(image) != Some(image)
        {
            self.warning = save_file.store(&image).as_ref().err().map(not_saving);
        }
    }
}

fn not_saving(cause: &anyhow::Error) -> String {
    format!("Not saving: {cause:#}")
}

#[cfg(test)]
mod tests;
