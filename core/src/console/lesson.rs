//! The search on screen, for a front end that draws it in its own way or jumps about in it.

use super::Console;
use crate::TICK_MS;
use crate::queens::Queens;
use crate::search::{Counters, Event, Problem, Stepper};
use crate::subject::Subject;
use crate::sudoku::Grid;
use crate::widgets::playback::Playback;

/// A copy of a search that a [`Console`] shows, at one step. Copies at the same step of the same
/// search are equal, however they got there.
///
/// ```
/// use backtrail_core::{Search, queens::Queens};
///
/// let start = Search::of_queens(Queens::new(4).unwrap(), 1);
/// let mut search = start.clone();
/// while search.forward() {}
/// assert_eq!(search.queens().unwrap().columns(), [2, 4, 1, 3]);
/// assert!(search.rewound() == start);
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Search {
    stepper: Stepper<Subject>,
    /// Always paused.
    playback: Playback,
}

impl Search {
    /// The start of a search of an empty board for `goal` solutions, or with 0 for all of them.
    pub fn of_queens(queens: Queens, goal: u8) -> Self {
        Self {
            stepper: Stepper::new(Subject {
                queens,
                ..Subject::NONE
            }),
            playback: Playback::new(goal),
        }
    }

    /// What the latest step did. The step after the last solution asked for is [`Event::Done`],
    /// and changes nothing else.
    pub fn event(&self) -> Event {
        self.playback.event(&self.stepper)
    }

    /// As [`Stepper::level`]: a row of queens, or a Sudoku's blank in reading order.
    pub fn level(&self) -> u8 {
        self.stepper.level()
    }

    /// As [`Stepper::choice`]: a column, or a digit.
    pub fn choice(&self) -> u8 {
        self.stepper.choice()
    }

    /// How many solutions end it, unless it goes through all of them.
    pub fn goal(&self) -> Option<u8> {
        Some(self.playback.goal()).filter(|&goal| goal > 0)
    }

    /// The work done so far.
    pub fn counters(&self) -> &Counters {
        self.stepper.counters()
    }

    /// The board, if this is a search of Queens.
    pub fn queens(&self) -> Option<&Queens> {
        let subject = self.stepper.problem();
        (!subject.is_sudoku).then_some(&subject.queens)
    }

    /// The puzzle with the digits placed so far, if this is a search of a Sudoku.
    pub fn sudoku(&self) -> Option<&Grid> {
        let subject = self.stepper.problem();
        subject.is_sudoku.then(|| subject.sudoku.grid())
    }

    /// Takes the next step. Returns `false`, and does nothing, once the search is done.
    pub fn forward(&mut self) -> bool {
        let has_step = self.event() != Event::Done;
        self.playback.step(&mut self.stepper);
        has_step
    }

    /// The same search at its start.
    #[must_use]
    pub fn rewound(&self) -> Self {
        let mut stepper = self.stepper.clone();
        let placed = match stepper.event() {
            Event::Conflict | Event::Backtrack => stepper.level() - 1,
            _ => stepper.level(),
        };
        let subject = stepper.restart();
        for level in (1..=placed).rev() {
            subject.lift(level);
        }
        let playback = Playback::new(self.playback.goal());
        Self { stepper, playback }
    }
}

impl Console {
    /// A copy of the search on screen.
    pub fn search(&self) -> Option<Search> {
        self.screen().shows_search().then(|| Search {
            stepper: self.model.search.clone(),
            playback: self.model.playback.paused(),
        })
    }

    /// Pauses the search on screen at the step of `copy`. Returns `false`, and does nothing,
    /// unless that is a copy of this very search.
    #[must_use]
    pub fn restore_search(&mut self, copy: &Search) -> bool {
        let is_same = self
            .search()
            .is_some_and(|shown| shown.rewound() == copy.rewound());
        if is_same {
            (self.model.search, self.model.playback) =
                (copy.stepper.clone(), copy.playback.paused());
        }
        is_same
    }

    /// Whether a search is on screen and takes steps by itself.
    pub fn is_search_running(&self) -> bool {
        self.screen().shows_search() && self.model.playback.is_running()
    }

    /// The milliseconds between the steps of a running search; 0 for as fast as it can.
    pub fn search_delay_ms(&self) -> u16 {
        u16::from(self.model.state.settings.pace.ticks_per_step()) * u16::from(TICK_MS)
    }
}
