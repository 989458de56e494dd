//! The board and the stack of the Queens screen.

use crate::gfx::{Canvas, HEIGHT, sprite, text};
use crate::queens::Attack;
use crate::search::{Event, Stepper};
use crate::subject::Subject;

/// Where the stack ends and the panel may begin.
pub(crate) const RIGHT: u8 = 75;

/// Where the squares lie. Rows and columns count from 1.
#[derive(Clone, Copy)]
struct Layout {
    side: u8,
    top: u8,
}

impl Layout {
    fn x(self, column: u8) -> u8 {
        (column - 1) * self.side
    }

    fn y(self, row: u8) -> u8 {
        self.top + (row - 1) * self.side
    }

    /// The margin that centres something of that size in a square.
    #[inline(never)]
    fn inset(self, size: u8) -> u8 {
        (self.side - size) / 2
    }
}

pub(crate) fn draw(canvas: &mut Canvas, stepper: &Stepper<Subject>, attack: Option<Attack>) {
    let queens = &stepper.problem().queens;
    let size = queens.size();
    let side = HEIGHT / size;
    let extent = side * size;
    let layout = Layout {
        side,
        top: (HEIGHT - extent) / 2,
    };

    for row in 1..size + 1 {
        let y = layout.y(row);
        // The stack's digits reach a pixel beyond the smallest squares.
        if canvas.shows(y.saturating_sub(1), side + 2) {
            let queen = queens
                .columns()
                .get(usize::from(row - 1))
                .copied()
                .unwrap_or(0);
            let is_active = row == stepper.level();
            let entry = if is_active { stepper.choice() } else { queen };
            for column in 1..size + 1 {
                if (row + column) % 2 == 1 && column != entry {
                    canvas.shade(layout.x(column), y, side);
                }
            }
            if entry != 0 {
                let event = if is_active {
                    stepper.event()
                } else {
                    Event::Solution
                };
                draw_piece(canvas, layout, layout.x(entry), y, event);
                draw_stack_entry(canvas, layout, row, entry, event);
            }
        }
    }
    canvas.fill(extent, layout.top, 1, extent);
    if let Some(attack) = attack {
        draw_attack(canvas, layout, attack, stepper.level(), stepper.choice());
    }
}

/// A queen at rest is dark and a new one light on dark. A failed try is a cross, and a lifted
/// queen leaves an empty frame.
#[inline(never)]
fn draw_piece(canvas: &mut Canvas, layout: Layout, x: u8, y: u8, event: Event) {
    let side = layout.side;
    match event {
        Event::Backtrack => canvas.frame(x, y, side, side),
        Event::Conflict => {
            let cross = sprite!("#...#", "##.##", ".###.", "##.##", "#...#");
            canvas.sprite(x + layout.inset(5), y + layout.inset(5), cross);
        }
        // Light on dark needs a margin.
        Event::Place => draw_queen(canvas, layout, x, y, side - 1),
        _ => draw_queen(canvas, layout, x, y, side),
    }
    if event == Event::Place {
        // The smallest squares borrow that margin from their neighbours.
        let spill = u8::from(side < 7);
        canvas.invert(x.saturating_sub(spill), y - spill, side.max(7), side.max(7));
    }
}

fn draw_queen(canvas: &mut Canvas, layout: Layout, x: u8, y: u8, room: u8) {
    let (size, crown) = match room {
        ..8 => (5, sprite!("#.#.#", "#.#.#", "#####", ".###.", "#####")),
        8..12 => (
            7,
            sprite!(
                ".......", "#..#..#", "##.#.##", "#######", ".#####.", ".......", ".#####."
            ),
        ),
        12.. => (
            11,
            sprite!(
                ".....#.....",
                "..#..#..#..",
                "#.#..#..#.#",
                "#.##.#.##.#",
                "##.#####.##",
                ".#########.",
                "..#######..",
            ),
        ),
    };
    let (x, y) = (x + layout.inset(size), y + layout.inset(size));
    canvas.sprite(x, y, crown);
    if size == 11 {
        canvas.sprite(
            x + 1,
            y + 7,
            sprite!("..#####..", ".........", ".#######.", "#########"),
        );
    }
}

fn draw_stack_entry(canvas: &mut Canvas, layout: Layout, row: u8, column: u8, event: Event) {
    // Five-pixel rows leave no gap between numbers, so those stand in two staggered files.
    let x = if layout.side > 5 {
        RIGHT - 8
    } else {
        RIGHT - 13 + row % 2 * 6
    };
    let y = layout.y(row) + layout.inset(5);
    // The letter I is a 1 narrow enough for those files.
    let (digit, form) = match column.checked_sub(10) {
        _ if event == Event::Backtrack => (0, 2),
        Some(units) => (units, 1),
        None => (column, 0),
    };

    canvas.print(
        x + u8::from(form != 1),
        y,
        text!("%", "I%", "-").nth(form).with([digit]),
    );
    if event != Event::Solution && layout.side > 6 {
        canvas.invert(x - 1, y - 1, 7, 7);
    }
}

/// Draws the line from the edge of the attacker's square to the edge of the square tried.
fn draw_attack(canvas: &mut Canvas, layout: Layout, attack: Attack, row: u8, column: u8) {
    let half = layout.side / 2;
    let step = column.cmp(&attack.column) as i8;
    let mut x = layout.x(attack.column) + half;
    for y in layout.y(attack.row) + half..layout.y(row) + layout.inset(5) {
        if y >= layout.y(attack.row + 1) - 1 {
            canvas.fill(x.saturating_sub(1), y, 2, 1);
        }
        x = x.wrapping_add_signed(step);
    }
}
