//! One step of a search, in the terms that the panels draw.

use backtrail_core::Search;
use backtrail_core::queens::{Attack, Queens};
use backtrail_core::search::{Event, Problem};
use backtrail_core::sudoku::{Cell, Digit, Grid, Unit};
use backtrail_machine::timeline::{self, Timeline};

use super::theme::Look;
use crate::language::Language;

#[derive(Clone, Copy)]
pub enum Board<'a> {
    Queens(&'a Queens),
    Sudoku { puzzle: &'a Grid, grid: &'a Grid },
}

/// It follows from the search alone, so a step looks the same however it was reached.
pub struct Moment<'a> {
    pub search: &'a Search,
    pub timeline: &'a Timeline,
    pub language: Language,
    pub board: Board<'a>,
    pub step: u64,
    pub event: Event,
    pub look: Look,
    pub level: u8,
    pub choice: u8,
    pub levels: u8,
    pub choices: u8,
    /// The choices now placed.
    pub placed: Vec<u8>,
}

impl<'a> Moment<'a> {
    pub fn new(search: &'a Search, timeline: &'a Timeline, language: Language) -> Self {
        let board = match (search.queens(), timeline.start().sudoku(), search.sudoku()) {
            (Some(queens), ..) => Board::Queens(queens),
            (_, Some(puzzle), Some(grid)) => Board::Sudoku { puzzle, grid },
            _ => unreachable!("a search and its timeline are both of Queens or both of a Sudoku"),
        };
        let (levels, choices, placed) = match board {
            Board::Queens(queens) => (queens.size(), queens.size(), queens.columns().to_vec()),
            Board::Sudoku { puzzle, grid } => {
                let digits = blanks(puzzle).map_while(|cell| grid[cell].map(Digit::get));
                (81 - puzzle.filled(), 9, digits.collect())
            }
        };
        Self {
            search,
            timeline,
            language,
            board,
            step: timeline::step_of(search),
            event: search.event(),
            look: Look::of(search.event()),
            level: search.level(),
            choice: search.choice(),
            levels,
            choices,
            placed,
        }
    }

    /// Whether the step placed, refused or lifted its choice.
    pub fn is_move(&self) -> bool {
        is_move(self.event)
    }

    /// The queen that made this step a conflict.
    pub fn attack(&self) -> Option<Attack> {
        let queens = self
            .search
            .queens()
            .filter(|_| self.event == Event::Conflict)?;
        queens.conflict(self.level, self.choice)
    }

    /// The Sudoku's cell that this step is about.
    pub fn cell(&self) -> Option<Cell> {
        let puzzle = self.timeline.start().sudoku().filter(|_| self.is_move())?;
        blanks(puzzle).nth(usize::from(self.level - 1))
    }

    /// The Sudoku's cell that made this step a conflict, and the unit that the two share.
    pub fn clash(&self) -> Option<(Cell, Unit)> {
        let grid = self
            .search
            .sudoku()
            .filter(|_| self.event == Event::Conflict)?;
        grid.clash(self.cell()?, Digit::new(self.choice)?)
    }
}

pub fn is_move(event: Event) -> bool {
    matches!(event, Event::Place | Event::Conflict | Event::Backtrack)
}

fn blanks(puzzle: &Grid) -> impl Iterator<Item = Cell> {
    Cell::all().filter(|&cell| puzzle[cell].is_none())
}
