//! The four ways to search.

use backtrail_words::{Message, msg};

use crate::rules::Rules;

/// Each knows what the one before it does, and one thing more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strategy {
    /// Tests only whole vectors.
    BruteForce,
    /// Tests each choice.
    Backtracking,
    /// Also tests that every unfilled level keeps a safe choice.
    ForwardChecking,
    /// Also goes on with the level that has the fewest.
    FewestFirst,
}

impl Strategy {
    /// From the one that knows least.
    pub const ALL: [Self; 4] = [
        Self::BruteForce,
        Self::Backtracking,
        Self::ForwardChecking,
        Self::FewestFirst,
    ];

    /// Its name in a command and in an address.
    pub fn id(self) -> &'static str {
        match self {
            Self::BruteForce => "brute-force",
            Self::Backtracking => "backtracking",
            Self::ForwardChecking => "forward-checking",
            Self::FewestFirst => "fewest-first",
        }
    }

    /// What it is called.
    pub fn name(self) -> Message {
        match self {
            Self::BruteForce => msg!("strategy-brute-force"),
            Self::Backtracking => msg!("strategy-backtracking"),
            Self::ForwardChecking => msg!("strategy-forward-checking"),
            Self::FewestFirst => msg!("strategy-fewest-first"),
        }
    }

    /// What it does that the one before it does not.
    pub fn about(self) -> Message {
        match self {
            Self::BruteForce => msg!("strategy-brute-force-about"),
            Self::Backtracking => msg!("strategy-backtracking-about"),
            Self::ForwardChecking => msg!("strategy-forward-checking-about"),
            Self::FewestFirst => msg!("strategy-fewest-first-about"),
        }
    }

    /// All that it does, with what it takes over from the simpler ones.
    pub fn whole_rule(self) -> Message {
        let parts = Self::ALL
            .into_iter()
            .filter(|&other| other == self || (Self::Backtracking..self).contains(&other));
        Message::join(parts.map(Self::about), " ")
    }

    pub(crate) fn looks_ahead(self) -> bool {
        self >= Self::ForwardChecking
    }

    /// Looking ahead needs levels that can be filled in any order.
    pub fn suits(self, rules: &dyn Rules) -> bool {
        !self.looks_ahead() || rules.takes_any_order()
    }
}
