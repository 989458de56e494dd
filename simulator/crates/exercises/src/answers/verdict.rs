//! Says whether an answer is a solution.

use backtrail_core::search::Event;
use backtrail_problems::narration::clash_in_words;
use backtrail_problems::{
    BoardState, Mark, Notation, Plan, Rules, UsualForm, Vector, first_clash, is_solution, solves,
};
use backtrail_words::{Message, msg};

use super::context::Answer;
use super::reader::Reader;

/// What an answer is, with the sentence that says so.
#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is whole, and has no conflict.
    Solution(Message),
    /// It is sound as far as it goes.
    Incomplete(Message),
    /// It has a conflict, or is no vector of this problem.
    Wrong(Message),
}

impl Verdict {
    /// On the choices `x`.
    pub fn of(notation: Notation, rules: &dyn Rules, x: &Vector) -> Self {
        let given = x.length();
        let needed = rules.shortest();
        match first_clash(rules, x) {
            Some((level, clash)) => Self::Wrong(msg!(
                "check-clash",
                x = notation.written(rules, x),
                reason = clash_in_words(notation, rules, x, level, clash)
            )),
            None if given < needed => Self::Incomplete(msg!("check-too-short", given, needed)),
            None if !is_solution(rules, x) => Self::Incomplete(msg!("check-goal-missed")),
            None => Self::Solution(msg!("check-solution", x = notation.written(rules, x))),
        }
    }

    /// On an answer. If the sentence would not quote it, it can name its line.
    pub fn of_answer(
        notation: Notation,
        rules: &dyn Rules,
        answer: Answer,
        names_line: bool,
    ) -> Self {
        let line = answer.line;
        let placed = |words: Message| {
            if names_line {
                msg!("answer-at-line", line, words)
            } else {
                words
            }
        };
        let judge = |x: Vector| match as_searched(rules, x) {
            same if same == x => Self::of(notation, rules, &x),
            sorted => {
                let [x, sorted] = [x, sorted].map(|it| notation.written(rules, &it));
                Self::Solution(msg!("check-reordered", x, sorted))
            }
        };
        match answer.x.map(judge) {
            Ok(Self::Incomplete(words)) => Self::Incomplete(placed(words)),
            Ok(verdict) => verdict,
            Err(words) => Self::Wrong(placed(words)),
        }
    }

    /// Its sentence.
    pub fn words(&self) -> &Message {
        let (Self::Solution(words) | Self::Incomplete(words) | Self::Wrong(words)) = self;
        words
    }
}

/// The verdict on each answer in a short `text`. There is at least one.
pub fn check(plan: &Plan, text: &str) -> Vec<Verdict> {
    check_in(Notation::Values, plan, text)
}

/// The same, with the sentences in this `notation`.
pub fn check_in(notation: Notation, plan: &Plan, text: &str) -> Vec<Verdict> {
    let names_line = text.trim().contains(['\n', '\r']);
    let verdict = |answer| Verdict::of_answer(notation, plan.rules(), answer, names_line);
    match Vec::from_iter(Reader::typed(plan, text).map(verdict)) {
        none if none.is_empty() => vec![Verdict::Incomplete(msg!("answer-none"))],
        verdicts => verdicts,
    }
}

/// The first answer in `text`, as [`shown_vector`] shows it.
pub fn shown_answer(plan: &Plan, text: &str) -> BoardState {
    let x = Reader::typed(plan, text)
        .next()
        .and_then(|answer| answer.x.ok());
    shown_vector(
        plan.rules(),
        &x.unwrap_or(Vector::empty(plan.rules().levels())),
    )
}

/// As far as it can be shown: up to and including its first conflict.
pub fn shown_vector(rules: &dyn Rules, x: &Vector) -> BoardState {
    match first_clash(rules, x) {
        Some((level, clash)) => BoardState {
            mark: Some(Mark {
                level,
                event: Event::Conflict,
                clash: Some(clash),
            }),
            ..BoardState::of(Vector::beginning(x.up_to(level), rules.levels()))
        },
        None => BoardState {
            is_solved: is_solution(rules, x),
            ..BoardState::of(*x)
        },
    }
}

/// The solution that `x` stands for, in a problem where order does not matter. Otherwise it is `x`.
pub(super) fn as_searched(rules: &dyn Rules, x: Vector) -> Vector {
    let mut choices = x.up_to(x.length()).to_vec();
    choices.sort_unstable();
    let sorted = Vector::beginning(&choices, rules.levels());
    let is_unordered = rules
        .usual_forms()
        .iter()
        .any(|it| matches!(it, UsualForm::Unordered));
    let is_one = is_unordered && solves(rules, &sorted);
    if is_one { sorted } else { x }
}
