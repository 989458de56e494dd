//! What a control or a key asks for, in any view.

use crate::effect::Effect;
use crate::live::Key;
use crate::{class, lesson, practice, sudoku};

pub type Pass<'a> = backtrail_ui::Pass<'a, Command>;
pub type Button = backtrail_ui::Button<Command>;

#[derive(Clone)]
pub enum Command {
    App(Effect),
    /// A key of the console goes down, or comes up.
    Press(Key),
    Release(Key),
    /// The view opens its list of problems, or closes it.
    ListProblems(bool),
    /// Down by so many rows, or up.
    Scroll(f32),
    /// Turns to the next page of buttons, for a position with many values.
    MoreValues,
    Class(class::Action),
    Practice(practice::Action),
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

impl From<class::Action> for Command {
    fn from(action: class::Action) -> Self {
        Self::Class(action)
    }
}

impl From<practice::Action> for Command {
    fn from(action: practice::Action) -> Self {
        Self::Practice(action)
    }
}
