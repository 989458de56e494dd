//! Starts a game on the console for the player, with the keys that they would press.

use std::io;

use anyhow::Result;
use backtrail_core::sudoku::{Grid, Level, generate};
use backtrail_core::{Console, Screen, offer_puzzle, set_seed};
use backtrail_machine::script::Script;
use backtrail_machine::{Image, Machine, native};
use backtrail_solvers::puzzles;
use backtrail_solvers::solve::{Flaw, unique_solution};

use crate::language::phrases;
use crate::options::{Fault, quoted};

phrases! {
    NO_PUZZLE: "{} is no Sudoku of 81 cells", "{} nu este un Sudoku cu 81 de căsuțe";
    NO_SOLUTION: "that Sudoku has no solution", "acel Sudoku nu are soluție";
    SEVERAL: "that Sudoku has more than one solution", "acel Sudoku are mai multe soluții";
}

#[derive(Clone)]
pub struct NewGame {
    pub puzzle: Grid,
    /// The level and the seed, if the console can make it itself.
    pub made_from: Option<(Level, u32)>,
}

impl NewGame {
    /// `level` is Easy, Medium or Hard.
    pub fn made(level: Level, seed: u32) -> Self {
        Self {
            puzzle: generate(level, seed).expect("only Expert puzzles cannot be made"),
            made_from: Some((level, seed)),
        }
    }
}

/// The first grid in `text`.
pub fn grid_of(text: &str) -> Result<Grid, Fault> {
    let entry = puzzles::read(text.as_bytes())
        .ok()
        .and_then(|mut entries| entries.next()?.ok());
    let grid = entry.and_then(|entry| entry.puzzle.ok());
    grid.ok_or_else(|| Fault::new(NO_PUZZLE, &[&quoted(text)]))
}

/// The proper puzzle that `cells` spell.
pub fn puzzle_of(cells: &str) -> Result<Grid, Fault> {
    let puzzle = grid_of(cells)?;
    match unique_solution(&puzzle) {
        Ok(_) => Ok(puzzle),
        Err(Flaw::NoSolution) => Err(Fault::new(NO_SOLUTION, &[])),
        Err(Flaw::SeveralSolutions) => Err(Fault::new(SEVERAL, &[])),
    }
}

/// A console with all that `image` holds, but for its game, which is `game` and on screen.
pub fn start(mut image: Image, game: &NewGame) -> Result<Box<dyn Machine>> {
    match game.made_from {
        Some((_, seed)) => set_seed(&mut image, Some(seed)),
        None => offer_puzzle(&mut image, &game.puzzle)?,
    }
    let mut machine = native(image);
    let has_game = machine.core().and_then(Console::puzzle).is_some();
    let entry = game
        .made_from
        .map_or(0, |(level, _)| level as usize + usize::from(has_game));
    press(
        &mut *machine,
        &format!("settle\n{}press select", "press down\n".repeat(entry)),
    )?;
    if machine.core().map(Console::screen) == Some(Screen::Question) {
        press(&mut *machine, "press down\npress select")?;
    }
    press(&mut *machine, "settle")?;
    // Later puzzles must not follow from the link.
    let mut image = machine.image()?;
    set_seed(&mut image, None);
    let mut machine = native(image);
    resume(&mut *machine)?;
    Ok(machine)
}

/// Puts the game in progress on screen, if there is one. The console must have settled.
pub fn resume(machine: &mut dyn Machine) -> Result<()> {
    if machine.is_in_sudoku() || machine.core().and_then(Console::puzzle).is_none() {
        return Ok(());
    }
    press(machine, "power-cycle\npress select")
}

fn press(machine: &mut dyn Machine, keys: &str) -> Result<()> {
    Script::parse("the console", keys)?.play(machine, &mut io::sink())
}
