//! What a pupil or a pupil's program has written: one [`Reader`], and the verdict on each answer.

mod finding;
mod lexicon;
mod pictures;
mod reader;
#[cfg(test)]
mod tests;
mod vectors;
mod verdict;
mod words;

pub use finding::{Finding, find_solution};
pub use reader::{Answer, MOST_ANSWER_BYTES, Reader};
pub use verdict::{Verdict, check, check_in, shown_answer, shown_vector};
