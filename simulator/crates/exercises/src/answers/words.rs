//! Takes the labels, brackets and separators off the words of a line.

use super::lexicon::{Lexicon, is_integer};

const OPENING: [char; 3] = ['(', '[', '{'];
pub const CLOSING: [char; 3] = [')', ']', '}'];
/// A line whose words end so names its problem, as in `Permutations of [1, 2, 3]`.
const HEADING_ENDS: [&str; 7] = ["of", "from", "for", "de", "din", "lui", "pentru"];

/// Whether the numbers in a line are what its problem is about, and no answer.
pub fn is_heading(line: &str) -> bool {
    let before = line
        .split(|sign: char| sign.is_ascii_digit() || OPENING.contains(&sign))
        .next();
    let last = before.and_then(|before| before.split_whitespace().next_back());
    last.is_some_and(|last| HEADING_ENDS.contains(&last))
        && !line.contains(':')
        && line.contains(char::is_numeric)
}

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

/// Takes `Solution 2:`, `1)`, `1.`, `#1` or the prompt `n=` off the front, and a total off a sum.
pub fn unlabelled<'a>(lexicon: &Lexicon, text: &'a str) -> (&'a str, &'a str) {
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
    if let Some((left, right)) = text
        .split_once('=')
        .filter(|(_, right)| lexicon.is_numeric && !right.contains('='))
    {
        let name = left.trim();
        if name.len() == 1 && name.contains(char::is_alphabetic) {
            let (number, rest) = unlabelled(lexicon, right);
            return (if number.is_empty() { name } else { number }, rest);
        } else if left.contains('+') && is_integer(right.trim()) {
            return unlabelled(lexicon, left);
        }
    }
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
pub fn words<'a>(lexicon: &Lexicon, text: &'a str) -> Vec<&'a str> {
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
    words.filter(|word| !word.is_empty()).collect()
}
