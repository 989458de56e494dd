//! Cuts a tape down to what it takes to show a mismatch.

use backtrail_machine::script::{Step, Tape};

use super::compare::{self, Mismatch};
use super::{Rival, TICKS_PER_MINUTE};

/// Every trial runs the chip from power-on. After this much, a longer script will have to do.
const BUDGET_TICKS: u32 = 60 * TICKS_PER_MINUTE;

/// Returns a tape that ends in a shot of a mismatch, and that mismatch.
pub fn shrink(tape: &Tape, mismatch: Mismatch, rival: Rival) -> (Tape, Mismatch) {
    let mut search = Search {
        tape: tape.clone(),
        mismatch,
        rival,
        ticks_left: BUDGET_TICKS,
    };
    search.tape.steps.truncate(search.mismatch.steps);
    search.attempt(|steps| steps.retain(|&step| step != Step::Shot));
    while search.drop_steps() {}
    search.shorten_steps();

    let mut tidy = Tape::starting_from(tape.image);
    search.tape.steps.pop_if(|step| *step == Step::Shot);
    for step in search.tape.steps.into_iter().chain([Step::Shot]) {
        tidy.push(step);
    }
    (tidy, search.mismatch)
}

struct Search<'a> {
    /// The shortest so far that fails.
    tape: Tape,
    mismatch: Mismatch,
    rival: Rival<'a>,
    ticks_left: u32,
}

impl Search<'_> {
    /// Tries without ever smaller runs of steps. Returns whether any could go.
    fn drop_steps(&mut self) -> bool {
        let before = self.tape.steps.len();
        let mut run = before;
        while run > 0 {
            let mut start = 0;
            while start < self.tape.steps.len() {
                let end = self.tape.steps.len().min(start + run);
                if !self.attempt(|steps| _ = steps.drain(start..end)) {
                    start = end;
                }
            }
            run /= 2;
        }
        self.tape.steps.len() < before
    }

    fn shorten_steps(&mut self) {
        for index in 0..self.tape.steps.len() {
            while let Some(&Step::Keys { buttons, ticks }) = self.tape.steps.get(index)
                && let ticks @ 1.. = ticks / 2
                && self.attempt(|steps| steps[index] = Step::Keys { buttons, ticks })
            {}
        }
    }

    /// Keeps the edit if the tape still fails.
    fn attempt(&mut self, edit: impl FnOnce(&mut Vec<Step>)) -> bool {
        let mut trial = self.tape.clone();
        edit(&mut trial.steps);
        let ticks = trial.steps.iter().map(|step| match step {
            Step::Keys { ticks, .. } => *ticks,
            Step::PowerCycle { .. } | Step::Seek { .. } | Step::Shot => 0,
        });
        let Some(ticks_left) = self.ticks_left.checked_sub(ticks.sum()) else {
            return false;
        };
        self.ticks_left = ticks_left;
        let Err(mismatch) = compare::play(&trial, self.rival) else {
            return false;
        };
        trial.steps.truncate(mismatch.steps);
        (self.tape, self.mismatch) = (trial, mismatch);
        true
    }
}
