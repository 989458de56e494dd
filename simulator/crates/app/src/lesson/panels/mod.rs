//! A file for each panel, and which of them a search gets.

mod branch;
mod chessboard;
mod header;
mod path;
mod procedure;
mod solutions;
mod squares;
mod stack;
mod status;
mod sudoku;
mod tree;

use backtrail_machine::frame::{self, Frame};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::moment::{Board, Moment};
use super::quiz::Quiz;
use super::theme::{self};
use crate::paint::{Canvas, Fill, Shape};

pub use status::sentence;

/// Seven queens have 3,584 tries, which no screen can show.
const LARGEST_WHOLE_TREE: u8 = 6;

pub fn search(canvas: &mut Canvas, moment: &Moment, quiz: Option<Quiz>) {
    header::paint(canvas, moment);
    stack::paint(canvas, moment);
    status::paint(canvas, moment, quiz);
    match moment.board {
        Board::Queens(queens) => {
            // The shading would give a prediction away.
            chessboard::paint(canvas, moment, queens, quiz.is_none());
            procedure::paint(canvas, moment, theme::PROCEDURE);
            if queens.size() <= LARGEST_WHOLE_TREE {
                tree::paint(canvas, moment, theme::WIDE_TREE);
                solutions::paint(canvas, moment, theme::ABOVE_WIDE_TREE);
            } else {
                path::paint(canvas, moment, theme::TALL_TREE);
                solutions::paint(canvas, moment, theme::BESIDE_TALL_TREE);
            }
        }
        Board::Sudoku { puzzle, grid } => {
            sudoku::paint(canvas, moment, puzzle, grid);
            procedure::paint(canvas, moment, theme::SIDE);
        }
    }
}

/// The console's own screen, as large as will fit.
pub fn lcd(canvas: &mut Canvas, frame: &Frame) {
    const DOT: f32 = 9.0;
    let glass = Shape::new(
        640.0,
        332.0,
        DOT * frame::WIDTH as f32,
        DOT * frame::HEIGHT as f32,
        0.0,
    );
    glass.grown(24.0).paint(canvas, Fill::solid(frame::PAPER));
    let corner_of = |canvas: &Canvas, dot: Point| {
        canvas.to_pixel(
            glass.left() + DOT * dot.x as f32,
            glass.top() + DOT * dot.y as f32,
        )
    };
    for dot in frame.bounding_box().points() {
        if frame.is_dark(dot.x as usize, dot.y as usize) {
            let one = Size::new_equal(1);
            let square =
                Rectangle::with_corners(corner_of(canvas, dot), corner_of(canvas, dot + one) - one);
            let Ok(()) = canvas.fill_solid(&square, frame::INK);
        }
    }
}
