use super::board::Board;
use super::interior::Search;
use super::{Instructions, Solutions, Sweeper, family};

/// OEIS A000170 and A002562, from a board of one square.
const TOTALS: [u64; 14] = [
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596,
];
const FAMILIES: [u64; 14] = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45_752];

fn supported() -> impl Iterator<Item = (Instructions, Sweeper)> {
    Instructions::ALL
        .iter()
        .filter_map(|&instructions| Some((instructions, Sweeper::new(instructions)?)))
}

#[test]
fn every_instruction_set_gives_the_published_totals() {
    for (instructions, sweeper) in supported() {
        for (size, total) in (1..).zip(TOTALS) {
            let counted = super::total(size, sweeper, |_| {});
            assert_eq!(counted, total, "{size} queens with {instructions}");
        }
    }
}

#[test]
fn the_families_number_as_published() {
    for ((size, total), families) in (1..).zip(TOTALS).zip(FAMILIES) {
        assert_eq!(family::count(size, total), families, "{size} queens");
    }
}

#[test]
fn the_listed_families_hold_every_solution_once() {
    for ((size, total), families) in (1..=12).zip(TOTALS).zip(FAMILIES) {
        let sizes: Vec<u64> = Solutions::new(size)
            .filter_map(|solution| family::size_if_first(&solution.columns))
            .collect();
        assert_eq!((sizes.len() as u64, sizes.iter().sum()), (families, total));
    }
}

/// Whole counts of these sizes are too long for a test, yet only sizes above 18 have rows that do
/// not fit a lane.
#[test]
fn partly_filled_large_boards_agree_with_a_plain_search() {
    fn plain(board: Board) -> u64 {
        match board.empty_rows().next() {
            Some(row) => board.with_each_queen_in(row).map(plain).sum(),
            None => 1,
        }
    }

    for size in 15..=24 {
        let last = size - 1;
        let solution = Solutions::new(size).next().unwrap();
        let kept: Vec<(u8, u8)> = (0..)
            .zip(solution.columns.iter().map(|column| column - 1))
            .filter(|&(row, column)| {
                let is_border = [row, column].iter().any(|line| [0, last].contains(line));
                is_border || (row % 3 == 2 && row < 3 * (size - 15))
            })
            .collect();
        let board = Board::empty(size).with_queens(&kept).unwrap();
        let expected = plain(board);
        assert!(expected > 1, "{size} queens");
        for (instructions, sweeper) in supported() {
            let counted = Search::new(size, sweeper).completions(board);
            assert_eq!(counted, expected, "{size} queens with {instructions}");
        }
    }
}
