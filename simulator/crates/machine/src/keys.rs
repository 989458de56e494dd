//! The keys for an action, since a recording must replay on the chip, which has nothing else.

use std::iter;

use anyhow::{Context, Result, bail};
use backtrail_core::sudoku::{Cell, Digit, Grid, Level};
use backtrail_core::{Action, Buttons, Console, MenuItem, Refusal, Screen};

use crate::image::Image;
use crate::machine::Machine;

/// The shortest time down, and then up, that the debounce lets through.
pub(crate) const TAP_TICKS: u32 = 3;
/// Long enough for SELECT to stand for BACK.
const LONG_TICKS: u32 = 60;
/// More than any way through the screens takes, with the second for which Solved takes no key.
const MOST_TAPS: usize = 40;
/// The sum of all four value keys, which erases.
const ERASE: u8 = 15;

/// The keys that choose `item` in the menu on screen.
pub(crate) fn keys_to_choose(console: &Console, item: MenuItem) -> Result<Vec<Buttons>> {
    let (from, to) = (console.menu_entry(), console.menu_position(item));
    let to = to.with_context(|| format!("{:?} has no entry {item:?}", console.screen()))?;
    let arrow = if to < from {
        Buttons::UP
    } else {
        Buttons::DOWN
    };
    let arrows = iter::repeat_n(arrow, from.abs_diff(to).into());
    Ok(arrows.chain([Buttons::SELECT]).collect())
}

/// Opens the Queens search on a machine that has just been switched on with `image`.
pub fn open_queens(machine: &mut dyn Machine, mut image: Image) -> Result<()> {
    let keys = keys_to_choose(&Console::new(&mut image, Buttons::NONE), MenuItem::Queens)?;
    Keys(machine).tap_all(keys.into_iter().chain([Buttons::SELECT]))
}

/// Presses the keys for `action`, unless the machine's core refuses it.
pub fn apply_by_keys(
    machine: &mut (impl Machine + ?Sized),
    action: Action,
) -> Result<Result<(), Refusal>> {
    let mut keys = Keys(machine);
    match keys.core()?.refusal(&action) {
        Some(refusal) => Ok(Err(refusal)),
        None => keys.apply(action).map(Ok),
    }
}

/// Presses a machine's keys, and reads its core to know which.
struct Keys<'a, M: ?Sized>(pub &'a mut M);

impl<M: Machine + ?Sized> Keys<'_, M> {
    /// The core must not refuse `action`.
    pub fn apply(&mut self, action: Action) -> Result<()> {
        if self.core()?.is_asleep() {
            self.tap(Buttons::BACK)?;
        }
        let game = self.core()?.game();
        let (takes_notes, is_ranked) =
            game.map_or((false, false), |game| (game.takes_notes, game.is_ranked));
        match action {
            Action::Resume => self
                .go_to(Screen::Pause)
                .and_then(|()| self.tap(Buttons::BACK)),
            Action::Pause => self.go_to(Screen::Pause),
            Action::Point(cell) => self.point(cell),
            Action::TakeNotes(is_on) if is_on == takes_notes => Ok(()),
            Action::TakeNotes(_) => self.tap(Buttons::BACK | Buttons::DOWN),
            Action::Enter(digit) => self.tap(chord(digit)),
            Action::Undo => self.tap(Buttons::BACK | Buttons::LEFT),
            Action::Redo => self.tap(Buttons::BACK | Buttons::RIGHT),
            Action::AdmitHelp if !is_ranked => Ok(()),
            Action::AdmitHelp => self.tap_all([Buttons::BACK | Buttons::UP, Buttons::BACK]),
            Action::Restart => {
                self.go_to(Screen::Pause)?;
                self.choose(MenuItem::Restart)?;
                self.confirm()
            }
            // These keys have a timing of their own, so they need no luck.
            Action::NewGame { level, .. } => {
                self.go_to(Screen::Menu)?;
                self.choose(match level {
                    Level::Easy => MenuItem::Easy,
                    Level::Medium => MenuItem::Medium,
                    Level::Hard | Level::Expert => MenuItem::Hard,
                })?;
                self.confirm()
            }
            Action::Draft(clues) => self.type_in(&clues),
            Action::OwnGame(puzzle) => {
                self.type_in(&puzzle)?;
                self.tap(Buttons::BACK)?;
                self.choose(MenuItem::Check)?;
                self.finish_work()?;
                self.tap(Buttons::SELECT)?;
                self.confirm()
            }
            _ => bail!("no keys are known for {action:?}"),
        }
    }

    fn type_in(&mut self, clues: &Grid) -> Result<()> {
        self.go_to(Screen::Menu)?;
        self.choose(MenuItem::More)?;
        self.choose(MenuItem::OwnPuzzle)?;
        self.tap(Buttons::BACK)?;
        self.choose(MenuItem::Clear)?;
        self.tap_all(Cell::all().map(|cell| chord(clues[cell])))
    }

    fn point(&mut self, cell: Cell) -> Result<()> {
        // The cursor wraps round, and two arrows can be pressed at once.
        let arrow = |from: u8, to: u8, onward, back| match (to + 9 - from) % 9 {
            0 => Buttons::NONE,
            1..5 => onward,
            _ => back,
        };
        for _ in 0..MOST_TAPS {
            let Some(at) = self.core()?.cursor().filter(|&at| at != cell) else {
                return Ok(());
            };
            let vertical = arrow(at.row(), cell.row(), Buttons::DOWN, Buttons::UP);
            self.tap(vertical | arrow(at.column(), cell.column(), Buttons::RIGHT, Buttons::LEFT))?;
        }
        bail!("the cursor does not follow its keys")
    }

    /// `goal` is the main menu or, with a game in progress, the pause menu.
    fn go_to(&mut self, goal: Screen) -> Result<()> {
        for _ in 0..MOST_TAPS {
            match self.core()?.screen() {
                screen if screen == goal => return Ok(()),
                Screen::Menu => self.choose(MenuItem::Continue)?,
                Screen::Pause | Screen::OwnMenu => self.choose(MenuItem::MainMenu)?,
                Screen::SelfTest => self.press(Buttons::SELECT, LONG_TICKS)?,
                _ => self.tap(Buttons::BACK)?,
            }
        }
        bail!("no keys lead from {:?} to {goal:?}", self.core()?.screen())
    }

    fn choose(&mut self, item: MenuItem) -> Result<()> {
        self.tap_all(keys_to_choose(self.core()?, item)?)
    }

    /// Says yes, if the console asks, and waits for the game.
    fn confirm(&mut self) -> Result<()> {
        if self.core()?.screen() == Screen::Question {
            self.choose(MenuItem::Yes)?;
        }
        self.finish_work()
    }

    /// Stops once the game shows, since its clock would run while it is stored.
    fn finish_work(&mut self) -> Result<()> {
        while !self.0.is_in_sudoku() && !self.0.is_settled()? {
            self.0.tick(Buttons::NONE)?;
        }
        Ok(())
    }

    fn tap_all(&mut self, keys: impl IntoIterator<Item = Buttons>) -> Result<()> {
        keys.into_iter().try_for_each(|key| self.tap(key))
    }

    fn tap(&mut self, buttons: Buttons) -> Result<()> {
        self.press(buttons, TAP_TICKS)
    }

    fn press(&mut self, buttons: Buttons, ticks: u32) -> Result<()> {
        (0..ticks).try_for_each(|_| self.0.tick(buttons))?;
        (0..TAP_TICKS).try_for_each(|_| self.0.tick(Buttons::NONE))
    }

    pub fn core(&self) -> Result<&Console> {
        self.0
            .core()
            .context("the firmware does not tell what it shows")
    }
}

fn chord(digit: Option<Digit>) -> Buttons {
    Buttons::from_bits(digit.map_or(ERASE, Digit::get).into())
}
