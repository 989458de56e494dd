//! One file for each screen: what its keys and the passing time do, its LEDs, and how it looks.

#[cfg(not(target_arch = "avr"))]
mod apply;
mod behaviour;
#[cfg(not(target_arch = "avr"))]
mod items;
mod model;
mod table;

mod best_times;
mod check;
mod contrast;
mod help;
mod hint;
mod making;
mod menu;
mod more;
mod own_menu;
mod own_puzzle;
mod pause;
mod queens;
mod queens_setup;
mod question;
mod self_test;
mod solved;
mod sudoku;
mod watch;

use behaviour::{Behaviour, screens};
#[cfg(not(target_arch = "avr"))]
pub use items::MenuItem;
pub(crate) use model::Model;
use table::menu;

screens! {
    /// The main menu.
    Menu => menu::Menu,
    /// The wait for a new puzzle.
    Making => making::Making,
    /// A Sudoku being played.
    Sudoku => sudoku::Sudoku,
    /// The Sudoku's pause menu.
    Pause => pause::Pause,
    /// The message at the end of a Sudoku.
    Solved => solved::Solved,
    /// The choices before a Queens search.
    QueensSetup => queens_setup::QueensSetup,
    /// The Queens search.
    Queens => queens::Queens,
    /// The test of keys, LEDs and contrast.
    SelfTest => self_test::SelfTest,
    /// A hint for the Sudoku being played.
    Hint => hint::HintPage,
    /// The Sudoku being solved by backtracking.
    Watch => watch::Watch,
    /// The question before a game is replaced or restarted.
    Question => question::Question,
    /// The More menu.
    More => more::More,
    /// Typing in a puzzle.
    OwnPuzzle => own_puzzle::OwnPuzzle,
    /// The menu of a puzzle being typed in.
    OwnMenu => own_menu::OwnMenu,
    /// The check of a puzzle that was typed in, and its verdict.
    Check => check::Check,
    /// The best times.
    BestTimes => best_times::BestTimes,
    /// The setting of the contrast.
    Contrast => contrast::ContrastPage,
    /// The page that teaches how to enter a digit.
    Help => help::Help,
}
