//! A game that is yet to start, and the text that it may come from.

use backtrail_core::sudoku::{Cell, Grid, Level};
use backtrail_solvers::puzzles;
use backtrail_solvers::solve::{Flaw, unique_solution};

use crate::language::phrases;
use crate::options::{Fault, quoted};

phrases! {
    NO_PUZZLE: "{} is no Sudoku of 81 cells", "{} nu este un Sudoku cu 81 de căsuțe";
    DAMAGED: "line {}: {}", "rândul {}: {}";
    UNREADABLE: "{}", "{}";
    NO_SOLUTION: "that Sudoku has no solution", "acel Sudoku nu are soluție";
    REPEATS: "that Sudoku has no solution, since it repeats the {} of row {}, column {}",
        "acel Sudoku nu are soluție, fiindcă repetă cifra {} de pe linia {}, coloana {}";
    SEVERAL: "that Sudoku has more than one solution", "acel Sudoku are mai multe soluții";
    FULL: "that Sudoku has no blank to fill", "acel Sudoku nu are nicio căsuță goală";
}

#[derive(Clone, PartialEq, Eq)]
pub enum NewGame {
    /// The console makes the puzzle, so it is Easy, Medium or Hard.
    Made(Level),
    /// A [proper] puzzle. It may be known already, so it sets no best time.
    Given(Grid),
}

/// The first grid in a value of an address or an option.
pub fn grid_of(text: &str) -> Result<Grid, Fault> {
    pasted_grid(text).map_err(|_| Fault::new(NO_PUZZLE, &[&quoted(text)]))
}

/// The first grid in `text`, or else the reader's message, which is in English.
pub fn pasted_grid(text: &str) -> Result<Grid, Fault> {
    let first = puzzles::read(text.as_bytes()).and_then(|mut entries| entries.next().transpose());
    match first {
        Ok(Some(entry)) => entry
            .puzzle
            .map_err(|damage| Fault::new(DAMAGED, &[&entry.line, &damage])),
        Ok(None) => Err(Fault::new(NO_PUZZLE, &[&quoted(text.trim())])),
        Err(error) => Err(Fault::new(UNREADABLE, &[&format!("{error:#}")])),
    }
}

/// The game of a puzzle that has one solution, and something left to do.
pub fn proper(puzzle: Grid) -> Result<NewGame, Fault> {
    let mut digits = Cell::all().filter_map(|cell| Some((cell, puzzle[cell]?)));
    if let Some((cell, digit)) = digits.find(|&(cell, digit)| puzzle.clash(cell, digit).is_some()) {
        return Err(Fault::new(
            REPEATS,
            &[&digit.get(), &(cell.row() + 1), &(cell.column() + 1)],
        ));
    }
    match unique_solution(&puzzle) {
        Ok(solution) if solution == puzzle => Err(Fault::new(FULL, &[])),
        Ok(_) => Ok(NewGame::Given(puzzle)),
        Err(Flaw::NoSolution) => Err(Fault::new(NO_SOLUTION, &[])),
        Err(Flaw::SeveralSolutions) => Err(Fault::new(SEVERAL, &[])),
    }
}
