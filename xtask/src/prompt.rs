//! Putting a question to the user.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

/// Whether someone is there to ask. Piped input may be a script for the simulator, and must not
/// be eaten as an answer.
pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Asks, and returns the line that was typed.
pub fn ask(question: impl Display) -> io::Result<String> {
    write!(io::stderr(), "{question} ")?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(answer)
}

/// Asks, and takes anything but a plain yes for a no.
pub fn confirm(question: impl Display) -> io::Result<bool> {
    ask(format_args!("{question} [y/N]")).map(|answer| is_yes(&answer))
}

pub fn is_yes(answer: &str) -> bool {
    matches!(&*answer.trim().to_lowercase(), "y" | "yes")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plain_yes_agrees() {
        for answer in ["y\n", "Y\r\n", " Yes \n"] {
            assert!(is_yes(answer), "{answer:?}");
        }
        for answer in ["", "\n", "n\n", "yikes\n"] {
            assert!(!is_yes(answer), "{answer:?}");
        }
    }
}
