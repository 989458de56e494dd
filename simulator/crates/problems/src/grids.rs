//! Sudokus, from the text that a person gave.

use backtrail_core::sudoku::Grid;
use backtrail_solvers::puzzles;
use backtrail_words::{Fault, msg, quoted};

/// The first grid in a value of an address or an option.
pub fn grid_of(text: &str) -> Result<Grid, Fault> {
    pasted_grid(text).map_err(|_| Fault(msg!("puzzle-not-found", text = quoted(text))))
}

/// The first grid in `text`, or else the reader's message, which is in English.
pub fn pasted_grid(text: &str) -> Result<Grid, Fault> {
    let first = puzzles::read(text.as_bytes()).and_then(|mut entries| entries.next().transpose());
    match first {
        Ok(Some(entry)) => entry.puzzle.map_err(|damage| {
            Fault(msg!(
                "puzzle-damaged",
                line = entry.line,
                damage = damage.to_string()
            ))
        }),
        Ok(None) => Err(Fault(msg!("puzzle-not-found", text = quoted(text.trim())))),
        Err(error) => Err(Fault(msg!(
            "puzzle-unreadable",
            cause = format!("{error:#}")
        ))),
    }
}
