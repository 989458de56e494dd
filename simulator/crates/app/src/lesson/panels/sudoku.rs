//! The board of a Sudoku.

use backtrail_core::search::Event;
use backtrail_core::sudoku::{Cell, Grid};

use super::squares::{Square, Squares};
use crate::lesson::moment::Moment;
use crate::lesson::theme::{BLUE, BOARD, GREEN, GROUND, INK, RED, RULE, WHITE};
use crate::paint::{Canvas, Fill, Shape, Text};
use crate::ui::figures::outlined;

pub fn paint(canvas: &mut Canvas, moment: &Moment, puzzle: &Grid, grid: &Grid) {
    let squares = Squares::new(BOARD, 9);
    let (present, clash) = (moment.cell(), moment.clash());
    squares.frame(canvas, present.map(square), moment.look);
    for cell in Cell::all() {
        let color = match (clash, puzzle[cell]) {
            (Some((_, unit)), _) if cell.unit(unit.kind()) == unit => moment.look.tint,
            (_, Some(_)) => GROUND,
            (_, None) => WHITE,
        };
        squares.fill(canvas, square(cell), color);
    }
    for number in 1..9_u8 {
        let (width, color) = if number % 3 == 0 {
            (4.0, INK)
        } else {
            (2.0, RULE)
        };
        let corner = squares.shape((number, number));
        Shape::new(corner.right(), BOARD.y, width, BOARD.height, 0.0)
            .paint(canvas, Fill::solid(color));
        Shape::new(BOARD.x, corner.bottom(), BOARD.width, width, 0.0)
            .paint(canvas, Fill::solid(color));
    }
    if let Some(cell) = present {
        outlined(
            canvas,
            squares.shape(square(cell)),
            3.0,
            moment.look.color,
            moment.look.tint,
        );
        if let Some((other, _)) = clash {
            squares.fill(canvas, square(other), RED);
            squares.attack(canvas, square(other), square(cell));
        }
    }
    for cell in Cell::all() {
        // Givens are larger, and on grey, so that colour need not tell them apart.
        let size = if puzzle[cell].is_some() { 42.0 } else { 35.0 };
        let (digit, color) = match grid[cell] {
            _ if Some(cell) == present => (moment.choice, moment.look.color),
            None => continue,
            Some(digit) if clash.is_some_and(|(other, _)| other == cell) => (digit.get(), WHITE),
            Some(digit) if puzzle[cell].is_some() => (digit.get(), INK),
            Some(digit) if moment.event == Event::Solution => (digit.get(), GREEN),
            Some(digit) => (digit.get(), BLUE),
        };
        let (x, y) = squares.centre(square(cell));
        Text::new(size, color).paint(canvas, &digit.to_string(), x, y);
    }
    if let Some(cell) = present {
        squares.sign(canvas, square(cell), moment.look);
    }
}

fn square(cell: Cell) -> Square {
    (cell.row() + 1, cell.column() + 1)
}
