//! Bouncing, stuck and mashed keys. A debug build also fails on anything drawn off the screen.

mod support;

use std::collections::BTreeSet;

use backtrail_core::sudoku::{Cell, Grid};
use backtrail_core::{Buttons, Console, Screen, offer_puzzle};
use support::player::Player;

/// One digit short of solved.
const LAST_BLANK: &str =
    ".34678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Mashing alone would neither hold SELECT at power-on, nor type a proper puzzle in, nor solve
/// one, and it seldom strays far from a game. So some players get a start.
fn player(seed: u32) -> Player {
    let mut player = Player::with_seed(seed);
    match seed % 5 {
        0 => player.console = Console::new(&mut player.eeprom, Buttons::SELECT),
        1 => {
            offer_puzzle(&mut player.eeprom.bytes, &LAST_BLANK.parse().unwrap()).unwrap();
            player = player.rebooted();
        }
        // Each entry of More in turn.
        2 => {
            _ = player
                .press(Buttons::UP)
                .press(Buttons::SELECT)
                .choose((seed / 5 % 4) as u8)
        }
        _ => {}
    }
    player
}

#[test]
fn no_keys_panic_alter_a_given_or_change_the_picture_unannounced() {
    let mut screens = BTreeSet::new();
    for seed in 0..40 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut player = player(seed as u32);
        let stuck = if seed % 8 == 7 {
            1 << random.u8(..10)
        } else {
            0
        };
        let (mut givens, mut picture) = (Grid::EMPTY, player.picture());
        let mut is_new_game = false;
        for _ in 0..600 {
            let keys = match random.u8(..10) {
                0..4 => 0,
                4..8 => 1 << random.u8(..10),
                8 => random.u16(..16),
                _ => random.u16(..),
            };
            for _ in 0..random.choice([1, 1, 2, 4, 6, 6, 6, 60]).unwrap() {
                is_new_game = match player.console.screen() {
                    Screen::Making | Screen::Check => true,
                    Screen::Question => is_new_game,
                    _ => false,
                };
                let changed = player.tick(Buttons::from_bits(keys | stuck)).changed;
                screens.insert(player.console.screen());
                if changed {
                    picture = player.picture();
                }
                if let (Screen::Sudoku, Some(grid)) =
                    (player.console.screen(), player.console.sudoku())
                {
                    if is_new_game {
                        givens = grid.clone();
                    }
                    assert!(
                        Cell::all()
                            .all(|cell| givens[cell].is_none() || givens[cell] == grid[cell])
                    );
                }
            }
            assert!(
                picture == player.picture(),
                "seed {seed}: the picture changed unannounced"
            );
        }
    }
    // The screens are numbered from 0 without a gap, and Help is the last.
    assert_eq!(screens.len(), Screen::Help as usize + 1, "{screens:?}");
}
