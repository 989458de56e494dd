use super::*;

#[test]
fn undo_and_redo_pass_through_the_last_32_states_even_after_a_power_cut() {
    let mut overflows = 0;
    for seed in 0..30 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut player = Player::in_sudoku(seed as u32);
        let now = |player: &Player| position(&player.console.model.state.game);
        let (mut states, mut at, mut oldest) = (vec![now(&player)], 0_usize, 0);
        for _ in 0..300 {
            match random.u8(..40) {
                0 => {
                    player = player.settle().rebooted();
                    player.choose(0);
                }
                1..=2 => {
                    for _ in 0..random.usize(..45) {
                        at = oldest.max(at.saturating_sub(1));
                        assert_eq!(
                            now(player.shortcut(Buttons::LEFT)),
                            states[at],
                            "seed {seed}"
                        );
                    }
                }
                3..=5 => {
                    for _ in 0..random.usize(..45) {
                        at = (at + 1).min(states.len() - 1);
                        assert_eq!(
                            now(player.shortcut(Buttons::RIGHT)),
                            states[at],
                            "seed {seed}"
                        );
                    }
                }
                _ => random_move(&mut player, &mut random),
            }
            if now(&player) != states[at] {
                at += 1;
                states.truncate(at);
                states.push(now(&player));
                oldest = oldest.max(at.saturating_sub(32));
            }
        }
        overflows += usize::from(oldest > 0);
    }
    assert!(overflows > 0, "no game went deeper than the history");
}
