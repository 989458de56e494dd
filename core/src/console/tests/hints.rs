//! Checks each hint from the marked cells alone, with none of the solver's code.

use std::collections::HashSet;

use super::support::are_peers;
use super::*;
use crate::Screen;
use crate::game::hint::Hint;
use crate::sudoku::Deduction;

/// What a player knows while reading one page of a hint.
struct Knowledge<'a> {
    grid: &'a Grid,
    marked: &'a [Cell],
    /// From the earlier pages of the same hint.
    ruled_out: &'a HashSet<(usize, u8)>,
}

impl Knowledge<'_> {
    fn allows(&self, cell: Cell, digit: u8) -> bool {
        let blocks = |&marked: &Cell| {
            self.grid[marked].unwrap().get() == digit && are_peers(marked.index(), cell.index())
        };
        self.grid[cell].is_none()
            && !self.marked.iter().any(blocks)
            && !self.ruled_out.contains(&(cell.index(), digit))
    }

    /// Tries every way to put the digits in the unit. Returns what the deduction rules out.
    fn check(&self, deduction: &Deduction) -> Vec<(usize, u8)> {
        let digits: Vec<u8> = deduction.digits().iter().map(|digit| digit.get()).collect();
        let pattern: Vec<Cell> = deduction.pattern().collect();
        let is_naked = pattern.len() == digits.len()
            && pattern
                .iter()
                .all(|&cell| (1..=9).all(|d| digits.contains(&d) || !self.allows(cell, d)));
        let places = |digit: u8| -> Vec<Cell> {
            let unit: Vec<Cell> = deduction.unit().cells().collect();
            assert!(
                unit.iter()
                    .all(|&cell| self.grid[cell].is_none_or(|held| held.get() != digit))
            );
            if is_naked {
                pattern.clone()
            } else {
                unit.into_iter()
                    .filter(|&cell| self.allows(cell, digit))
                    .collect()
            }
        };
        if let Some((cell, digit)) = deduction.placement() {
            assert_eq!(
                places(digit.get()),
                [cell],
                "the marks leave other places for {deduction:?} in {}",
                self.grid
            );
            return Vec::new();
        }

        let mut ways: Vec<Vec<(Cell, u8)>> = vec![Vec::new()];
        for &digit in &digits {
            let extend = |way: &Vec<(Cell, u8)>| -> Vec<_> {
                let free = places(digit)
                    .into_iter()
                    .filter(|&cell| way.iter().all(|&(at, _)| at != cell));
                free.map(|cell| [way.as_slice(), &[(cell, digit)]].concat())
                    .collect()
            };
            ways = ways.iter().flat_map(extend).collect();
        }
        assert!(!ways.is_empty());
        let mut ruled_out = Vec::new();
        for target in deduction.targets().map(Cell::index) {
            for lost in deduction.ruled_out().iter().map(|digit| digit.get()) {
                let excludes = |&(cell, digit): &(Cell, u8)| {
                    if digit == lost {
                        are_peers(cell.index(), target)
                    } else {
                        cell.index() == target
                    }
                };
                assert!(
                    ways.iter().all(|way| way.iter().any(excludes)),
                    "{deduction:?} in {}",
                    self.grid
                );
                ruled_out.push((target, lost));
            }
        }
        ruled_out
    }
}

#[test]
fn hints_alone_finish_every_level_and_each_follows_from_its_marks() {
    let mut techniques = HashSet::new();
    for (level, seed) in (0..3).flat_map(|level| (0..50).map(move |seed| (level, seed))) {
        let mut player = Player::with_seed(seed);
        player.choose(level).settle();
        while player.console.screen() == Screen::Sudoku {
            let mut ruled_out = HashSet::new();
            player.shortcut(Buttons::UP);
            while player.console.screen() == Screen::Hint {
                // A debug build fails on a page whose words do not fit.
                assert_ne!(player.picture(), player.shortcut(Buttons::UP).picture());
                let Hint::Deduction(deduction) = player.console.model.hint else {
                    panic!("seed {seed}")
                };
                let (grid, marked) = (&player.grid(), &player.console.model.workspace.cells);
                ruled_out.extend(
                    Knowledge {
                        grid,
                        marked,
                        ruled_out: &ruled_out,
                    }
                    .check(&deduction),
                );
                techniques.insert(deduction.technique() as u8);
                player.shortcut(Buttons::UP);
            }
        }
        assert_eq!(player.console.screen(), Screen::Solved);
        assert_eq!(player.console.model.state.settings.best_times, [0; 3]);
    }
    assert_eq!(techniques.len(), 6);
}

#[test]
#[should_panic(expected = "the marks leave other places")]
fn the_checker_rejects_a_hint_without_its_marks() {
    let mut player = Player::in_sudoku(1);
    let Hint::Deduction(deduction) = player.shortcut(Buttons::UP).console.model.hint else {
        return;
    };
    Knowledge {
        grid: &player.grid(),
        marked: &[],
        ruled_out: &HashSet::new(),
    }
    .check(&deduction);
}

#[test]
fn wrong_digits_come_first_and_notes_play_no_part() {
    for seed in 0..10 {
        let (mut player, mut random) = (
            Player::in_sudoku(seed),
            fastrand::Rng::with_seed(seed.into()),
        );
        let solution = support::solutions(&player.grid()).remove(0);
        (0..40).for_each(|_| random_move(&mut player, &mut random));
        while player.console.screen() == Screen::Sudoku {
            let before = player.grid();
            let wrong =
                Cell::all().find(|&cell| before[cell].is_some() && before[cell] != solution[cell]);
            (0..3).for_each(|_| _ = player.shortcut(Buttons::UP));
            match wrong {
                Some(cell) => assert_eq!(player.grid()[cell], None),
                None => assert_eq!(player.grid().filled(), before.filled() + 1),
            }
        }
        assert_eq!(player.grid(), solution);
    }
}
