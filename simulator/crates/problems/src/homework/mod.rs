//! What is set and handed in: a trace, and an answer to check.

mod answer;
mod trace;

pub use answer::{Verdict, check, shown_answer};
pub use trace::{TRACE_HEADER, trace_line};
