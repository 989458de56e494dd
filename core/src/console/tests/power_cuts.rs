use super::*;
use crate::exchange::Exchange;
use crate::save::{Save, State};
use crate::{STORAGE_BYTES, Screen};

impl Exchange for Vec<u8> {
    fn byte(&mut self, byte: u8) -> u8 {
        self.push(byte);
        byte
    }
}

/// All of the state but the clock, which is saved at times of its own.
fn contents(state: &mut State) -> Vec<u8> {
    let mut bytes = state.game.progress()[2..].to_vec();
    state.settings.exchange(&mut bytes);
    state.game.exchange(&mut bytes);
    bytes
}

fn loaded(mut image: [u8; STORAGE_BYTES]) -> Vec<u8> {
    let (mut save, mut state) = (Save::EMPTY, State::BLANK);
    save.load(&mut image, &mut state, &mut { Grid::EMPTY });
    assert!(!save.is_newer());
    contents(&mut state)
}

/// Makes one move, and cuts the power in each of its writes, leaving every value there.
fn cut_each_write(player: &mut Player, act: impl FnOnce(&mut Player)) -> usize {
    let (mut image, before) = (
        player.eeprom.bytes,
        contents(&mut player.console.model.state),
    );
    player.eeprom.writes.clear();
    act(player);
    let after = contents(&mut player.settle().console.model.state);
    for &(address, byte) in &player.eeprom.writes {
        for torn in 0..=u8::MAX {
            image[usize::from(address)] = torn;
            let found = loaded(image);
            assert!(found == before || found == after, "{torn:#x} at {address}");
        }
        image[usize::from(address)] = byte;
    }
    assert!(loaded(image) == after);
    player.eeprom.writes.len()
}

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_a_cut_at_any_write_of_a_whole_game_leaves_the_state_before_or_after_the_move() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut player = Player::with_image([0xFF; _]);
    let mut writes = cut_each_write(&mut player, |player| _ = player.choose(0));
    for _ in 0..20 {
        writes += cut_each_write(&mut player, |player| random_move(player, &mut random));
    }
    for arrow in [Buttons::LEFT, Buttons::LEFT, Buttons::RIGHT] {
        writes += cut_each_write(&mut player, |player| _ = player.shortcut(arrow));
    }
    while player.console.screen() != Screen::Solved {
        writes += cut_each_write(&mut player, |player| _ = player.shortcut(Buttons::UP));
    }
    assert!(writes > 500, "{writes}");
}

#[test]
fn every_move_is_safe_within_a_second_however_fast_the_keys_and_through_repeated_cuts() {
    const KEYS: [u16; 14] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 15, 0x80, 0x20, 0x220, 0x240];
    for seed in 0..6 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut player = Player::in_sudoku(seed as u32);
        let mut states = vec![contents(&mut player.console.model.state)];
        for _ in 0..600 {
            for keys in [random.choice(KEYS).unwrap(), 0] {
                for _ in 0..3 {
                    player.tick(Buttons::from_bits(keys));
                    states.push(contents(&mut player.console.model.state));
                }
            }
            let last_second = &states[states.len().saturating_sub(100)..];
            assert!(
                last_second.contains(&loaded(player.eeprom.bytes)),
                "seed {seed}"
            );
            if random.u8(..30) == 0 {
                player = player.rebooted();
                states = vec![contents(&mut player.choose(0).console.model.state)];
            }
        }
    }
}

#[test]
fn the_first_moves_are_safe_within_a_second_even_after_a_game_full_of_notes() {
    let mut player = Player::in_sudoku(1);
    player.shortcut(Buttons::DOWN);
    for cell in Cell::all() {
        (1..=9).for_each(|digit| _ = player.go_to(cell).chord(digit));
    }
    player.press(Buttons::BACK).choose(7).choose(1).choose(1);
    while player.console.screen() != Screen::Sudoku {
        player.wait(1);
    }
    for _ in 0..3 {
        (0..3).for_each(|_| _ = player.hold(Buttons::BACK | Buttons::UP, 3).wait(3));
        assert!(loaded(player.wait(94).eeprom.bytes) == contents(&mut player.console.model.state));
    }
}

#[test]
fn one_damaged_byte_leaves_the_last_save_the_one_before_or_a_clean_start() {
    let (mut player, mut random) = (Player::in_sudoku(1), fastrand::Rng::with_seed(2));
    let clean = loaded([0xFF; _]);
    let mut saves = Vec::new();
    for _ in 0..40 {
        random_move(&mut player, &mut random);
        saves.push(loaded(player.settle().eeprom.bytes));
    }
    saves.dedup();
    for address in 0..STORAGE_BYTES {
        let mut image = player.eeprom.bytes;
        image[address] ^= random.u8(1..);
        let found = loaded(image);
        assert!(if address < 4 {
            found == clean
        } else {
            saves[saves.len() - 2..].contains(&found)
        });
    }
}

#[test]
fn a_blank_or_random_eeprom_starts_clean_and_then_saves() {
    let mut random = fastrand::Rng::with_seed(3);
    let noise = (0..50).map(|_| [0; STORAGE_BYTES].map(|_| random.u8(..)));
    let mut headless = Player::in_sudoku(1).eeprom.bytes;
    headless[0] = 0;
    for image in noise.chain([[0; _], headless]) {
        assert!(loaded(image) == loaded([0xFF; _]));
        let mut player = Player::with_image(image);
        assert!(
            loaded(player.choose(0).settle().eeprom.bytes)
                == contents(&mut player.console.model.state)
        );
    }
}
