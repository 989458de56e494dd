//! Tests that play by the buttons, but must see more of the state than a screen shows.

mod fixtures;
mod hints;
mod power_cuts;
#[path = "../../../tests/support/mod.rs"]
mod support;
mod undo;
mod wear;

use support::player::Player;

use crate::Buttons;
use crate::game::Game;
use crate::sudoku::{Cell, DigitSet, Grid};

/// The digits and the notes.
fn position(game: &Game) -> (Grid, Vec<DigitSet>) {
    (
        game.grid().clone(),
        Cell::all().map(|cell| game.notes(cell)).collect(),
    )
}

/// A digit, a note or an erase in some cell near by, or a switch to or from notes.
fn random_move(player: &mut Player, random: &mut fastrand::Rng) {
    player.press(
        random
            .choice([Buttons::RIGHT, Buttons::DOWN, Buttons::LEFT])
            .unwrap(),
    );
    let cell = player.console.model.editor.cursor;
    let candidate = random.choice(
        player
            .console
            .model
            .workspace
            .solver
            .candidates(cell)
            .iter()
            .collect::<Vec<_>>(),
    );
    match (random.u8(..8), candidate) {
        (0, _) => player.shortcut(Buttons::DOWN),
        (1, _) | (_, None) => player.chord(15),
        (_, Some(digit)) => player.chord(digit.get()),
    };
}
