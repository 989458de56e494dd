//! One module for each thing that the program can be asked to do.

pub mod completions;
pub mod output;
mod own_puzzle;
pub mod play;
mod progress;
pub mod queens;
pub mod run;
mod start;
pub mod sudoku;
mod threads;
