//! Sudoku as plain backtracking.

use heapless::Vec;

use super::{Cell, Digit, Grid, Unit};
use crate::search::Problem;

/// A puzzle with one solution has at least 17 givens.
const MOST_BLANKS: usize = 81 - 17;

/// A Sudoku as a [`Problem`]: a level for each blank cell in reading order, and a choice for each
/// digit. A conflict is the cell that holds that digit already, and the unit that they share.
///
/// ```
/// use backtrail_core::search::{Event, Stepper};
/// use backtrail_core::sudoku::{Blanks, Level, generate};
///
/// let puzzle = generate(Level::Easy, 1).unwrap();
/// let mut search = Stepper::new(Blanks::new(&puzzle).unwrap());
/// while search.event() != Event::Solution {
///     search.forward();
/// }
/// assert_eq!(search.problem().grid().filled(), 81);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blanks {
    cells: Vec<Cell, MOST_BLANKS, u8>,
    grid: Grid,
}

impl Blanks {
    pub(crate) const NONE: Self = Self {
        cells: Vec::new(),
        grid: Grid::EMPTY,
    };

    /// Returns `None` if givens clash, if there is no blank, or if there are fewer than the 17
    /// givens that one solution needs.
    pub fn new(puzzle: &Grid) -> Option<Self> {
        let mut blanks = Self::NONE;
        blanks.load(puzzle);
        let count = usize::from(81 - puzzle.filled());
        ((1..=MOST_BLANKS).contains(&count) && !puzzle.has_clash()).then_some(blanks)
    }

    #[inline(never)]
    pub(crate) fn load(&mut self, grid: &Grid) {
        self.grid.clone_from(grid);
        self.cells.clear();
        Cell::all()
            .filter(|&cell| grid[cell].is_none())
            .for_each(|cell| _ = self.cells.push(cell));
    }

    /// The puzzle with the digits placed so far.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The blank of a level, counted from 1.
    ///
    /// # Panics
    ///
    /// If there is no such level.
    #[inline(never)]
    pub fn cell(&self, level: u8) -> Cell {
        self.cells[usize::from(level - 1)]
    }
}

impl Problem for Blanks {
    type Conflict = (Cell, Unit);

    fn levels(&self) -> u8 {
        self.cells.len() as u8
    }

    fn choices(&self) -> u8 {
        9
    }

    #[inline(never)]
    fn conflict(&self, level: u8, choice: u8) -> Option<(Cell, Unit)> {
        self.grid.clash(self.cell(level), Digit::new(choice)?)
    }

    fn place(&mut self, level: u8, choice: u8) {
        let cell = self.cell(level);
        self.grid[cell] = Digit::new(choice);
    }

    fn lift(&mut self, level: u8) -> u8 {
        let cell = self.cell(level);
        Digit::or_zero(self.grid[cell].take())
    }
}
