//! A game that is yet to start.

use backtrail_core::sudoku::{Grid, Level};
use backtrail_problems::grids::first_repeat;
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
    if let Some([digit, row, column]) = first_repeat(&puzzle) {
        return Err(Fault(msg!("puzzle-repeats", digit, row, column)));
    }
    match unique_solution(&puzzle) {
        Ok(solution) if solution == puzzle => Err(Fault(msg!("puzzle-full"))),
        Ok(_) => Ok(NewGame::Given(puzzle)),
        Err(Flaw::NoSolution) => Err(Fault(msg!("puzzle-no-solution"))),
        Err(Flaw::SeveralSolutions) => Err(Fault(msg!("puzzle-several-solutions"))),
    }
}
