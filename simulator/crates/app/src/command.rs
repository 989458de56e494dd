//! What a control or a key asks for, in any view.

use crate::effect::Effect;
use crate::live::Key;
use crate::{lesson, sudoku};

pub type Pass<'a> = backtrail_ui::Pass<'a, Command>;
pub type Button = backtrail_ui::Button<Command>;

#[derive(Clone)]
pub enum Command {
    App(Effect),
    /// A key of the console goes down, or comes up.
    Press(Key),
    Release(Key),
    /// The start screen opens its list of problems, or closes it.
    ListProblems(bool),
    Lesson(lesson::Action),
    Sudoku(sudoku::Action),
}

impl From<Effect> for Command {
    fn from(effect: Effect) -> Self {
        Self::App(effect)
    }
}

impl From<lesson::Action> for Command {
    fn from(action: lesson::Action) -> Self {
        Self::Lesson(action)
    }
}

impl From<sudoku::Action> for Command {
    fn from(action: sudoku::Action) -> Self {
        Self::Sudoku(action)
    }
}
