//! Marks a pupil's answer.

use crate::language::{Language, phrases};
use crate::lesson::narration::clash_in_words;
use crate::lesson::search::Plan;
use crate::lesson::subject::{Subject, first_clash};
use crate::lesson::vector::Vector;
use crate::options::{Fault, number_in};

phrases! {
    SOLUTION: "{} is a solution.", "{} este o soluție.";
    CLASH: "{} is not a solution. {}", "{} nu este o soluție. {}";
    TOO_SHORT: "No conflict so far, but the answer has {} of the {} numbers.", "Niciun conflict până acum, dar răspunsul are {} din cele {} numere.";
    TOO_LONG: "The answer has {} numbers, but “{}” needs {}.", "Răspunsul are {} numere, dar „{}” cere {}.";
    UNREADABLE: "That cannot be read: {}. {}", "Nu se poate citi: {}. {}";
}

/// What an answer is, with the sentence that says so.
#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is whole, and has no conflict.
    Solution(String),
    /// It is sound as far as it goes.
    Incomplete(String),
    /// It has a conflict, or is no vector of this problem.
    Wrong(String),
}

/// Marks each answer in `text`: vectors, or the pictures that the problem can be written as.
pub fn check(plan: &Plan, text: &str, language: Language) -> Vec<Verdict> {
    let subject = &*plan.subject;
    match subject
        .read_pictures(text)
        .unwrap_or_else(|| read_vectors(subject, text))
    {
        Ok(answers) => answers
            .iter()
            .map(|answer| mark(subject, answer, language))
            .collect(),
        Err(fault) => {
            let words = language.fill(
                UNREADABLE,
                &[&fault.in_words(language), &subject.meaning(language)],
            );
            vec![Verdict::Wrong(words)]
        }
    }
}

/// A line that is mostly numbers is an answer, unless all such lines together make just one. The
/// other lines are names and titles.
fn read_vectors(subject: &dyn Subject, text: &str) -> Result<Vec<Vec<u8>>, Fault> {
    let is_mostly_numbers = |words: &Vec<&str>| {
        2 * words
            .iter()
            .filter(|word| word.parse::<i64>().is_ok())
            .count()
            > words.len()
    };
    let lines = text.split(['\n', '\r']).map(|line| values(subject, line));
    let mut answers: Vec<_> = lines.filter(is_mostly_numbers).collect();
    if answers.is_empty() {
        answers = vec![values(subject, text)];
    } else if answers.iter().map(Vec::len).sum::<usize>() == subject.levels().into() {
        answers = vec![answers.concat()];
    }
    let choice = |(level, word): (u32, &str)| {
        number_in(&format!("x[{level}]"), word, &(1..=subject.choices()))
    };
    answers
        .into_iter()
        .map(|words| (1..).zip(words).map(choice).collect())
        .collect()
}

/// Takes `2 4 1 3`, `x = (2, 4, 1, 3).` and `x1=2, x2=4, …` alike, and `2413` where no choice has
/// two digits.
fn values<'a>(subject: &dyn Subject, line: &'a str) -> Vec<&'a str> {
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
        [word] if subject.choices() < 10 && word.bytes().all(|byte| byte.is_ascii_digit()) => {
            word.split_inclusive(|_| true).collect()
        }
        ref words => words.into(),
    }
}

fn mark(subject: &dyn Subject, answer: &[u8], language: Language) -> Verdict {
    let (given, levels) = (answer.len(), subject.levels());
    if given > levels.into() {
        return Verdict::Wrong(
            language.fill(TOO_LONG, &[&given, &subject.title(language), &levels]),
        );
    }
    let x = Vector::beginning(answer, levels);
    match first_clash(subject, &x) {
        Some((level, clash)) => Verdict::Wrong(language.fill(
            CLASH,
            &[&x, &clash_in_words(subject, &x, level, clash, language)],
        )),
        None if given < levels.into() => {
            Verdict::Incomplete(language.fill(TOO_SHORT, &[&given, &levels]))
        }
        None => Verdict::Solution(language.fill(SOLUTION, &[&x])),
    }
}
