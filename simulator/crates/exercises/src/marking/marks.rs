//! What marking has found, in numbers and in words.

use backtrail_problems::Vector;
use backtrail_words::{Message, msg};

/// Of each kind of fault, so many are named.
pub const MOST_LISTED: usize = 10;

/// How often something happened, and the first places.
#[derive(Default)]
pub struct Cases {
    pub count: u64,
    first: Vec<Message>,
}

impl Cases {
    pub(super) fn add(&mut self, place: impl FnOnce() -> Message) {
        self.count += 1;
        if self.first.len() < MOST_LISTED {
            let place = place();
            // One line may hold a whole list of answers.
            self.first
                .extend((self.first.last() != Some(&place)).then_some(place));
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
    pub causes: Vec<Message>,
    /// The first step that differs, in the search with the first of those mistakes.
    pub parting: Option<u64>,
    pub(super) first: Option<u64>,
    /// Why it is not known what is missing.
    pub(super) doubt: Option<Message>,
    pub(super) remarks: Vec<Message>,
}

impl Marks {
    /// How many answers there were.
    pub fn answers(&self) -> u64 {
        self.right + self.wrong.count + self.repeated.count + self.extra.count
    }

    /// Whether there is nothing to mend.
    pub fn is_right(&self) -> bool {
        let faults = [
            &self.wrong,
            &self.repeated,
            &self.misplaced,
            &self.extra,
            &self.missing,
        ];
        faults.iter().all(|cases| cases.count == 0) && self.doubt.is_none()
    }

    /// Such as "7 answers: 2 right, 5 wrong, 0 missing."
    pub fn summary(&self) -> Message {
        let (right, wrong, missing) = (self.right, self.wrong.count, self.missing.count);
        let [repeated, misplaced, extra] = [&self.repeated, &self.misplaced, &self.extra]
            .map(|it| Some(it.count).filter(|&count| count > 0));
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

    /// The likely causes, a sentence each.
    pub fn diagnosis(&self) -> Vec<Message> {
        let sentence = |(index, mistake): (usize, &Message)| match index {
            0 => msg!("mark-cause", mistake),
            _ => msg!("mark-other-cause", mistake),
        };
        self.causes.iter().enumerate().map(sentence).collect()
    }

    /// Which answers have each kind of fault, a sentence each.
    pub fn faults(&self) -> Vec<Message> {
        let lines = |cases: &Cases| cases.listed(", ");
        let sentences = [
            lines(&self.wrong)
                .filter(|_| self.wrong.count > 1)
                .map(|lines| msg!("mark-wrong-lines", lines)),
            self.missing
                .listed("; ")
                .map(|solutions| msg!("mark-missing", solutions)),
            lines(&self.repeated).map(|lines| msg!("mark-repeated-lines", lines)),
            lines(&self.misplaced).map(|lines| msg!("mark-misplaced-lines", lines)),
            (lines(&self.extra).zip(self.first))
                .map(|(lines, first)| msg!("mark-extra-lines", first, lines)),
        ];
        sentences.into_iter().flatten().collect()
    }

    /// What must be said of how the output was read and marked. It may be nothing.
    pub fn remarks(&self) -> Vec<Message> {
        self.doubt.iter().chain(&self.remarks).cloned().collect()
    }
}
