//! What a player must be able to read off the LCD, and how soon.

mod support;

use backtrail_core::sudoku::{Cell, Digit, Grid, Level, Solver, generate};
use backtrail_core::{Buttons, Screen, offer_puzzle};
use support::player::Player;
use support::{grid, solutions};

const MINUTE_TICKS: usize = 6000;

fn words(player: &Player) -> String {
    let mut words = String::new();
    player.console.read_text(|_, letter| words.push(letter));
    words
}

/// How many pixels of a cell's 7×7 square are dark, on its edge and in the ring inside that.
fn rings(player: &Player, cell: Cell) -> [usize; 2] {
    let picture = player.picture();
    let left = usize::from(cell.column() * 7 + cell.column() / 3);
    let top = [0, 7, 14, 22, 29, 35, 43, 50, 57][usize::from(cell.row())];
    let is_dark = |x: usize, y: usize| picture[y * 16 + x / 8] & 0x80 >> (x % 8) != 0;
    [3, 2].map(|ring| {
        let square = (0..7_usize).flat_map(|x| (0..7_usize).map(move |y| (x, y)));
        let on_ring = square.filter(|(x, y)| x.abs_diff(3).max(y.abs_diff(3)) == ring);
        on_ring.filter(|(x, y)| is_dark(left + x, top + y)).count()
    })
}

#[test]
fn in_a_fully_pencilled_game_cells_stay_apart_and_one_digit_stands_out() {
    let mut player = Player::with_seed(1);
    player.choose(1).settle().shortcut(Buttons::DOWN);
    let puzzle = player.grid();
    let solver = Solver::new(&puzzle);
    for cell in Cell::all() {
        player.go_to(cell);
        solver
            .candidates(cell)
            .iter()
            .for_each(|digit| _ = player.chord(digit.get()));
    }
    let cursor = Cell::all().find(|&cell| puzzle[cell].is_some()).unwrap();
    let focus = puzzle[cursor].unwrap();
    player.go_to(cursor);
    for cell in Cell::all().filter(|&cell| cell != cursor) {
        let [edge, inner] = rings(&player, cell);
        assert_eq!(edge >= 20, puzzle[cell] == Some(focus), "{cell:?}");
        if puzzle[cell].is_none() {
            let expected = if solver.candidates(cell).contains(focus) {
                16
            } else {
                0
            };
            assert_eq!(inner, expected, "{cell:?}");
        }
    }
}

/// The words of the verdict, and the ticks that it took.
fn check(puzzle: &Grid) -> (String, usize) {
    let mut image = [0xFF; _];
    offer_puzzle(&mut image, puzzle).unwrap();
    let mut player = Player::with_image(image);
    let ticks = (0..MINUTE_TICKS)
        .take_while(|_| !player.wait(1).console.is_settled())
        .count();
    assert!(ticks < MINUTE_TICKS, "{puzzle}");
    (words(&player), ticks)
}

#[test]
fn a_check_ends_within_a_minute_on_any_grid() {
    for cells in [
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
        "5........6..3.....3..1....6...7...3593...............2....683....9.4......6......",
    ] {
        let (words, ticks) = check(&grid(cells));
        assert!(
            words.contains("NO SOLUTION") && ticks < 100,
            "{words} after {ticks} ticks"
        );
    }
    let stubborn =
        grid("..2...5.8..47.................21..4...........6....9....1........3.218..7........");
    assert!(check(&stubborn).0.contains("CANNOT TELL"));

    let mut random = fastrand::Rng::with_seed(1);

    for _ in 0..1000 {
        let mut sparse = Grid::EMPTY;
        while sparse.filled() < 18 {
            let (cell, digit) = (
                Cell::new(random.u8(..81)).unwrap(),
                Digit::new(random.u8(1..=9)),
            );
            sparse[cell] = digit.filter(|&digit| sparse.clash(cell, digit).is_none());
        }
        assert!(!check(&sparse).0.contains("CANNOT TELL"), "{sparse}");
    }
}

#[test]
#[ignore = "needs BACKTRAIL_REFERENCE_DATA"]
fn reference_hard_puzzles_are_all_told_in_time() {
    for file in ["top1465.sdm", "royle17_1000.txt"] {
        let text = std::fs::read_to_string(format!(
            "{}/sudoku/solve/{file}",
            std::env::var("BACKTRAIL_REFERENCE_DATA").unwrap()
        ))
        .unwrap();
        let ticks = text.split_whitespace().map(|line| {
            let (words, ticks) = check(&grid(&line.replace('0', ".")));
            assert!(words.contains("ONE SOLUTION"), "{line}: {words}");
            ticks
        });
        println!("{file}: {} ticks at most", ticks.max().unwrap());
    }
}

#[test]
fn watching_forfeits_the_best_time() {
    let mut player = Player::in_sudoku(1);
    assert!(player.console.game().unwrap().is_ranked);
    assert_eq!(
        player.press(Buttons::BACK).choose(6).console.screen(),
        Screen::Watch
    );
    assert!(!player.settle().rebooted().console.game().unwrap().is_ranked);
}

#[test]
fn watching_from_a_wrong_digit_points_it_out_at_once() {
    let (mut player, puzzle) = (Player::in_sudoku(1), generate(Level::Easy, 1).unwrap());
    let (solver, solution) = (Solver::new(&puzzle), solutions(&puzzle).remove(0));
    let wrong_in = |cell| {
        Some((
            cell,
            solver
                .candidates(cell)
                .iter()
                .find(|&digit| Some(digit) != solution[cell])?,
        ))
    };
    let (cell, digit) = Cell::all().find_map(wrong_in).unwrap();
    player
        .go_to(cell)
        .chord(digit.get())
        .press(Buttons::BACK)
        .choose(6);
    assert!(words(&player).contains("MISTAKE"));
    assert_eq!(player.press(Buttons::SELECT).grid(), puzzle);
}

#[test]
fn a_counter_of_eight_digits_is_written_whole() {
    let mut player = Player::with_seed(1);
    player.choose(3);
    // Twelve queens, all solutions, in Turbo.
    for (key, times) in [
        (Buttons::RIGHT, 4),
        (Buttons::DOWN, 1),
        (Buttons::LEFT, 3),
        (Buttons::SELECT, 1),
        (Buttons::UP, 3),
        (Buttons::SELECT, 1),
    ] {
        (0..times).for_each(|_| _ = player.press(key));
    }
    while player.console.is_search_running() {
        player.wait(1000);
    }
    let mut last = 0;
    player
        .console
        .read_text(|place, _| last = last.max(place.x));
    assert!(
        words(&player).matches("10103868").count() == 2 && last <= 125,
        "{}",
        words(&player)
    );
}
