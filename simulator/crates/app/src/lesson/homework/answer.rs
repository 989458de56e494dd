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
    TOO_LONG: "The answer has {} numbers, but there are only {} levels.", "Răspunsul are {} numere, dar nivelurile sunt doar {}.";
    UNREADABLE: "That cannot be read: {}.", "Nu se poate citi: {}.";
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

/// Marks each answer in `text`: a vector, or the pictures that the problem can be written as.
pub fn check(plan: &Plan, text: &str, language: Language) -> Vec<Verdict> {
    let subject = &*plan.subject;
    match subject
        .read_pictures(text)
        .unwrap_or_else(|| read_vector(subject, text).map(|vector| vec![vector]))
    {
        Ok(answers) => answers
            .iter()
            .map(|answer| mark(subject, answer, language))
            .collect(),
        Err(fault) => vec![Verdict::Wrong(
            language.fill(UNREADABLE, &[&fault.in_words(language)]),
        )],
    }
}

/// Takes `2 4 1 3` and `x = (2, 4, 1, 3)` alike, and `2413` where no choice has two digits.
fn read_vector(subject: &dyn Subject, text: &str) -> Result<Vec<u8>, Fault> {
    let text = text.split_once('=').map_or(text, |(_, vector)| vector);
    let words = text
        .split(|sign: char| sign.is_whitespace() || ",;()[]{}\"".contains(sign))
        .filter(|word| !word.is_empty());
    let mut words: Vec<&str> = words.collect();
    if let [word] = words[..]
        && subject.choices() < 10
        && word.bytes().all(|byte| byte.is_ascii_digit())
    {
        words = word.split_inclusive(|_| true).collect();
    }
    (1..)
        .zip(words)
        .map(|(level, word): (u32, _)| {
            number_in(&format!("x[{level}]"), word, &(1..=subject.choices()))
        })
        .collect()
}

fn mark(subject: &dyn Subject, answer: &[u8], language: Language) -> Verdict {
    let (given, levels) = (answer.len(), subject.levels());
    if given > levels.into() {
        return Verdict::Wrong(language.fill(TOO_LONG, &[&given, &levels]));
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
