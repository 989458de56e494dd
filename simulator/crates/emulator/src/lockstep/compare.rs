//! Plays one tape on two machines.

use anyhow::{Error, Result, bail, ensure};
use backtrail_machine::script::{Step, Tape};
use backtrail_machine::{self as machine, Machine};

use super::Rival;

const LEAST_STACK_GAP: i32 = 128;

pub struct Mismatch {
    /// How many steps it took to show.
    pub steps: usize,
    pub cause: Error,
}

/// Compares at each shot and power cycle, and at the end. Returns the least stack gap.
pub fn play(tape: &Tape, rival: Rival) -> Result<i32, Mismatch> {
    let after = |steps| move |cause| Mismatch { steps, cause };
    let mut pair = Pair {
        native: machine::native(tape.image),
        rival: rival(tape.image).map_err(after(0))?,
        least_gap: i32::MAX,
    };
    for (&step, count) in tape.steps.iter().zip(1..) {
        if let Step::PowerCycle { .. } = step {
            pair.compare().map_err(after(count - 1))?;
        }
        pair.take(step).map_err(after(count))?;
    }
    pair.compare().map_err(after(tape.steps.len()))?;
    Ok(pair.least_gap)
}

struct Pair {
    native: Box<dyn Machine>,
    rival: Box<dyn Machine>,
    least_gap: i32,
}

impl Pair {
    fn take(&mut self, step: Step) -> Result<()> {
        match step {
            Step::Keys { buttons, ticks } => (0..ticks).try_for_each(|_| {
                self.native.tick(buttons)?;
                self.rival.tick(buttons)
            }),
            Step::PowerCycle { held } => {
                self.native.power_cycle(held)?;
                self.rival.power_cycle(held)
            }
            Step::Seek { .. } => unreachable!("a player has only keys"),
            Step::Shot => self.compare(),
        }
    }

    fn compare(&mut self) -> Result<()> {
        let (native, rival) = (&mut self.native, &mut self.rival);
        let (expected, found) = (native.view()?, rival.view()?);
        ensure!(expected.frame == found.frame, "the pictures differ");
        ensure!(expected.leds == found.leds, "the LEDs differ");
        ensure!(
            native.is_in_sudoku() == rival.is_in_sudoku(),
            "only one says that it is in a Sudoku"
        );

        let (expected, found) = (native.image()?, rival.image()?);
        if let Some(address) = (0..expected.len()).find(|&at| expected[at] != found[at]) {
            bail!("the EEPROMs differ at {address:#05x}");
        }
        if let Some(gauges) = rival.glance()?.gauges {
            let gap = gauges.stack_gap;
            ensure!(gap >= LEAST_STACK_GAP, "the stack gap is {gap} bytes");
            self.least_gap = self.least_gap.min(gap);
        }
        Ok(())
    }
}
