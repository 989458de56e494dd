//! What a page of a hint draws on the grid.

use backtrail_core::sudoku::{Cell, Unit};
use backtrail_solvers::reasons::Candidate;

#[derive(Default)]
pub struct Marks {
    /// Where to look. They are shaded and framed.
    pub units: Vec<Unit>,
    /// Where candidates go because of that. They are only shaded.
    pub crossed: Vec<Unit>,
    /// The cells that the page is about. They are framed boldly.
    pub cells: Vec<Cell>,
    /// Cells whose digits the reason rests on. They are ringed.
    pub witnesses: Vec<Cell>,
    /// Candidates that the reason rests on. They are on discs.
    pub kept: Vec<Candidate>,
    /// Candidates that this page rules out. They are struck through in red.
    pub struck: Vec<Candidate>,
    /// What earlier steps ruled out, and this one needs gone. It is struck through in grey.
    pub gone: Vec<Candidate>,
    /// All that earlier steps ruled out. It is struck through where it would show anyway.
    pub outdated: Vec<Candidate>,
    /// Digits that hold only if the first of them does.
    pub supposed: Vec<Candidate>,
    /// Lines from a supposed digit to a candidate that it takes away.
    pub rays: Vec<(Cell, Candidate)>,
    /// The cells where something is wrong.
    pub broken: Vec<Cell>,
    /// The digit that the hint comes to. It is large, unless that would hide small ones.
    pub found: Option<Candidate>,
}
