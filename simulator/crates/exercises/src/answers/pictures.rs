//! Answers that are pictures: a board of queens or a Sudoku.

use backtrail_core::sudoku::{Cell, Digit, Grid};
use backtrail_problems::kinds::Problem;
use backtrail_problems::kinds::sudoku::square;
use backtrail_problems::{Constraints, Plan, UsualForm, Vector};
use backtrail_words::{Message, msg};

/// The number of the last column that a queen can have.
pub fn board_width(plan: &Plan) -> usize {
    let columns = plan.as_text_problem().definition.values.iter().flatten();
    columns.copied().max().unwrap_or(0) as usize
}

/// From cells that are empty but for the queens'. A board with no queen has no choices.
pub fn read_queens(plan: &Plan, cells: &[&str]) -> Result<Vec<u8>, Message> {
    let n = board_width(plan);
    let values = &plan.as_text_problem().definition.values;
    let choice = |(index, row): (usize, &[&str])| {
        let mut queens = (1..).zip(row).filter(|(_, cell)| !cell.is_empty());
        let column = queens.next().filter(|_| queens.next().is_none());
        let choice =
            column.and_then(|(column, _)| values[index].iter().position(|&it| it == column));
        choice
            .map(|it| it as u8 + 1)
            .ok_or_else(|| msg!("answer-bad-row", row = index + 1, n))
    };
    match cells.iter().all(|cell| cell.is_empty()) {
        true => Ok(Vec::new()),
        false => cells.chunks(n).enumerate().map(choice).collect(),
    }
}

/// The digits that the cells have in the puzzle's blanks, up to the first that they leave empty.
pub fn read_sudoku(plan: &Plan, cells: &[&str]) -> Result<Vec<u8>, Message> {
    let Problem::Sudoku(sudoku) = &*plan.problem else {
        unreachable!("only a Sudoku has the form of a grid");
    };
    let mut grid = Grid::EMPTY;
    for (cell, written) in Cell::all().zip(cells) {
        grid[cell] = written.parse().ok().and_then(Digit::new);
    }
    let is_changed =
        |&cell: &Cell| sudoku.puzzle[cell].is_some() && sudoku.puzzle[cell] != grid[cell];
    match Cell::all().find(is_changed).map(square) {
        Some((row, column)) => Err(msg!("blanks-changed", row, column)),
        None => Ok((1..=sudoku.levels())
            .map_while(|level| Some(grid[sudoku.cell(level)]?.get()))
            .collect()),
    }
}

/// A cell of a picture in text.
#[derive(Clone, Copy)]
pub struct DrawnCell {
    pub sign: char,
    /// The level whose choice it shows.
    pub level: Option<u8>,
}

/// The board of queens or the Sudoku that has the choices `x`, if the problem has such a picture.
pub fn rows_of(plan: &Plan, x: &Vector) -> Option<Vec<Vec<DrawnCell>>> {
    let rules = plan.rules();
    let fixed = |sign| DrawnCell { sign, level: None };
    if let Problem::Sudoku(sudoku) = &*plan.problem {
        let digit = |digit: u8| char::from(b'0' + digit);
        let cell = |cell: Cell| match x.filled().find(|&(level, _)| sudoku.cell(level) == cell) {
            Some((level, choice)) => DrawnCell {
                sign: digit(choice),
                level: Some(level),
            },
            None => fixed(sudoku.puzzle[cell].map_or('.', |given| digit(given.get()))),
        };
        return Some(
            Vec::from_iter(Cell::all().map(cell))
                .chunks(9)
                .map(Vec::from)
                .collect(),
        );
    }
    let row = |(level, choice)| {
        let queen = DrawnCell {
            sign: 'Q',
            level: Some(level),
        };
        let is_queen = move |column: usize| column.to_string() == rules.value(level, choice);
        Vec::from_iter(
            (1..=board_width(plan)).map(|it| if is_queen(it) { queen } else { fixed('.') }),
        )
    };
    let is_board = rules
        .usual_forms()
        .iter()
        .any(|it| matches!(it, UsualForm::Board));
    is_board.then(|| x.filled().map(row).collect())
}
