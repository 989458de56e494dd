//! What marking has found, in numbers and in words.

use backtrail_problems::Vector;
use backtrail_words::{Message, msg};

/// Of each kind of fault, so many are named.
pub const MOST_LISTED: usize = 10;

/// The verdict on a whole output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every solution once, in order, and nothing unexplained.
    Right,
    /// The answers are right, in another order than that of the search.
    Order,
    /// An answer is wrong, repeated or missing, or a stated total or score is false.
    Wrong,
    /// Nothing could be read, or the search was given up.
    Undecided,
}

impl Outcome {
    /// Its name in a table.
    pub fn id(self) -> &'static str {
        ["right", "order", "wrong", "undecided"][self as usize]
    }

    /// What it is called.
    pub fn name(self) -> Message {
        match self {
            Self::Right => msg!("mark-right"),
            Self::Order => msg!("mark-order"),
            Self::Wrong => msg!("mark-wrong"),
            Self::Undecided => msg!("mark-undecided"),
        }
    }
}

/// What a line of the output is. If it has several answers, the worst counts, which is the last here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum LineMark {
    /// It is passed over.
    #[default]
    NoAnswer,
    /// A solution, or a true total or score.
    Right,
    /// A solution that the search finds later.
    Early,
    /// A solution beyond the first few that were asked for.
    Extra,
    /// A solution that was given before.
    Repeated,
    /// No solution, or a false total or score.
    Wrong,
}

impl LineMark {
    /// A word or two for it.
    pub fn name(self) -> Message {
        match self {
            Self::NoAnswer => msg!("line-no-answer"),
            Self::Right => msg!("line-right"),
            Self::Early => msg!("line-early"),
            Self::Extra => msg!("line-extra"),
            Self::Repeated => msg!("line-repeated"),
            Self::Wrong => msg!("line-wrong"),
        }
    }
}

/// A mistake that gives exactly this output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// Its name in a table.
    pub name: &'static str,
    /// A question about the program.
    pub words: Message,
}

/// How often something happened, and the first places.
#[derive(Default)]
pub struct Cases {
    pub count: u64,
    first: Vec<Message>,
}

impl Cases {
    /// One line may hold a whole list of answers, and is named once.
    pub(super) fn add(&mut self, line: impl FnOnce() -> Message) {
        let has_room = self.first.len() < MOST_LISTED;
        self.add_each(line);
        if has_room {
            self.first.dedup();
        }
    }

    pub(super) fn add_each(&mut self, case: impl FnOnce() -> Message) {
        self.count += 1;
        if self.first.len() < MOST_LISTED {
            self.first.push(case());
        }
    }

    fn listed(&self, between: &'static str) -> Option<Message> {
        let more = (self.first.len() == MOST_LISTED && self.count > MOST_LISTED as u64)
            .then(|| "…".into());
        (!self.first.is_empty())
            .then(|| Message::join(self.first.iter().cloned().chain(more), between))
    }
}

/// The result for one program. Each answer is right, wrong, repeated or extra.
#[derive(Default)]
pub struct Marks {
    /// The different solutions that were asked for, in whatever order.
    pub right: u64,
    /// Answers that are no solution.
    pub wrong: Cases,
    /// Solutions that were given before.
    pub repeated: Cases,
    /// Solutions that the search finds after the next that was printed.
    pub misplaced: Cases,
    /// Solutions beyond the first few that were asked for.
    pub extra: Cases,
    /// Solutions that were asked for, and are not there.
    pub missing: Cases,
    /// The sentence on the first wrong answer, and its choices if they could be read.
    pub first_wrong: Option<(Message, Option<Vector>)>,
    /// Each mistake that gives exactly this output.
    pub causes: Vec<Cause>,
    /// The first step that differs, in the search with the first of those mistakes.
    pub parting: Option<u64>,
    pub(super) first: Option<u64>,
    /// Whether the values within an answer are in another order, and that counts.
    pub(super) has_unsorted_values: bool,
    /// The score, if the best solution or its score alone is the whole answer.
    pub(super) best_alone: Option<i64>,
    /// A sentence on each total or score that is false.
    pub(super) false_claims: Vec<Message>,
    /// A sentence on each line that could mean two things, of which one is a fault.
    pub(super) questions: Vec<Message>,
    /// What is certain of how the answers repeat.
    pub(super) repetition: Option<Message>,
    /// Says at which size the causes differ.
    pub(super) telling_size: Option<Message>,
    /// Why there is no verdict, unless a fault is certain.
    pub(super) doubt: Option<Message>,
    pub(super) remarks: Vec<Message>,
    /// By the index of the line.
    lines: Vec<LineMark>,
}

impl Marks {
    /// How many answers there were.
    pub fn answers(&self) -> u64 {
        self.right + self.wrong.count + self.repeated.count + self.extra.count
    }

    /// The verdict.
    pub fn outcome(&self) -> Outcome {
        let has_fault = self.wrong.count + self.repeated.count > 0 || !self.false_claims.is_empty();
        if has_fault {
            Outcome::Wrong
        } else if self.doubt.is_some() {
            Outcome::Undecided
        // Other solutions in the place of the first few are the first in another order.
        } else if self.missing.count != self.extra.count {
            Outcome::Wrong
        } else if !self.questions.is_empty() {
            Outcome::Undecided
        } else if self.missing.count + self.misplaced.count > 0 || self.has_unsorted_values {
            Outcome::Order
        } else {
            Outcome::Right
        }
    }

    /// The mark of a line, counted from 1.
    pub fn line(&self, number: usize) -> LineMark {
        self.lines.get(number - 1).copied().unwrap_or_default()
    }

    pub(super) fn mark_lines(&mut self, first: usize, last: usize, mark: LineMark) {
        self.lines
            .resize(self.lines.len().max(last), LineMark::NoAnswer);
        self.lines[first - 1..last]
            .iter_mut()
            .for_each(|it| *it = mark.max(*it));
    }

    /// Such as "7 answers: 2 right, 5 wrong, 0 missing."
    pub fn summary(&self) -> Message {
        if let Some(score) = self.best_alone {
            return msg!("mark-best-alone", score = score.to_string());
        } else if self.answers() == 0 && self.outcome() == Outcome::Undecided {
            return match self.questions.is_empty() {
                true => msg!("answer-none"),
                false => msg!("mark-unclear"),
            };
        } else if self.answers() + self.missing.count == 0 && !self.false_claims.is_empty() {
            return msg!("mark-false-number");
        }
        // In another order, the first few solutions are others, and none is missing.
        let others = match self.outcome() {
            Outcome::Order => self.extra.count,
            Outcome::Right | Outcome::Wrong | Outcome::Undecided => 0,
        };
        let right = self.right + others;
        let wrong = self.wrong.count;
        let missing = self.missing.count.saturating_sub(others);
        let [repeated, misplaced, extra] = [
            self.repeated.count,
            self.misplaced.count,
            self.extra.count - others,
        ]
        .map(|count| Some(count).filter(|&count| count > 0));
        let counts = [
            Some(msg!("mark-counts", right, wrong, missing)),
            repeated.map(|count| msg!("mark-repeated", count)),
            misplaced.map(|count| msg!("mark-misplaced", count)),
            extra.map(|count| msg!("mark-extra", count)),
        ];
        msg!(
            "mark-summary",
            answers = self.answers(),
            counts = Message::join(counts, ", ")
        )
    }

    /// What the verdict rests on, besides the first wrong answer: a sentence each.
    pub fn findings(&self) -> Vec<Message> {
        if self.outcome() == Outcome::Order {
            return vec![msg!("mark-no-mistake")];
        }
        self.repetition
            .iter()
            .chain(&self.false_claims)
            .chain(&self.questions)
            .chain(&self.doubt)
            .cloned()
            .collect()
    }

    /// A question for each cause, and what the output can tell of them.
    pub fn diagnosis(&self) -> Vec<Message> {
        let ending = match self.causes.len() {
            0 => None,
            1 => Some(msg!("mark-cause")),
            _ => Some(msg!("mark-causes").then(self.telling_size.clone())),
        };
        self.causes
            .iter()
            .map(|cause| cause.words.clone())
            .chain(ending)
            .collect()
    }

    /// Which answers have each kind of fault, a sentence each.
    pub fn faults(&self) -> Vec<Message> {
        let lines = |cases: &Cases| cases.listed(", ");
        let is_wrong = self.outcome() == Outcome::Wrong;
        let sentences = [
            (lines(&self.wrong).filter(|_| self.wrong.count > 1))
                .map(|lines| msg!("mark-wrong-lines", lines)),
            (self.missing.listed("; ").filter(|_| is_wrong))
                .map(|solutions| msg!("mark-missing", solutions)),
            lines(&self.repeated).map(|lines| msg!("mark-repeated-lines", lines)),
            lines(&self.misplaced).map(|lines| msg!("mark-misplaced-lines", lines)),
            (lines(&self.extra).zip(self.first))
                .map(|(lines, first)| msg!("mark-extra-lines", first, lines)),
        ];
        sentences.into_iter().flatten().collect()
    }

    /// What must be said of how the output was read. It may be nothing.
    pub fn remarks(&self) -> &[Message] {
        &self.remarks
    }
}
