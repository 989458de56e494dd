//! All that a person sees and does in Backtrail, as one deterministic machine.
//!
//! An [`App`] has no clock, file, thread or window. A front end gives it each [`Input`] and the
//! time that has passed, shows its picture, and carries out its [`Request`]s.
//!
//! This is a part of the `backtrail` program, and promises no stable API.

mod address;
mod app;
mod command;
mod game;
mod handheld;
mod input;
mod language;
mod lesson;
mod live;
mod news;
mod options;
mod paint;
mod pointers;
mod start;
mod sudoku;
mod ui;

pub use app::App;
pub use command::{Request, View};
pub use handheld::SIZE as HANDHELD_SIZE;
pub use input::{Input, Surface};
pub use language::Language;
pub use lesson::{
    Comparison, Counts, Plan, Run, SIZE as LESSON_SIZE, SLIDE as SLIDE_SIZE, Slides, Strategy,
    TRACE_HEADER, Tally, Verdict, check, trace_line, worksheet,
};
pub use live::{Key, Keypad, LiveConsole, Scene};
pub use news::News;
pub use options::{Fault, Options};
pub use paint::Canvas;
pub use ui::{Control, Role};
