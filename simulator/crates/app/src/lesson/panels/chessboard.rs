//! The board of Queens.

use backtrail_core::queens::Queens;
use backtrail_core::search::{Event, Problem};
use embedded_graphics::pixelcolor::Rgb888;

use super::squares::{Square, Squares};
use crate::lesson::moment::Moment;
use crate::lesson::theme::{AMBER, BOARD, GREEN, INK, MUTED, RED, WHITE};
use crate::paint::{Canvas, Fill, Shape, rgb};
use crate::ui::figures::{cross, outlined, queen};

/// Light and dark squares.
const PLAIN: [Rgb888; 2] = [rgb(0xFFFBF0), rgb(0xEBD9B4)];
const SHADED: [Rgb888; 2] = [rgb(0xC9CBD1), rgb(0xB5B3B0)];
const LIFTED: Rgb888 = rgb(0xDDA25A);

pub fn paint(canvas: &mut Canvas, moment: &Moment, queens: &Queens, shades_attacks: bool) {
    let squares = Squares::new(BOARD, queens.size());
    let present = moment.is_move().then_some((moment.level, moment.choice));
    squares.frame(canvas, present, moment.look);
    for square @ (row, column) in squares.all() {
        let is_open = usize::from(row) > queens.columns().len();
        let is_shaded = shades_attacks && is_open && queens.conflict(row, column).is_some();
        squares.fill(
            canvas,
            square,
            chequer(if is_shaded { SHADED } else { PLAIN }, square),
        );
        let (x, y) = squares.centre(square);
        if moment.event == Event::Backtrack && row == moment.level + 1 {
            // As in the tree: a cross was refused, and a ring was safe and has been searched.
            let mut before = queens.clone();
            before.place(moment.level, moment.choice);
            if before.conflict(row, column).is_some() {
                cross(canvas, (x, y), squares.side * 0.16, AMBER);
            } else {
                let ring = Shape::circle(x, y, squares.side * 0.2);
                outlined(canvas, ring, squares.side * 0.06, AMBER, WHITE);
            }
        } else if is_shaded {
            Shape::circle(x, y, (squares.side * 0.05).max(2.5)).paint(canvas, Fill::solid(MUTED));
        }
    }

    let attacker = moment.attack().map(|attack| (attack.row, attack.column));
    if let Some(square) = present {
        outlined(
            canvas,
            squares.shape(square),
            3.0,
            moment.look.color,
            moment.look.tint,
        );
    }
    if let Some((attacker, square)) = attacker.zip(present) {
        outlined(canvas, squares.shape(attacker), 3.0, RED, RED);
        squares.attack(canvas, attacker, square);
    }
    let is_solved = moment.event == Event::Solution;
    for square in (1..).zip(queens.columns().iter().copied()) {
        let color = if Some(square) == attacker {
            WHITE
        } else if is_solved {
            GREEN
        } else {
            INK
        };
        if Some(square) != present {
            queen(canvas, squares.centre(square), squares.side, color);
        }
    }
    if let Some(square) = present {
        let color = if moment.event == Event::Backtrack {
            LIFTED
        } else {
            moment.look.color
        };
        queen(canvas, squares.centre(square), squares.side * 0.92, color);
        squares.sign(canvas, square, moment.look);
    }
}

/// A solution at the size of a stamp, where a disc reads better than a crown.
pub fn miniature(canvas: &mut Canvas, area: Shape, queens: &Queens, color: Rgb888) {
    let squares = Squares::new(area, queens.size());
    area.grown(2.0).paint(canvas, Fill::solid(color));
    for square in squares.all() {
        squares.fill(canvas, square, chequer(PLAIN, square));
    }
    for square in (1..).zip(queens.columns().iter().copied()) {
        let (x, y) = squares.centre(square);
        Shape::circle(x, y, squares.side * 0.42).paint(canvas, Fill::solid(color));
    }
}

fn chequer(colors: [Rgb888; 2], (row, column): Square) -> Rgb888 {
    colors[usize::from((row + column) % 2)]
}
