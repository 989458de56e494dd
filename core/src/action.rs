//! A move as a value, for a front end that plays the Sudoku without the console's keys.

use crate::sudoku::{Cell, Digit, Grid, Level, Unit};

/// What [`Console::apply`](crate::Console::apply) can do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Shows the game in progress with its clock running, from any screen.
    Resume,
    /// Shows the pause menu of the game in progress, from any screen.
    Pause,
    /// Moves the cursor.
    Point(Cell),
    /// Sets whether digits are entered as notes.
    TakeNotes(bool),
    /// Writes a digit at the cursor, or toggles it as a note. `None` erases.
    Enter(Option<Digit>),
    /// Takes back a move, and puts the [cursor](crate::Console::cursor) on its cell.
    Undo,
    /// Makes a move again, and puts the cursor on its cell.
    Redo,
    /// Gives up the game's claim to a best time, as a hint does.
    AdmitHelp,
    /// Goes back to the givens, from any screen. The game then sets no best time.
    Restart,
    /// Makes a puzzle and plays it, in place of any game.
    NewGame {
        /// Easy, Medium or Hard.
        level: Level,
        /// Chance, in place of the timing of keys. A [fixed seed](crate::set_seed) ignores it.
        luck: u16,
    },
    /// Plays this puzzle in place of any game. It sets no best time.
    OwnGame(Grid),
    /// Shows Own puzzle, with these clues typed in.
    Draft(Grid),
}

/// Why an [`Action`] was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// No game is in progress.
    NoGame,
    /// The game is not on screen, or a digit is being dialled. It needs [`Action::Resume`].
    NotResumed,
    /// A given digit cannot change.
    Given,
    /// Notes go in blank cells.
    NoteOnDigit,
    /// The digit is already in this other cell of the unit.
    Clash(Digit, Cell, Unit),
    /// There is no move to take back.
    NothingToUndo,
    /// There is no move to make again.
    NothingToRedo,
    /// The console cannot make that level, or cannot show that the puzzle has one solution.
    Unplayable,
}
