//! Counts the ways to fill a board whose border queens are placed.

use std::array;

use super::board::Board;
use super::sweep::{BATCH, Row, Stack, State, Step, Sweeper};

/// One thread's search. It keeps its stacks from one board to the next.
pub struct Search {
    sweeper: Sweeper,
    /// For each depth, the states that wait for a queen in that depth's row.
    stacks: Vec<Stack>,
    /// From each depth to the next.
    steps: Vec<Step>,
    found: u64,
}

impl Search {
    pub fn new(size: u8, sweeper: Sweeper) -> Self {
        Self {
            sweeper,
            stacks: vec![Stack::EMPTY; size.into()],
            steps: Vec::new(),
            found: 0,
        }
    }

    pub fn completions(&mut self, board: Board) -> u64 {
        if board.rows == 0 {
            return 1;
        }
        let window = Window::of(board.size);
        let (above, mut inside): (Vec<u8>, Vec<u8>) =
            board.empty_rows().partition(|&row| row < window.top);
        inside.sort_unstable_by_key(|&row| filling_order(&board, row));

        let row_at = |depth: usize| window.row(inside[depth.min(inside.len() - 1)]);
        self.steps.clear();
        self.steps.extend((1..inside.len()).map(|depth| Step {
            row: row_at(depth - 1),
            ahead: array::from_fn(|further| row_at(depth + further)),
        }));

        self.found = 0;
        for_each_filling(board, &above, &mut |board| {
            self.stacks[0].push(window.state(&board, inside[0]));
            self.drain(0, BATCH);
        });
        for depth in 0..inside.len() {
            self.drain(depth, 1);
        }
        self.found
    }

    /// Advances the states of a depth until fewer than `threshold` wait there. Deeper stacks are
    /// left to collect a whole batch, so that few lanes run empty.
    fn drain(&mut self, depth: usize, threshold: usize) {
        if depth == self.steps.len() {
            // One column is left for the last row, and only states where it is safe get here.
            self.found += self.stacks[depth].take_count() as u64;
            return;
        }
        while self.stacks[depth].len() >= threshold {
            let (shallower, deeper) = self.stacks.split_at_mut(depth + 1);
            self.sweeper
                .sweep(&mut shallower[depth], &mut deeper[0], &self.steps[depth]);
            self.drain(depth + 1, BATCH);
        }
    }
}

/// Few safe squares make few branches, and a queen near the centre attacks the most squares. Of the
/// weights tried, this one leaves the fewest states to search.
fn filling_order(board: &Board, row: u8) -> (u32, u8) {
    let off_centre = (2 * row).abs_diff(board.size - 1);
    let branches = board.safe_columns(row).count_ones();
    (3 * branches + u32::from(off_centre), off_centre)
}

fn for_each_filling(board: Board, rows: &[u8], visit: &mut impl FnMut(Board)) {
    let Some((&row, rest)) = rows.split_first() else {
        return visit(board);
    };
    for board in board.with_each_queen_in(row) {
        for_each_filling(board, rest, visit);
    }
}

/// The lowest rows inside the border: as many as have 32 diagonals or fewer each way, to fit a
/// lane. Up to 18×18 that is all of them.
struct Window {
    top: u8,
    bottom: u8,
}

impl Window {
    fn of(size: u8) -> Self {
        let width = size - 2;
        let height = width.min(u32::BITS as u8 + 1 - width);
        Self {
            top: size - 1 - height,
            bottom: size - 2,
        }
    }

    fn row(&self, row: u8) -> Row {
        Row {
            above: (row - self.top).into(),
            below: (self.bottom - row).into(),
        }
    }

    /// Cuts off the left edge, the bottom edge and the rows above the window.
    fn state(&self, board: &Board, next_row: u8) -> State<u32> {
        State {
            columns: board.columns >> 1,
            rising: (board.rising >> (1 + self.top)) as u32,
            falling: (board.falling >> 2) as u32,
            untried: board.safe_columns(next_row) >> 1,
        }
    }
}
