//! The whole view on screen.

use backtrail_core::sudoku::{Cell, DigitSet, Grid};
use embedded_graphics::prelude::*;

use super::board::{self, Board};
use super::layout::Layout;
use super::{controls, sheets};
use crate::paint::{Shape, Text};
use crate::sudoku::action::Action;
use crate::sudoku::hint::Page;
use crate::sudoku::marks::Marks;
use crate::sudoku::message::Message;
use crate::sudoku::state::{Stage, Sudoku};
use crate::sudoku::words;
use crate::ui::figures::outlined;
use crate::ui::theme::{AMBER, GREEN, GROUND, INK, MUTED, PALE_GREEN, PALE_RED, RED, RULE, WHITE};
use crate::ui::{Role, Trigger, Ui};

impl Sudoku {
    pub fn paint(&self, ui: &mut Ui<Action>) {
        let Ok(()) = ui.canvas.clear(GROUND);
        let (layout, stage) = (Layout::new(ui), self.stage());
        controls::tools(ui, layout.tools, self);
        controls::bar(ui, layout.bar, self);
        let mut marks = Marks::default();
        if let Some(Message::Clash(_, cell, _)) = self.message {
            marks.broken.push(cell);
        }
        match stage {
            Stage::Playing(game) => controls::pad(ui, layout.pad, &game.grid, self),
            Stage::Typing => controls::pad(ui, layout.pad, &self.draft, self),
            Stage::NoGame | Stage::Paused | Stage::Solved(_) | Stage::Hint(_) => {}
        }
        match stage {
            Stage::Playing(_) | Stage::Typing => self.paint_saying(ui, layout.message),
            Stage::NoGame | Stage::Paused | Stage::Solved(_) => {
                self.paint_saying(ui, layout.card())
            }
            Stage::Hint(hint) => {
                let page = hint.page(ui.context.language);
                paint_page(
                    ui,
                    layout.card(),
                    &page,
                    &hint.progress(ui.context.language),
                );
                marks = page.marks;
            }
        }
        self.paint_board(ui, layout.board, &marks);
        if let Some(sheet) = self.sheet {
            sheets::paint(ui, sheet, self);
        }
    }

    fn paint_saying(&self, ui: &mut Ui<Action>, area: Shape) {
        let (saying, gap) = (self.saying(ui.context.language), ui.gap());
        let (mut size, mut ink) = (ui.near_or_far(19.0, 28.0), MUTED);
        if self.message.as_ref().is_some_and(Message::is_refusal) {
            let height = Text::new(size, INK).height(&saying, area.width - 2.0 * gap) + 3.0 * gap;
            outlined(
                ui.canvas,
                area.at_most(f32::MAX, height).rounded(10.0),
                1.5,
                RED,
                PALE_RED,
            );
            ink = INK;
        } else if let Stage::Solved(_) = self.stage() {
            outlined(ui.canvas, area, 2.0, GREEN, PALE_GREEN);
            (size, ink) = (size * 1.4, INK);
        }
        let inside = area.at_most(area.width - 2.0 * gap, area.height - 4.0);
        Text::new(size, ink).paint_centred(ui.canvas, &saying, inside);
    }

    fn paint_board(&self, ui: &mut Ui<Action>, area: Shape, marks: &Marks) {
        let (stage, cells) = (self.stage(), board::cells_in(area));
        let no_notes = [DigitSet::default(); 81];
        let mut board = Board {
            givens: &Grid::EMPTY,
            grid: &Grid::EMPTY,
            notes: &no_notes,
            shows_candidates: false,
            cursor: matches!(stage, Stage::Playing(_) | Stage::Typing).then_some(self.cursor),
            marks,
        };
        match (stage, &self.game) {
            (Stage::Typing, _) => (board.givens, board.grid) = (&self.draft, &self.draft),
            // A pause hides the digits, since the clock has stopped.
            (Stage::Paused, _) | (_, None) => return board.paint(ui.canvas, area),
            (_, Some(game)) => {
                (board.givens, board.grid, board.notes) = (&game.givens, &game.grid, &game.notes);
                board.shows_candidates = self.shows_candidates;
            }
        }
        board.paint(ui.canvas, area);
        for (cell, name) in Cell::all().zip(self.cell_names(ui.context.language)) {
            ui.offer(
                board::place(cells, cell),
                name,
                Role::Button,
                Trigger::Tap(Action::Point(cell)),
            );
        }
    }
}

fn paint_page(ui: &mut Ui<Action>, area: Shape, page: &Page, progress: &str) {
    outlined(ui.canvas, area, 1.0, RULE, WHITE);
    let mut inside = area.grown(-ui.near_or_far(9.0, 20.0));
    let mut heading = inside.take_top(ui.near_or_far(22.0, 44.0), 0.0);
    let faint = Text::new(ui.near_or_far(16.0, 24.0), MUTED);
    let number = heading.take_right(faint.width(progress), ui.gap());
    faint.paint(ui.canvas, progress, number.x, number.y);
    let title = Text::new(ui.near_or_far(21.0, 36.0), AMBER).fitted(page.title, heading.width);
    title.paint_from(ui.canvas, page.title, heading.left(), heading.y);
    let style = Text::new(ui.near_or_far(20.0, 32.0), INK);
    let sentence = words::unbroken(ui.context.language, &page.sentence);
    let height = style.height(&sentence, inside.width) + 2.0 * ui.gap();
    style.paint_within(
        ui.canvas,
        &sentence,
        inside.take_top(height.min(inside.height), 0.0),
    );
}
