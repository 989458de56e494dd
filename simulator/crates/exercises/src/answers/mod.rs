//! What a pupil or a pupil's program has written: one [`Reader`], and the verdict on each answer.
//!
//! A program prints all its answers with one statement. So the reader finds that statement's
//! `layout` once, as the `choice` with the best `fit` to a `sample`. A layout says which lines hold
//! answers, and its `form` what their values stand for. The `scanner` reads the whole text by it, and
//! the lines that are left go into the `summary`.

mod choice;
mod claims;
mod context;
mod finding;
mod fit;
mod form;
mod layout;
mod lines;
mod pictures;
mod prompt;
mod reader;
mod rows;
mod sample;
mod scanner;
mod spelling;
mod summary;
#[cfg(test)]
mod tests;
mod tokens;
mod verdict;
mod walks;

pub(crate) use claims::{Certainty, Claim};
pub use context::Answer;
pub(crate) use context::Role;
pub use finding::{Finding, find_solution};
pub(crate) use form::fingerprint;
pub use lines::numbered_lines;
pub(crate) use pictures::{DrawnCell, rows_of};
pub use reader::{MOST_ANSWER_BYTES, Reader};
pub use verdict::{Verdict, check, check_in, shown_answer, shown_vector};
