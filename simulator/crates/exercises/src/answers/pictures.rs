//! Answers that are pictures: how a line is cut into cells, and a board of queens or a Sudoku.

use std::collections::HashSet;

use backtrail_core::sudoku::{Cell, Digit, Grid};
use backtrail_problems::kinds::Problem;
use backtrail_problems::kinds::sudoku::square;
use backtrail_problems::{Constraints, Plan, UsualForm, Vector};
use backtrail_words::{Message, msg};

use super::context::Context;
use super::form::{Form, Kind};
use super::layout::Place;
use super::tokens::is_integer;

const PUNCTUATION: &str = ",;[](){}\"'|│\u{FE0F}";

/// How the cells of a row are told apart.
#[derive(Clone, Copy)]
pub enum Cutting {
    /// `0 1 0 0`
    Words,
    /// `.Q..`
    Signs,
    /// `| |Q| | |`
    Bars,
    /// `[' ', 'Q', ' ', ' ']` and `[ ][Q][ ][ ]`
    Enclosed([char; 2]),
}

impl Cutting {
    pub const ALL: [Self; 5] = [
        Self::Words,
        Self::Signs,
        Self::Bars,
        Self::Enclosed(['"', '\'']),
        Self::Enclosed(['[', ']']),
    ];

    /// The cells of a line, after any label or prompt.
    pub fn cells(self, line: &str, width: usize) -> Vec<&str> {
        let line = line.rsplit([':', '=', '?', '：']).next().unwrap_or(line);
        let is_between = |sign: char| sign.is_whitespace() || PUNCTUATION.contains(sign);
        let words = line.split(is_between).filter(|word| !word.is_empty());
        match self {
            Self::Words => words.collect(),
            Self::Signs => words
                .flat_map(|word| word.split_inclusive(|_| true))
                .collect(),
            Self::Bars => {
                let cells = Vec::from_iter(line.split('|').map(str::trim));
                // A bar may also stand before the first cell, and after the last.
                let is_closed = cells.len() > width && cells.last() == Some(&"");
                let is_opened = cells.len() > width + usize::from(is_closed) && cells[0].is_empty();
                cells[usize::from(is_opened)..cells.len() - usize::from(is_closed)].into()
            }
            Self::Enclosed(signs) => line
                .split(signs)
                .skip(1)
                .step_by(2)
                .map(str::trim)
                .collect(),
        }
    }
}

/// What the lines of a picture look like.
#[derive(Clone)]
pub struct Rows {
    pub cutting: Cutting,
    /// The commonest cell.
    pub background: String,
    /// Whether rows and columns have their numbers beside them.
    pub has_coordinates: bool,
}

impl Rows {
    /// The rows in a line, if it is of a picture. The background of a queen comes out empty.
    pub fn records<'a>(
        &self,
        context: &Context,
        form: &Form,
        line: &'a str,
        place: Place,
    ) -> Option<Vec<Vec<&'a str>>> {
        let (width, _) = form.picture_size(&context.plan)?;
        let mut cells = self.cutting.cells(line, width);
        if self.has_coordinates {
            let counts_from = |first| {
                cells
                    .iter()
                    .map(|it| it.parse())
                    .eq((first..first + width).map(Ok))
            };
            if counts_from(0) || counts_from(1) {
                return Some(Vec::new());
            }
            cells
                .drain(..1.min(cells.len()))
                .next()
                .filter(|it| is_integer(it))?;
        }
        let is_plain = |cell: &&str| *cell == self.background;
        let plain = cells.iter().copied().filter(is_plain).count();
        let is_picture = if matches!(form.kind, Kind::Queens) {
            cells
                .iter_mut()
                .filter(|it| is_plain(it))
                .for_each(|it| *it = "");
            // Such as `----` between two boards is no row.
            let is_rule = plain == cells.len()
                && self.background.contains(['-', '_', '*', '#'])
                && !place.is_within_answer;
            2 * plain >= cells.len() && !is_rule
        } else {
            // Beside numbers: a blank of a Sudoku, or a maze's wall, free square and way.
            let signs = HashSet::<&&str>::from_iter(cells.iter().filter(|it| !is_integer(it)));
            signs.len() <= 3 && (plain > 0 || cells.iter().any(|it| is_integer(it)))
        };
        let is_whole = !cells.is_empty() && cells.len().is_multiple_of(width);
        (is_picture && is_whole).then(|| cells.chunks(width).map(Vec::from).collect())
    }
}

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
