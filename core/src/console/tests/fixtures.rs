//! Images that released versions wrote. Never change one: every later version must open it.

use super::support::{grid, solutions};
use super::*;
use crate::Contrast;
use crate::sudoku::Level;

#[test]
fn version_1_opens_whole() {
    const GIVENS: &str =
        "....25........6.4..64.9..12..9....864..6.8..161....7..83..6.49..4.2........95....";
    let mut player = Player::with_image(*include_bytes!("../../../tests/fixtures/version-1.bin"));
    let settings = &player.console.model.state.settings;
    assert_eq!(
        (settings.contrast, settings.board, settings.goal),
        (Contrast::new(17), 5, 3)
    );
    assert_eq!(settings.best_times, [14, 0, 0]);

    let game = &player.console.model.state.game;
    assert_eq!(
        (game.level(), game.seconds(), game.is_ranked),
        (Level::Medium, 72, false)
    );
    assert_eq!(game.grid(), &grid(&format!("...4{}", &GIVENS[4..])));
    let solution = solutions(&grid(GIVENS)).remove(0);
    assert!(Cell::all().all(|cell| game.answers()[cell].or(grid(GIVENS)[cell]) == solution[cell]));

    let notes = |player: &Player| -> Vec<u8> {
        let notes = player
            .console
            .model
            .state
            .game
            .notes(Cell::new(47).unwrap());
        notes.iter().map(|digit| digit.get()).collect()
    };
    assert_eq!(notes(player.choose(0)), [2, 3, 5]);
    assert_eq!(notes(player.shortcut(Buttons::RIGHT)), [2, 3, 5, 8]);
    (0..5).for_each(|_| _ = player.shortcut(Buttons::LEFT));
    assert_eq!((player.grid(), notes(&player)), (grid(GIVENS), vec![]));
}
