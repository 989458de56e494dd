//! Marks a pupil's answer.

use backtrail_core::search::Event;
use backtrail_words::{Fault, Message, msg};

use crate::board_state::{BoardState, Mark};
use crate::narration::clash_in_words;
use crate::notation::Notation;
use crate::options::number_in;
use crate::rules::{Rules, first_clash, is_solution};
use crate::search::Plan;
use crate::vector::Vector;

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

/// Marks each answer in `text`: vectors, or the pictures that the problem can be written as.
pub fn check(plan: &Plan, text: &str) -> Vec<Verdict> {
    check_in(Notation::Values, plan, text)
}

/// The same, with the verdicts in this `notation`. With labels, an answer may have either.
pub fn check_in(notation: Notation, plan: &Plan, text: &str) -> Vec<Verdict> {
    let rules = plan.rules();
    let text = &notation.to_values(rules, text);
    match rules
        .read_pictures(text)
        .unwrap_or_else(|| read_vectors(rules, text))
    {
        Ok(answers) => answers
            .iter()
            .map(|answer| mark(notation, rules, answer))
            .collect(),
        Err(fault) => {
            let words = msg!(
                "check-unreadable",
                fault = fault.0,
                meaning = notation.meaning(rules)
            );
            vec![Verdict::Wrong(words)]
        }
    }
}

/// The first answer in `text`, as far as it can be shown: up to and including its first conflict.
pub fn shown_answer(plan: &Plan, text: &str) -> BoardState {
    let rules = plan.rules();
    let text = &Notation::Labels.to_values(rules, text);
    let answers = rules
        .read_pictures(text)
        .unwrap_or_else(|| read_vectors(rules, text));
    let answer = answers
        .unwrap_or_default()
        .into_iter()
        .next()
        .unwrap_or_default();
    let fitting =
        |length: usize| Vector::beginning(&answer[..length.min(answer.len())], rules.levels());
    let whole = fitting(rules.levels().into());
    match first_clash(rules, &whole) {
        Some((level, clash)) => BoardState {
            mark: Some(Mark {
                level,
                event: Event::Conflict,
                clash: Some(clash),
            }),
            ..BoardState::of(fitting(level.into()))
        },
        None => BoardState {
            is_solved: answer.len() <= rules.levels().into() && is_solution(rules, &whole),
            ..BoardState::of(whole)
        },
    }
}

/// A line that is mostly numbers is an answer, unless all such lines together make just one. The
/// other lines are names and titles.
fn read_vectors(rules: &dyn Rules, text: &str) -> Result<Vec<Vec<u8>>, Fault> {
    let is_mostly_numbers = |words: &Vec<&str>| {
        2 * words
            .iter()
            .filter(|word| word.parse::<i64>().is_ok())
            .count()
            > words.len()
    };
    let lines = text.split(['\n', '\r']).map(|line| values(rules, line));
    let mut answers: Vec<_> = lines.filter(is_mostly_numbers).collect();
    if answers.is_empty() {
        answers = vec![values(rules, text)];
    } else if answers.iter().map(Vec::len).sum::<usize>() == rules.levels().into() {
        answers = vec![answers.concat()];
    }
    let choice = |(level, word): (u32, &str)| {
        number_in(&format!("x[{level}]"), word, &(1..=rules.choices()))
    };
    answers
        .into_iter()
        .map(|words| (1..).zip(words).map(choice).collect())
        .collect()
}

/// Takes `2 4 1 3`, `x = (2, 4, 1, 3).` and `x1=2, x2=4, …` alike, and `2413` where no choice has
/// two digits.
fn values<'a>(rules: &dyn Rules, line: &'a str) -> Vec<&'a str> {
    let is_between = |sign: char| sign.is_whitespace() || ",;".contains(sign);
    // What stands just before an equals sign is a name.
    let unnamed = line
        .split_inclusive('=')
        .map(|part| match part.strip_suffix('=') {
            Some(named) => named.trim_end().trim_end_matches(|sign| !is_between(sign)),
            None => part,
        });
    let words = unnamed.flat_map(|part| part.split(is_between));
    let words = words.map(|word| {
        word.trim_end_matches('.')
            .trim_matches(['(', ')', '[', ']', '{', '}', '"'])
    });
    match words.filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
        [word] if rules.choices() < 10 && word.bytes().all(|byte| byte.is_ascii_digit()) => {
            word.split_inclusive(|_| true).collect()
        }
        ref words => words.into(),
    }
}

fn mark(notation: Notation, rules: &dyn Rules, answer: &[u8]) -> Verdict {
    let (given, levels) = (answer.len(), rules.levels());
    if given > levels.into() {
        let title = rules.title();
        return Verdict::Wrong(msg!("check-too-long", given, title, needed = levels));
    }
    let x = Vector::beginning(answer, levels);
    match first_clash(rules, &x) {
        Some((level, clash)) => Verdict::Wrong(msg!(
            "check-clash",
            x = notation.written(rules, &x),
            reason = clash_in_words(notation, rules, &x, level, clash)
        )),
        None if given < rules.shortest().into() => {
            Verdict::Incomplete(msg!("check-too-short", given, needed = rules.shortest()))
        }
        None if !is_solution(rules, &x) => Verdict::Incomplete(msg!("check-goal-missed")),
        None => Verdict::Solution(msg!("check-solution", x = notation.written(rules, &x))),
    }
}
