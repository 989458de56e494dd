//! Makes up play, watching the native console as it goes. It knows no menu's entries, so it finds
//! new screens by itself.

use std::collections::BTreeSet;

use backtrail_core::sudoku::{self, Cell, Digit, Grid, Level};
use backtrail_core::{Buttons, Console, Screen};
use backtrail_machine::frame::Frame;
use backtrail_machine::script::{Step, Tape};
use backtrail_machine::{BLANK, Image};
use backtrail_solvers::solve::unique_solution;
use fastrand::Rng;

use super::TICKS_PER_MINUTE;

const ARROWS: [Buttons; 4] = [Buttons::UP, Buttons::DOWN, Buttons::LEFT, Buttons::RIGHT];
const ERASE: Buttons = Buttons::from_bits(15);
/// The shortest press or gap that the debounce is sure to pass.
const TAP_TICKS: u32 = 3;

/// Something that play can come across.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    Screen(Screen),
    Sleep,
}

/// Play on a new console.
pub struct Session {
    pub seed: u64,
    pub tape: Tape,
    /// What the tape's shots show.
    pub sights: BTreeSet<Sight>,
}

impl Session {
    /// Plays for at least `ticks`, not counting the waits for sleep.
    pub fn random(seed: u64, ticks: u32) -> Self {
        let mut image = BLANK;
        let mut player = Player {
            console: Console::new(&mut image, Buttons::NONE),
            image,
            rng: Rng::with_seed(seed),
            solution: None,
            ticks_left: ticks,
            session: Self {
                seed,
                tape: Tape::starting_from(BLANK),
                sights: BTreeSet::new(),
            },
        };
        while player.ticks_left > 0 {
            player.act();
            player.look();
        }
        player.session
    }
}

struct Player {
    console: Console,
    image: Image,
    rng: Rng,
    /// That of the latest puzzle.
    solution: Option<Grid>,
    ticks_left: u32,
    session: Session,
}

impl Player {
    fn act(&mut self) {
        let is_in_sudoku = self.console.screen() == Screen::Sudoku;
        match self.rng.u8(..100) {
            0..3 if is_in_sudoku => _ = self.finish_sudoku(),
            3..25 if is_in_sudoku => self.try_a_digit(),
            0..25 => self.choose_an_entry(),
            25..40 => self.tap_any_key(),
            40..48 => self.tap(Buttons::BACK),
            48..58 => self.back_and_arrow(),
            58..64 => self.try_a_digit(),
            64..71 => self.mash(),
            71..78 => self.bounce(),
            78..84 => self.hold_long(),
            84..92 => self.pause(),
            92..96 => self.type_a_puzzle(),
            96..99 => self.power_cycle(),
            _ => self.doze(),
        }
    }

    fn choose_an_entry(&mut self) {
        for _ in 0..self.rng.u8(..10) {
            self.tap(Buttons::DOWN);
        }
        self.tap(Buttons::SELECT);
    }

    fn tap_any_key(&mut self) {
        let key = self.any_key();
        for _ in 0..self.rng.u8(1..5) {
            self.tap(key);
        }
    }

    fn try_a_digit(&mut self) {
        let (arrow, sum) = (self.any_arrow(), self.rng.u16(1..16));
        self.tap(arrow);
        self.tap(Buttons::from_bits(sum));
    }

    fn back_and_arrow(&mut self) {
        let (arrow, lead) = (self.any_arrow(), self.rng.u32(..4));
        for _ in 0..self.rng.u8(1..5) {
            self.keep(Buttons::BACK, lead);
            self.tap(Buttons::BACK | arrow);
            self.look();
        }
    }

    fn mash(&mut self) {
        for _ in 0..self.rng.u8(2..20) {
            // About a quarter of the keys at a time.
            let buttons = Buttons::from_bits(self.rng.u16(..) & self.rng.u16(..));
            let ticks = self.rng.u32(1..8);
            self.keep(buttons, ticks);
        }
    }

    fn bounce(&mut self) {
        let key = self.any_key();
        for level in [key, Buttons::NONE] {
            for _ in 0..self.rng.u8(1..4) {
                self.keep(level, 1);
                self.keep(level ^ key, 1);
            }
            self.keep(level, 2 * TAP_TICKS);
        }
    }

    fn hold_long(&mut self) {
        // Up to beyond 255 ticks, where a byte that counts them would wrap.
        let (key, ticks) = (self.any_key(), self.rng.u32(40..300));
        self.keep(key, ticks);
    }

    fn pause(&mut self) {
        let ticks = self.rng.u32(1..200);
        self.keep(Buttons::NONE, ticks);
    }

    fn power_cycle(&mut self) {
        let choices = [Buttons::NONE, Buttons::SELECT, self.any_key()];
        let held = choices[self.rng.usize(..choices.len())];
        self.session.tape.push(Step::PowerCycle { held });
        self.console = Console::new(&mut self.image, held);
        self.look();
        let ticks = self.rng.u32(..20);
        self.keep(held, ticks);
    }

    /// Leaves the console alone until it sleeps, and then some.
    fn doze(&mut self) {
        // Minutes of an animation would take the emulator minutes too.
        if self.keep(Buttons::NONE, 300) > 5 {
            return;
        }
        let ticks_left = self.ticks_left;
        self.keep(Buttons::NONE, 5 * TICKS_PER_MINUTE);
        self.ticks_left = ticks_left;
        self.look();
        self.tap_any_key();
    }

    /// On a screen that takes digits and has no game, types a sound puzzle and confirms it.
    fn type_a_puzzle(&mut self) {
        let screen = self.console.screen();
        if matches!(screen, Screen::Sudoku | Screen::Queens | Screen::SelfTest) {
            return;
        }
        let puzzle = sudoku::generate(Level::Easy, self.rng.u32(..)).unwrap();
        for cell in Cell::all() {
            let before = self.picture();
            self.tap(chord(puzzle[cell]));
            if self.console.screen() != screen || self.picture() == before {
                return;
            }
        }
        self.solution = Some(unique_solution(&puzzle).unwrap());
        self.look();
        self.tap(Buttons::BACK);
        self.look();
        self.tap(Buttons::SELECT);
    }

    /// Gives up if the console leaves the game, or takes no digit.
    fn finish_sudoku(&mut self) -> Option<()> {
        let solution = self.solution.clone()?;
        let mut cursor = self.find_cursor()?;
        // Wrong digits go first, since they would clash with right ones.
        for is_erasing in [true, false] {
            for cell in Cell::all() {
                let digit = self.console.sudoku()?[cell];
                if digit != solution[cell] && digit.is_some() == is_erasing {
                    self.walk(cursor, cell);
                    cursor = cell;
                    self.tap(chord(solution[cell].filter(|_| !is_erasing)));
                    self.look();
                }
            }
        }
        Some(())
    }

    /// The console does not tell where its cursor is, but the cell that takes a digit does.
    fn find_cursor(&mut self) -> Option<Cell> {
        let before = self.console.sudoku()?.clone();
        for _ in 0..9 {
            for value in 0..=9 {
                self.tap(chord(Digit::new(value)));
                let after = self.console.sudoku()?;
                if *after != before {
                    return Cell::all().find(|&cell| after[cell] != before[cell]);
                }
            }
            self.tap(Buttons::RIGHT);
        }
        None
    }

    fn walk(&mut self, from: Cell, to: Cell) {
        for (arrow, from, to) in [
            (Buttons::DOWN, from.row(), to.row()),
            (Buttons::RIGHT, from.column(), to.column()),
        ] {
            (0..(9 + to - from) % 9).for_each(|_| self.tap(arrow));
        }
    }

    fn any_key(&mut self) -> Buttons {
        Buttons::from_bits(1 << self.rng.u8(..10))
    }

    fn any_arrow(&mut self) -> Buttons {
        ARROWS[self.rng.usize(..ARROWS.len())]
    }

    fn tap(&mut self, buttons: Buttons) {
        self.keep(buttons, TAP_TICKS);
        self.keep(Buttons::NONE, TAP_TICKS);
    }

    /// Returns in how many of the ticks the picture changed.
    fn keep(&mut self, buttons: Buttons, ticks: u32) -> u32 {
        let mut changes = 0;
        for _ in 0..ticks {
            let before = self.console.screen();
            self.session.tape.push(Step::Keys { buttons, ticks: 1 });
            changes += u32::from(self.console.tick(buttons, &mut self.image).changed);
            if self.console.screen() != before {
                self.look();
                if let (Screen::Making, Some(puzzle)) = (before, self.console.sudoku()) {
                    self.solution = Some(unique_solution(puzzle).unwrap());
                }
            }
        }
        self.ticks_left = self.ticks_left.saturating_sub(ticks);
        changes
    }

    /// Has the two machines compared here.
    fn look(&mut self) {
        self.session.tape.push(Step::Shot);
        self.session.sights.insert(if self.console.is_asleep() {
            Sight::Sleep
        } else {
            Sight::Screen(self.console.screen())
        });
    }

    fn picture(&self) -> Frame {
        let mut frame = Frame::blank();
        let Ok(()) = self.console.draw(&mut frame);
        frame
    }
}

fn chord(digit: Option<Digit>) -> Buttons {
    digit.map_or(ERASE, |digit| Buttons::from_bits(digit.get().into()))
}
