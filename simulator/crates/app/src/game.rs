//! A game that is yet to start.

use backtrail_core::sudoku::{Cell, Grid, Level};
use backtrail_solvers::solve::{Flaw, unique_solution};
use backtrail_words::{Fault, msg};

#[derive(Clone, PartialEq, Eq)]
pub enum NewGame {
    /// The console makes the puzzle, so it is Easy, Medium or Hard.
    Made(Level),
    /// A [proper] puzzle. It may be known already, so it sets no best time.
    Given(Grid),
}

/// The game of a puzzle that has one solution, and something left to do.
pub fn proper(puzzle: Grid) -> Result<NewGame, Fault> {
    let mut digits = Cell::all().filter_map(|cell| Some((cell, puzzle[cell]?)));
    if let Some((cell, digit)) = digits.find(|&(cell, digit)| puzzle.clash(cell, digit).is_some()) {
        return Err(Fault(msg!(
            "puzzle-repeats",
            digit = digit.get(),
            row = cell.row() + 1,
            column = cell.column() + 1
        )));
    }
    match unique_solution(&puzzle) {
        Ok(solution) if solution == puzzle => Err(Fault(msg!("puzzle-full"))),
        Ok(_) => Ok(NewGame::Given(puzzle)),
        Err(Flaw::NoSolution) => Err(Fault(msg!("puzzle-no-solution"))),
        Err(Flaw::SeveralSolutions) => Err(Fault(msg!("puzzle-several-solutions"))),
    }
}
