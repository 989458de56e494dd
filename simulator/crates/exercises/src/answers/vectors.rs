//! Finds the values of a vector among the labels, brackets and separators around them.

use super::lexicon::{Lexicon, is_integer};

const OPENING: [char; 3] = ['(', '[', '{'];
pub const CLOSING: [char; 3] = [')', ']', '}'];
/// No answer has nearly so many words, and a line may have millions.
const MOST_WORDS: usize = 1000;

/// What is in each innermost pair of brackets. An index, as in `x[2] = 4`, is left out.
pub fn groups<'a>(lexicon: &Lexicon, line: &'a str) -> Vec<&'a str> {
    let is_among = |signs: [char; 3]| move |sign| signs.contains(&sign) && !lexicon.uses(sign);
    let inside = |(end, _): (usize, &str)| {
        let before = &line[..end];
        let start = before.rfind(|sign| is_among(OPENING)(sign) || is_among(CLOSING)(sign))?;
        let is_index = line[end + 1..].trim_start().starts_with('=');
        (before[start..].starts_with(OPENING) && !is_index).then(|| &before[start + 1..])
    };
    line.match_indices(is_among(CLOSING))
        .filter_map(inside)
        .collect()
}

/// The words that are meant as values, if `text` is an answer or nearly one.
/// It would be the file's answer of this `number`.
pub fn attempt<'a>(lexicon: &Lexicon, text: &'a str, number: usize) -> Option<Vec<&'a str>> {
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

    // A program may end by printing how many solutions it has found.
    let is_tally = |word: &str| {
        let is_named = !label.is_empty() && !label.contains(|sign: char| sign.is_ascii_digit());
        word == (number - 1).to_string() && (is_named || !lexicon.has(word))
    };
    let mut values = match core {
        [word] if is_tally(word) && !(is_fixed && word.len() == longest && longest > 2) => {
            return None;
        }
        [word] if is_run_together(lexicon, word) => signs_of(word),
        [first, values @ ..]
            if leading > 0
                && is_fixed
                && values.len() == longest
                && **first == number.to_string() =>
        {
            values.into()
        }
        _ => core.to_vec(),
    };
    let known = values.iter().filter(|word| lexicon.has(word)).count();
    let is_like_one = |word: &&&str| lexicon.has(word) || lexicon.is_numeric && is_integer(word);
    let is_mostly_values =
        2 * values.iter().filter(is_like_one).count() > all.len() - core.len() + values.len();
    let has_the_shape = match values.len() {
        1 => lexicon.shortest == 1 && known == 1,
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
    word.len() <= MOST_WORDS && word.split_inclusive(|_| true).all(|sign| lexicon.has(sign))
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

/// Takes `Solution 2:`, `1)`, `1.` or `#1` off the front.
fn unlabelled<'a>(lexicon: &Lexicon, text: &'a str) -> (&'a str, &'a str) {
    let text = text.trim();
    if let Some(parts) = text
        .rsplit_once(':')
        .filter(|_| !lexicon.uses(':') && !has_keys(text))
    {
        return parts;
    }
    let is_number = |first: &str| {
        let digits = first.trim_start_matches('#').trim_end_matches([')', '.']);
        digits != first && is_integer(digits) && !lexicon.has(first)
    };
    let parts = text.split_once(char::is_whitespace);
    parts
        .filter(|(first, _)| is_number(first))
        .unwrap_or(("", text))
}

/// As `{1: 2, 2: 4, 3: 1}` has.
fn has_keys(text: &str) -> bool {
    text.matches(':').nth(2).is_some()
}

/// Without the names, as in `x1=2, x[2] = 4`.
fn words<'a>(lexicon: &Lexicon, text: &'a str) -> Vec<&'a str> {
    let has_keys = has_keys(text);
    let ends_name = move |sign| (sign == '=' || sign == ':' && has_keys) && !lexicon.uses(sign);
    let unnamed = text
        .split_inclusive(ends_name)
        .map(|part| match part.strip_suffix(ends_name) {
            Some(named) => (named.trim_end())
                .trim_end_matches(|sign: char| !sign.is_whitespace() && !",;".contains(sign)),
            None => part,
        });
    let is_between = |sign: char| !(sign.is_alphanumeric() || lexicon.uses(sign) || sign == '-');
    // A hyphen is a minus before a number, and else it separates.
    let unhyphenated = |word: &'a str| {
        let is_whole = is_integer(word) || lexicon.has(word);
        word.split(move |sign| sign == '-' && !is_whole)
    };
    let words = unnamed
        .flat_map(|part| part.split(is_between))
        .flat_map(unhyphenated);
    words
        .filter(|word| !word.is_empty())
        .take(MOST_WORDS)
        .collect()
}
