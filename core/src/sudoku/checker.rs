//! Counts a puzzle's solutions up to two and grades it, a bounded amount of work at a time.
//!
//! It guesses where the techniques run out. To take a guess back it solves again from the guesses
//! before it, since the chip has no room for a stack of solvers.

use super::solver::{Cost, LOAD_COST, Reach};
use super::{Digit, Grid, Level, Workspace};

/// Under a minute, with room for the ticks that drawing delays.
const MOST_TICKS: u16 = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)] // Makes the first variant zero, as `Console::OFF` needs.
pub(crate) enum Verdict {
    NoSolution,
    /// The workspace holds the solution.
    Unique(Level),
    Several,
    /// It was given up, since nobody waits longer.
    Unknown,
}

/// The workspace's puzzle holds the clues and the guesses, and its cells say which are guesses.
pub(crate) struct Checker {
    is_done: bool,
    so_far: Verdict,
    /// The digit last taken back. The next guess is at the same cell, and must be higher.
    tried: u8,
    guesses: u16,
    ticks: u16,
}

impl Checker {
    pub(crate) const IDLE: Self = Self {
        is_done: false,
        so_far: Verdict::NoSolution,
        tried: 0,
        guesses: 0,
        ticks: 0,
    };

    #[inline(never)]
    pub(crate) fn start(&mut self, puzzle: &Grid, workspace: &mut Workspace) {
        *self = Self {
            is_done: puzzle.has_clash(),
            ..Self::IDLE
        };
        workspace.puzzle.clone_from(puzzle);
        workspace.cells.clear();
        workspace.solver.load(puzzle);
    }

    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.is_done.then_some(self.so_far)
    }

    pub(crate) fn guesses(&self) -> u16 {
        self.guesses
    }

    /// Does about `quota` of work, as it must once in every tick.
    #[inline(never)]
    pub(crate) fn work(&mut self, workspace: &mut Workspace, mut quota: u16) {
        self.ticks += 1;
        if self.ticks == MOST_TICKS {
            (self.is_done, self.so_far) = (true, Verdict::Unknown);
        }
        while quota > 0 && !self.is_done {
            let cost = workspace
                .solver
                .advance(Reach::of(Level::Hard))
                .unwrap_or_else(|| self.branch(workspace));
            quota = quota.saturating_sub(cost.into());
        }
    }

    fn branch(&mut self, workspace: &mut Workspace) -> Cost {
        let Workspace {
            solver,
            cells: guessed,
            puzzle,
            solution,
        } = workspace;
        if let Some(cell) = solver.tightest_blank() {
            if let Some(digit) = solver
                .candidates(cell)
                .iter()
                .find(|digit| digit.get() > self.tried)
                && solver.has_room_for_every_digit()
            {
                (puzzle[cell], self.tried) = (Some(digit), 0);
                self.guesses = self.guesses.saturating_add(1);
                _ = guessed.push(cell);
                solver.guess(cell, digit);
                return Cost::MAX;
            }
        } else if self.so_far == Verdict::NoSolution {
            solution.clone_from(solver.grid());
            self.so_far = Verdict::Unique(if self.guesses == 0 {
                solver.needed()
            } else {
                Level::Expert
            });
        } else {
            self.so_far = Verdict::Several;
            guessed.clear();
        }
        match guessed.pop() {
            Some(cell) => self.tried = Digit::or_zero(Option::take(&mut puzzle[cell])),
            None => self.is_done = true,
        }
        solver.load(puzzle);
        LOAD_COST
    }
}
