//! What was done to a console, and the script that does it again.

use std::fmt;

use backtrail_core::{Buttons, TICK_MS};

use super::command::{KEYS, PRESS_TICKS};
use crate::image::{BLANK, Image};

const BYTES_PER_LINE: usize = 32;

/// One thing that was done, named after the script's command for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`docs/commands.md` describes each")]
pub enum Step {
    Keys { buttons: Buttons, ticks: u32 },
    PowerCycle { held: Buttons },
    Seek { step: u64 },
    Shot,
}

/// Displays as a script.
#[derive(Clone)]
pub struct Tape {
    /// The EEPROM at power-on.
    pub image: Image,
    /// In the order of play.
    pub steps: Vec<Step>,
}

impl Tape {
    /// A tape with nothing played yet.
    pub fn starting_from(image: Image) -> Self {
        Self {
            image,
            steps: Vec::new(),
        }
    }

    /// Adds a step, or lengthens the last if it has the same keys.
    pub fn push(&mut self, step: Step) {
        if let Step::Keys { buttons, ticks } = step
            && let Some(Step::Keys {
                buttons: last,
                ticks: so_far,
            }) = self.steps.last_mut()
            && *last == buttons
        {
            *so_far += ticks;
        } else {
            self.steps.push(step);
        }
    }

    fn write_image(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (line, bytes) in self.image.chunks(BYTES_PER_LINE).enumerate() {
            if !BLANK.starts_with(bytes) {
                let address = line * BYTES_PER_LINE;
                writeln!(f, "eeprom {address:03x} {}", hex::encode(bytes))?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Tape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_image(f)?;
        let mut steps = self.steps.iter().copied().peekable();
        let mut shots = 0;
        while let Some(step) = steps.next() {
            match step {
                Step::Keys { buttons, ticks } if buttons.is_empty() => write_wait(f, ticks)?,
                Step::Keys { buttons, ticks } => {
                    let (keys, time) = (names(buttons), milliseconds(ticks));
                    let Some(rest) = steps.peek().and_then(rest_after_release) else {
                        writeln!(f, "keep {keys} {time}")?;
                        continue;
                    };
                    steps.next();
                    match ticks {
                        PRESS_TICKS => writeln!(f, "press {keys}")?,
                        _ => writeln!(f, "hold {keys} {time}")?,
                    }
                    write_wait(f, rest)?;
                }
                Step::PowerCycle { held } if held.is_empty() => writeln!(f, "power-cycle")?,
                Step::PowerCycle { held } => writeln!(f, "power-cycle {}", names(held))?,
                Step::Seek { step } => {
                    writeln!(f, "seek {step}")?;
                    // The command takes the first tick of the pause after it.
                    if let Some(ticks) = steps.peek().and_then(pause) {
                        steps.next();
                        write_wait(f, ticks.saturating_sub(1))?;
                    }
                }
                Step::Shot => {
                    shots += 1;
                    writeln!(f, "shot replay-{shots}")?;
                }
            }
        }
        Ok(())
    }
}

/// If the step is a pause that has room for the release of `press` and `hold`, what is left of it.
fn rest_after_release(step: &Step) -> Option<u32> {
    pause(step)?.checked_sub(PRESS_TICKS)
}

/// The step's ticks, if no key is down in it.
fn pause(step: &Step) -> Option<u32> {
    match step {
        Step::Keys { buttons, ticks } if buttons.is_empty() => Some(*ticks),
        _ => None,
    }
}

fn write_wait(f: &mut fmt::Formatter<'_>, ticks: u32) -> fmt::Result {
    match ticks {
        0 => Ok(()),
        _ => writeln!(f, "wait {}", milliseconds(ticks)),
    }
}

fn milliseconds(ticks: u32) -> u64 {
    u64::from(ticks) * u64::from(TICK_MS)
}

fn names(buttons: Buttons) -> String {
    let down = KEYS.iter().filter(|(_, key)| buttons.intersects(*key));
    down.map(|&(name, _)| name).collect::<Vec<_>>().join("+")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_stretch_gets_the_plainest_command_that_is_exact() {
        let mut tape = Tape::starting_from(BLANK);
        tape.image[0x21] = 0x0A;
        for (buttons, ticks) in [
            (Buttons::UP, 2),
            (Buttons::UP, 4),
            (Buttons::NONE, 6),
            (Buttons::ONE, 2),
            (Buttons::ONE | Buttons::FOUR, 9),
            (Buttons::NONE, 50),
            (Buttons::BACK, 6),
            (Buttons::NONE, 5),
        ] {
            tape.push(Step::Keys { buttons, ticks });
        }
        let image = format!("eeprom 020 ff0a{}\n", "ff".repeat(30));
        let keys = "press up\nkeep 1 20\nhold 1+4 90\nwait 440\nkeep back 60\nwait 50\n";
        assert_eq!(tape.to_string(), image + keys);
    }
}
