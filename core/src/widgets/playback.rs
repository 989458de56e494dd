//! The controls of a search: stepping, running, jumping, and its speed.

use crate::gfx::{Canvas, text};
use crate::input::{Input, Key, Keypad};
use crate::leds::{Leds, Signal};
use crate::pace::Pace;
use crate::search::{Event, Stepper};
use crate::settings::Settings;
use crate::subject::Subject;
use crate::{TICK_MS, TICKS_PER_SECOND};

const SOLUTION_HOLD_TICKS: u8 = 2 * TICKS_PER_SECOND;
/// Enough for all 92 solutions of eight queens in under a second.
const TURBO_STEPS_PER_TICK: u8 = 190;
/// A try in a Sudoku looks at more cells.
const TURBO_SUDOKU_STEPS_PER_TICK: u8 = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Paused,
    Running,
    ToBacktrack,
    ToSolution,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Playback {
    /// How many solutions end the search; 0 for all of them.
    goal: u8,
    mode: Mode,
    ticks_to_step: u8,
    /// The step after the last solution asked for, which the stepper knows nothing of.
    is_past_goal: bool,
}

impl Playback {
    /// Paused at the start of a search for `goal` solutions, or with 0 for all of them.
    pub(crate) const fn new(goal: u8) -> Self {
        Self {
            goal,
            mode: Mode::Paused,
            ticks_to_step: 0,
            is_past_goal: false,
        }
    }

    /// At the same step, but paused.
    pub(crate) fn paused(&self) -> Self {
        Self {
            is_past_goal: self.is_past_goal,
            ..Self::new(self.goal)
        }
    }

    pub(crate) fn goal(&self) -> u8 {
        self.goal
    }

    /// The event to show.
    pub(crate) fn event(&self, stepper: &Stepper<Subject>) -> Event {
        if self.is_past_goal {
            Event::Done
        } else {
            stepper.event()
        }
    }

    /// Green at a solution.
    pub(crate) fn leds(&self, stepper: &Stepper<Subject>) -> Leds {
        Leds {
            red: false,
            green: self.event(stepper) == Event::Solution,
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.mode != Mode::Paused
    }

    /// Handles every key but BACK, which leaves.
    pub(crate) fn press(
        &mut self,
        key: Key,
        keypad: Keypad,
        input: &mut Input,
        settings: &mut Settings,
        stepper: &mut Stepper<Subject>,
    ) {
        let starts_timer =
            settings.by_timer && stepper.event() == Event::Start && !self.is_running();
        let mode = self.mode;
        self.mode = match (key, input.chord()) {
            (Key::Hint, _) if keypad.has_six_keys() => Mode::ToBacktrack,
            (Key::Notes, _) if keypad.has_six_keys() => Mode::ToSolution,
            _ if key == Key::ChordGrew || key.is_shortcut() => return,
            (Key::Up, _) => {
                settings.pace = settings.pace.faster();
                mode
            }
            (Key::Down, _) => {
                settings.pace = settings.pace.slower();
                mode
            }
            (Key::Chord, 1) => Mode::ToBacktrack,
            (Key::Chord, 2) => Mode::ToSolution,
            (Key::Select, _) if self.is_running() => Mode::Paused,
            (Key::Select, _) => Mode::Running,
            (Key::Chord, _) if settings.by_timer => Mode::Running,
            _ if starts_timer => mode,
            _ => {
                if key == Key::Left {
                    self.step_back(stepper);
                } else {
                    self.step(stepper);
                }
                if self.event(stepper) == Event::Solution {
                    input.stop_repeat();
                }
                Mode::Paused
            }
        };
        if starts_timer && !self.is_running() {
            self.mode = Mode::Running;
        }
        // A change of speed must not cut a solution's two seconds short.
        if self.mode != mode || stepper.event() != Event::Solution {
            self.ticks_to_step = settings.pace.ticks_per_step();
        }
    }

    /// Runs the search for one tick. Returns whether the picture changed.
    pub(crate) fn tick(
        &mut self,
        stepper: &mut Stepper<Subject>,
        settings: &Settings,
        signal: &mut Signal,
    ) -> bool {
        let is_timed = self.mode == Mode::Running && settings.pace != Pace::TURBO;
        self.ticks_to_step = self.ticks_to_step.saturating_sub(1);
        if !self.is_running() || is_timed && self.ticks_to_step > 0 {
            return false;
        }
        self.ticks_to_step = settings.pace.ticks_per_step();
        let steps = match stepper.problem().is_sudoku {
            _ if is_timed => 1,
            true => TURBO_SUDOKU_STEPS_PER_TICK,
            false => TURBO_STEPS_PER_TICK,
        };
        for _ in 0..steps {
            self.step(stepper);
            match (self.event(stepper), self.mode) {
                (Event::Done, _)
                | (Event::Backtrack, Mode::ToBacktrack)
                | (Event::Solution, Mode::ToSolution) => {
                    self.mode = Mode::Paused;
                    break;
                }
                (Event::Solution, _) => {
                    signal.approve();
                    self.ticks_to_step = SOLUTION_HOLD_TICKS;
                }
                _ => {}
            }
        }
        true
    }

    #[inline(never)]
    pub(crate) fn step(&mut self, stepper: &mut Stepper<Subject>) {
        if stepper.event() == Event::Solution && stepper.counters().solutions == self.goal.into() {
            self.is_past_goal = true;
        } else {
            stepper.forward();
        }
    }

    fn step_back(&mut self, stepper: &mut Stepper<Subject>) {
        if !core::mem::take(&mut self.is_past_goal) {
            stepper.back();
        }
    }

    /// Writes whether it runs, and how fast.
    pub(crate) fn write_state(&self, canvas: &mut Canvas, settings: &Settings) {
        match self.mode {
            Mode::Paused => write_pace(canvas.write(text!("PAUSED ")), settings.pace),
            Mode::Running => write_pace(canvas.write(text!("> RUN ")), settings.pace),
            Mode::ToBacktrack | Mode::ToSolution => _ = canvas.write(text!(">> SEEKING")),
        }
    }
}

pub(crate) fn write_pace(canvas: &mut Canvas, pace: Pace) {
    let words = match pace {
        Pace::TURBO => text!("TURBO"),
        Pace::SLOW => text!("SLOW"),
        _ => text!("% MS"),
    };
    canvas.write(words.with([pace.ticks_per_step().wrapping_mul(TICK_MS)]));
}
