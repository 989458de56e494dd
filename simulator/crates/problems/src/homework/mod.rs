//! What is set and handed in: a trace, and an answer to check.

mod answer;
mod finding;
mod trace;

pub use answer::{Verdict, check, check_in, shown_answer};
pub use finding::{Finding, find_solution};
pub use trace::{TRACE_HEADER, trace_line};
