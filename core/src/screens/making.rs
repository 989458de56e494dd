//! The wait for a puzzle. Its progress is the grid itself, losing clue after clue.

use super::model::QUOTA;
use super::{Behaviour, Model, Screen};
use crate::gfx::{Canvas, text};
use crate::input::{Buttons, Key};
use crate::widgets::board::{self, Digits, PANEL_X};

pub(super) struct Making;

impl Behaviour for Making {
    fn press(_: &mut Model, key: Key) -> Screen {
        match key {
            Key::Back => Screen::Menu,
            _ => Screen::Making,
        }
    }

    fn tick(model: &mut Model) -> Option<Screen> {
        // BACK cancels when it is let go. Until then a chip that is behind can catch up.
        if model.input.down() == Buttons::BACK {
            return Some(Screen::Making);
        }
        // Were the seed not stored first, pulling the plug would bring this puzzle again.
        if !model.generator.work(&mut model.workspace, QUOTA) || !model.save.is_seed_stored() {
            return Some(Screen::Making);
        }
        let (game, workspace) = (&mut model.state.game, &model.workspace);
        game.start(
            model.generator.level(),
            &workspace.puzzle,
            &workspace.solution,
        );
        game.is_ranked = true;
        Some(model.reset_editor(Screen::Sudoku))
    }

    fn is_working(_: &Model) -> bool {
        true
    }

    fn paint(model: &Model, canvas: &mut Canvas) {
        let puzzle = &model.workspace.puzzle;
        board::draw(canvas, puzzle, Digits::Covered);
        canvas.print(PANEL_X, 1, board::level_name(model.generator.level()));
        let panel = text!("ONE MOMENT", "BACK: CANCEL", "MAKING A PUZZLE\nCLUES: %");
        board::draw_panel(canvas, panel.with([puzzle.filled()]));
    }
}
