//! Plays the console's keys for the player, all at once.
//!
//! The large view changes the game in no other way. So the save, the undo history and the best
//! times follow the console's own rules, and a recording replays on the chip.

use anyhow::{Context, Result, bail};
use backtrail_core::sudoku::{Cell, Digit, Grid, Level};
use backtrail_core::{Buttons, Console, Screen};

use super::console::LiveConsole;

/// The shortest time down, and then up, that the debounce lets through.
const TAP_TICKS: u32 = 3;
/// Long enough for SELECT to stand for BACK.
const LONG_TICKS: u32 = 60;
/// More than any way through the screens takes, with the second for which Solved takes no key.
const MOST_PRESSES: usize = 40;
/// Pressed together, they erase.
const ERASE: u16 = 15;

const PAUSE_RESTART: u8 = 5;
const PAUSE_MENU: u8 = 7;
const MORE_OWN_PUZZLE: u8 = 0;
const OWN_CHECK: u8 = 0;
const OWN_CLEAR: u8 = 1;
const OWN_MENU: u8 = 2;
const QUESTION_YES: u8 = 1;
/// Counted from Easy, which follows Continue while there is a game.
const MENU_MORE: u8 = 4;

pub struct Remote<'a>(&'a mut LiveConsole);

impl<'a> Remote<'a> {
    /// Takes the keys from whoever had them.
    pub fn of(console: &'a mut LiveConsole) -> Result<Self> {
        console.drain()?;
        Ok(Self(console))
    }

    /// Puts the game in progress on screen with its clock running, from wherever the console is.
    pub fn resume(&mut self) -> Result<()> {
        self.go_to(Screen::Pause)?;
        self.press(Buttons::BACK)
    }

    pub fn pause(&mut self) -> Result<()> {
        self.go_to(Screen::Pause)
    }

    /// Writes a digit or toggles a note. `None` erases.
    pub fn enter(&mut self, cell: Cell, digit: Option<Digit>, is_note: bool) -> Result<()> {
        self.point(cell, is_note)?;
        self.press(chord(digit))
    }

    /// Moves the cursor, and sets whether digits are notes.
    pub fn point(&mut self, cell: Cell, takes_notes: bool) -> Result<()> {
        if self
            .core()?
            .game()
            .is_some_and(|game| game.takes_notes != takes_notes)
        {
            self.press(Buttons::BACK | Buttons::DOWN)?;
        }
        // The cursor wraps round, and two arrows can be pressed at once.
        let arrow = |from: u8, to: u8, onward, back| match (to + 9 - from) % 9 {
            0 => Buttons::NONE,
            1..5 => onward,
            _ => back,
        };
        self.repeat(|remote| {
            let at = remote.core()?.cursor().context("no Sudoku is on screen")?;
            let arrows = arrow(at.row(), cell.row(), Buttons::DOWN, Buttons::UP)
                | arrow(at.column(), cell.column(), Buttons::RIGHT, Buttons::LEFT);
            Ok((at != cell).then_some(arrows))
        })
    }

    /// Undoes or redoes a move, and returns its cell.
    pub fn retrace(&mut self, is_redo: bool) -> Result<Option<Cell>> {
        let arrow = if is_redo {
            Buttons::RIGHT
        } else {
            Buttons::LEFT
        };
        self.press(Buttons::BACK | arrow)?;
        Ok(self.core()?.cursor())
    }

    /// Asks the console for a hint and leaves it unread, which costs the game its best time.
    pub fn admit_help(&mut self) -> Result<()> {
        if self.core()?.game().is_some_and(|game| game.is_ranked) {
            self.press(Buttons::BACK | Buttons::UP)?;
            self.press(Buttons::BACK)?;
        }
        Ok(())
    }

    pub fn restart(&mut self) -> Result<()> {
        self.pause()?;
        self.choose(PAUSE_RESTART)?;
        self.confirm()
    }

    /// Has the console make a puzzle. Its chance comes from the timing of keys, which `luck` sets.
    pub fn start_made(&mut self, level: Level, luck: u32) -> Result<()> {
        self.go_to(Screen::Menu)?;
        for wait in [luck % 251, luck / 251 % 251] {
            self.hold(Buttons::NONE, wait)?;
            (0..4).try_for_each(|_| self.press(Buttons::LEFT))?;
        }
        self.choose_past_continue(level as u8)?;
        self.confirm()
    }

    /// Types a proper puzzle in, and plays it.
    pub fn start_given(&mut self, puzzle: &Grid) -> Result<()> {
        self.go_to(Screen::Menu)?;
        self.choose_past_continue(MENU_MORE)?;
        self.choose(MORE_OWN_PUZZLE)?;
        self.press(Buttons::BACK)?;
        self.choose(OWN_CLEAR)?;
        Cell::all().try_for_each(|cell| self.press(chord(puzzle[cell])))?;
        self.press(Buttons::BACK)?;
        self.choose(OWN_CHECK)?;
        self.0.settle()?;
        self.press(Buttons::SELECT)?;
        self.confirm()
    }

    /// `goal` is the main menu or, with a game in progress, the pause menu.
    fn go_to(&mut self, goal: Screen) -> Result<()> {
        self.repeat(|remote| {
            match remote.core()?.screen() {
                screen if screen == goal => return Ok(None),
                Screen::Menu => remote.choose(0)?,
                Screen::Pause => remote.choose(PAUSE_MENU)?,
                Screen::OwnMenu => remote.choose(OWN_MENU)?,
                Screen::SelfTest => remote.hold(Buttons::SELECT, LONG_TICKS)?,
                _ => return Ok(Some(Buttons::BACK)),
            }
            Ok(Some(Buttons::NONE))
        })
    }

    fn choose_past_continue(&mut self, entry: u8) -> Result<()> {
        self.choose(entry + u8::from(self.core()?.puzzle().is_some()))
    }

    fn choose(&mut self, entry: u8) -> Result<()> {
        self.repeat(|remote| Ok((remote.core()?.menu_entry() != entry).then_some(Buttons::DOWN)))?;
        self.press(Buttons::SELECT)
    }

    /// Says yes, if the console asks, and waits for the game.
    fn confirm(&mut self) -> Result<()> {
        if self.core()?.screen() == Screen::Question {
            self.choose(QUESTION_YES)?;
        }
        self.0.settle()
    }

    /// Presses what `next` gives, until it gives nothing.
    fn repeat(&mut self, next: impl Fn(&mut Self) -> Result<Option<Buttons>>) -> Result<()> {
        for _ in 0..MOST_PRESSES {
            match next(self)? {
                Some(buttons) => self.press(buttons)?,
                None => return Ok(()),
            }
        }
        bail!(
            "the console does not follow its keys on {:?}",
            self.core()?.screen()
        )
    }

    fn press(&mut self, buttons: Buttons) -> Result<()> {
        self.hold(buttons, TAP_TICKS)?;
        self.hold(Buttons::NONE, TAP_TICKS)
    }

    fn hold(&mut self, buttons: Buttons, ticks: u32) -> Result<()> {
        (0..ticks).try_for_each(|_| self.0.tick_ahead(buttons))
    }

    fn core(&self) -> Result<&Console> {
        self.0
            .core()
            .context("the firmware does not tell what it shows")
    }
}

fn chord(digit: Option<Digit>) -> Buttons {
    Buttons::from_bits(digit.map_or(ERASE, |digit| digit.get().into()))
}
