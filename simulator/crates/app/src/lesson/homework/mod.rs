//! What is set and handed in: a trace, a worksheet, and an answer to check.

mod answer;
mod trace;
mod worksheet;

pub use answer::{Verdict, check};
pub use trace::{TRACE_HEADER, trace_line};
pub use worksheet::worksheet;
