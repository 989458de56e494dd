//! Decides which words of a line are a vector, or nearly one.

use super::lexicon::{Lexicon, is_integer};
use super::words::{unlabelled, words};

/// Where an answer would stand in its text.
#[derive(Clone, Copy)]
pub struct Place {
    /// Counted from 1.
    pub number: usize,
    /// Whether the text has several lines, and so may number them.
    pub is_in_a_list: bool,
}

/// The values of each answer in `text`. It has several if each word is one, as in `123 132`.
pub fn attempts<'a>(lexicon: &Lexicon, text: &'a str, place: Place) -> Vec<Vec<&'a str>> {
    let all = words(lexicon, unlabelled(lexicon, text).1);
    let is_whole =
        |word: &&str| is_run_together(lexicon, word) && word.chars().count() >= lexicon.shortest;
    match all.len() > 1 && all.iter().all(is_whole) {
        true => all.into_iter().map(signs_of).collect(),
        false => attempt(lexicon, text, place).into_iter().collect(),
    }
}

/// The values of pairs such as `(1, 2) (2, 4)`, if the `groups` give each position in turn.
pub fn paired<'a>(lexicon: &Lexicon, groups: &[&'a str]) -> Option<Vec<&'a str>> {
    let value = |(position, group): (usize, &&'a str)| match words(lexicon, group)[..] {
        [given, value] if given == position.to_string() => Some(value),
        _ => None,
    };
    let is_whole = [lexicon.shortest, lexicon.longest()] == [groups.len(); 2] && groups.len() > 2;
    let first = usize::from(!lexicon.counts_from_zero);
    is_whole.then(|| (first..).zip(groups).map(value).collect())?
}

/// The words that are meant as values, if `text` is an answer or nearly one.
fn attempt<'a>(
    lexicon: &Lexicon,
    text: &'a str,
    Place {
        number,
        is_in_a_list,
    }: Place,
) -> Option<Vec<&'a str>> {
    let (label, rest) = unlabelled(lexicon, text);
    let all = words(lexicon, rest);
    let (longest, is_fixed) = (lexicon.longest(), lexicon.shortest == lexicon.longest());
    let is_prose = |word: &&&str| {
        !(lexicon.has(word)
            || word.contains(|sign: char| sign.is_ascii_digit())
            || is_run(lexicon, word))
    };
    let leading = all.iter().take_while(is_prose).count();
    let core = &all[leading..all.len() - all[leading..].iter().rev().take_while(is_prose).count()];

    let is_named = !label.is_empty() && !label.contains(|sign: char| sign.is_ascii_digit());
    // A program may end by printing how many solutions it has found.
    let is_tally =
        |word: &str| word == (number - 1).to_string() && (is_named || !lexicon.has(word));
    let mut values = match core {
        [word] if is_tally(word) && !(is_fixed && word.len() == longest && longest > 2) => {
            return None;
        }
        [word] if is_run_together(lexicon, word) => signs_of(word),
        [first, after @ ..] if **first == number.to_string() && (leading > 0 || is_in_a_list) => {
            // It is the answer's number if the rest is whole without it, or a word stands between.
            let between = after.iter().take_while(is_prose).count();
            match is_fixed && after.len() - between == longest || leading > 0 && between > 0 {
                true => {
                    return Some(after[between..].into())
                        .filter(|rest: &Vec<_>| rest.len() >= lexicon.shortest);
                }
                false => core.to_vec(),
            }
        }
        _ => core.to_vec(),
    };
    let known = values.iter().filter(|word| lexicon.has(word)).count();
    let is_like_one = |word: &&&str| lexicon.has(word) || lexicon.is_numeric && is_integer(word);
    let is_mostly_values =
        2 * values.iter().filter(is_like_one).count() > all.len() - core.len() + values.len();
    let has_the_shape = match values.len() {
        1 => lexicon.shortest == 1 && (known == 1 || !is_named) && !is_setting(label),
        length => length == longest || 2 * known >= length,
    };
    // Beside a short vector, a strange word may be a value that is misspelt.
    if values.len() < longest && values.len() == core.len() {
        values = all[if lexicon.is_numeric { leading } else { 0 }..].into();
    }
    (is_mostly_values && has_the_shape).then_some(values)
}

/// Every word after the label, for a text that is known to be one answer.
pub fn all_words<'a>(lexicon: &Lexicon, text: &'a str) -> Vec<&'a str> {
    match words(lexicon, unlabelled(lexicon, text).1)[..] {
        [word] if !lexicon.has(word) && is_run(lexicon, word) => signs_of(word),
        ref words => words.into(),
    }
}

/// Whether each of its signs is a value.
fn is_run(lexicon: &Lexicon, word: &str) -> bool {
    word.split_inclusive(|_| true).all(|sign| lexicon.has(sign))
}

/// As `2413` is. One with a wrong digit still counts if it has the right length.
fn is_run_together(lexicon: &Lexicon, word: &str) -> bool {
    let (length, longest) = (word.chars().count(), lexicon.longest());
    let is_long_enough = lexicon.shortest < longest || 2 * length > longest;
    let is_of_digits = lexicon.is_numeric && is_integer(word) && length == longest;
    !lexicon.has(word)
        && !lexicon.has("10")
        && (is_of_digits || is_long_enough && is_run(lexicon, word))
}

fn signs_of(word: &str) -> Vec<&str> {
    word.split_inclusive(|_| true).collect()
}

/// As in `n=3`, which a program prints before its answers.
fn is_setting(label: &str) -> bool {
    label.len() == 1 && label != "x" && label.contains(char::is_alphabetic)
}
