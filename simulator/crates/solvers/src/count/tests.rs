use super::board::Board;
use super::interior::Search;
use super::{Solutions, family};
use crate::instructions::Sweeper;

/// OEIS A000170 and A002562, from a board of one square.
const TOTALS: [u64; 14] = [
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596,
];
const FAMILIES: [u64; 14] = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45_752];

#[test]
fn the_instruction_sets_of_this_processor_give_the_published_totals() {
    for (instructions, sweeper) in Sweeper::each_to_test() {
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

fn plain(board: Board) -> u64 {
    match board.empty_rows().next() {
        Some(row) => board.with_each_queen_in(row).map(plain).sum(),
        None => 1,
    }
}

/// Whole counts of these sizes are too long for a test, yet only sizes above 19 have rows that do
/// not fit a lane.
#[test]
fn partly_filled_large_boards_agree_with_a_plain_search() {
    let sets = Sweeper::each_to_test();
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
        for &(instructions, sweeper) in &sets {
            let counted = Search::new(size, sweeper).completions(board);
            assert_eq!(counted, expected, "{size} queens with {instructions}");
        }
    }
}

/// From 19 queens, a lane has no bit for the diagonal of one corner each way.
#[test]
fn a_border_queen_still_attacks_the_corner_whose_diagonal_has_no_bit() {
    let mut random = fastrand::Rng::with_seed(1);
    let sets = Sweeper::each_to_test();
    for (top, bottom) in [(16, 5), (5, 16), (7, 10)] {
        let border = [(0, top), (18, bottom), (9, 0), (6, 18)];
        let mut found = 0;
        for _ in 0..30 {
            let mut board = Board::empty(19).with_queens(&border).unwrap();
            for row in [8, 10, 11] {
                let choices = Vec::from_iter(board.with_each_queen_in(row));
                board = random.choice(choices).unwrap();
            }
            let expected = plain(board);
            found += expected;
            for &(instructions, sweeper) in &sets {
                let counted = Search::new(19, sweeper).completions(board);
                assert_eq!(counted, expected, "{border:?} with {instructions}");
            }
        }
        assert!(found > 0, "{border:?}");
    }
}
