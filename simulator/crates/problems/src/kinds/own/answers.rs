//! Reads answers that are written as a problem's values, and not as the numbers of its choices.

use std::collections::HashMap;

use backtrail_words::{Fault, Message, msg, quoted};

use crate::rules::Rules;

/// What people put around and between values. Any of them may be a value itself.
const PUNCTUATION: &str = ",;()[]{}\"'.";

/// A line that is mostly values is an answer. The other lines are names and titles.
pub fn read(rules: &dyn Rules, text: &str) -> Result<Vec<Vec<u8>>, Fault> {
    let choices_at = |level| {
        let choices = 1..=rules.choices_at(level);
        HashMap::from_iter(choices.map(|choice| (rules.value(level, choice), choice)))
    };
    let levels: Vec<HashMap<String, u8>> = (1..=rules.levels()).map(choices_at).collect();
    let is_value = |word: &str| levels.iter().any(|values| values.contains_key(word));
    let lines = text.split(['\n', '\r']).map(|line| words(line, &is_value));
    let is_answer = |words: &Vec<&str>| {
        let are_like_values = |word: &&&str| is_value(word) || word.parse::<i64>().is_ok();
        2 * words.iter().filter(are_like_values).count() > words.len()
    };
    let mut answers = Vec::from_iter(lines.filter(is_answer));
    if answers.is_empty() {
        answers = vec![words(text, &is_value)];
    }
    let choice = |(index, word): (usize, &str)| {
        // What lies beyond the last position only has to be counted.
        let Some(values) = levels.get(index) else {
            return Ok(1);
        };
        values.get(word).copied().ok_or_else(|| {
            let level = index as u8 + 1;
            let known = (1..=rules.choices_at(level)).map(|choice| rules.value(level, choice));
            let (option, known) = (format!("x[{level}]"), Message::join(known, ", "));
            Fault(msg!(
                "option-not-a-choice",
                option,
                known,
                value = quoted(word)
            ))
        })
    };
    let choices = |words: Vec<&str>| words.into_iter().enumerate().map(choice).collect();
    answers.into_iter().map(choices).collect()
}

/// Takes `a b c`, `Solution 2: (a, b, c).` and `abc` alike.
fn words<'a>(line: &'a str, is_value: &dyn Fn(&str) -> bool) -> Vec<&'a str> {
    let is_sign = |sign: char| !is_value(sign.encode_utf8(&mut [0; 4]));
    let pieces = |line: &'a str| {
        let pieces = line.split(|sign: char| sign.is_whitespace() || sign == ',');
        pieces.filter(|piece| !piece.is_empty())
    };
    if pieces(line).all(is_value) {
        return pieces(line).collect();
    }
    let unlabelled = line.rsplit(|sign| ":=".contains(sign) && is_sign(sign));
    let words = pieces({ unlabelled }.next().unwrap_or(line)).map(|word| match is_value(word) {
        true => word,
        false => word.trim_matches(|sign| PUNCTUATION.contains(sign) && is_sign(sign)),
    });
    match Vec::from_iter(words.filter(|word| !word.is_empty()))[..] {
        [word] if !is_value(word) && !word.contains(is_sign) => {
            word.split_inclusive(|_| true).collect()
        }
        ref words => words.into(),
    }
}
