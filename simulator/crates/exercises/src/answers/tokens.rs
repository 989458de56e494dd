//! Takes a line apart into its values and its other words.

use std::ops::RangeInclusive;

use super::times::length_of_time;

/// What stands before a value.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Gap {
    /// Nothing, as within `(())`.
    None,
    /// What goes between the values of one run, such as a space or a comma.
    Separator,
    /// A bracket, a colon or a word, which begins another run.
    Break,
}

/// A value, or something that has the look of one. An empty pair of brackets has no text.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub text: &'a str,
    pub gap: Gap,
}

/// A line, taken apart.
#[derive(Clone)]
pub struct Tokens<'a> {
    pub text: &'a str,
    pub values: Vec<Value<'a>>,
    /// Each with the number of values before it.
    pub words: Vec<(usize, &'a str)>,
}

/// Tells values from other words. Every integer is a value, whether the problem has it or not.
pub struct Vocabulary {
    /// The values that are no integers, from the longest.
    known: Vec<String>,
    /// The span of the values that are one letter, which may be written together.
    letters: Option<RangeInclusive<char>>,
    /// Whether the problem's own values are all integers, so that any letters are just labels.
    pub is_numeric: bool,
    longest: usize,
}

impl Vocabulary {
    /// For solutions of up to `longest` values.
    pub fn new<'a>(
        spellings: impl Iterator<Item = &'a str>,
        is_numeric: bool,
        longest: usize,
    ) -> Self {
        let mut known = Vec::from_iter(spellings.filter(|it| !is_integer(it)).map(String::from));
        known.sort_by(|one, other| other.len().cmp(&one.len()).then(one.cmp(other)));
        known.dedup();
        let letters = known.iter().filter_map(|word| word.parse::<char>().ok());
        let letters = letters.filter(|letter| letter.is_alphabetic() && !is_numeric);
        Self {
            letters: letters
                .clone()
                .min()
                .zip(letters.max())
                .map(|(first, last)| first..=last),
            known,
            is_numeric,
            longest,
        }
    }

    fn has(&self, word: &str) -> bool {
        self.known.iter().any(|known| is_same_word(known, word))
    }

    /// How many of a word's letters are no values, unless it is too long for values written together.
    pub fn strange_letters(&self, word: &str) -> Option<usize> {
        let is_value = |letter: char| match &self.letters {
            Some(letters) if letters.contains(&letter) => true,
            _ => letter.is_ascii_digit() || self.has(letter.encode_utf8(&mut [0; 4])),
        };
        let strange = word.chars().filter(|&letter| !is_value(letter)).count();
        (self.is_numeric || word.chars().count() <= self.longest + 1).then_some(strange)
    }

    pub fn tokens<'a>(&self, text: &'a str) -> Tokens<'a> {
        let mut tokens = Tokens {
            text,
            values: Vec::with_capacity(text.len().min(2 * self.longest)),
            words: Vec::new(),
        };
        let mut gap = Gap::Break;
        let mut at = 0;
        while let Some(first) = text[at..].chars().next() {
            let (before, rest) = text.split_at(at);
            let (length, kind) = self.next_token(before, first, rest);
            let token = &rest[..length];
            at += length;
            gap = match kind {
                Kind::Value | Kind::Empty => {
                    let is_empty = matches!(kind, Kind::Empty);
                    tokens.values.push(Value {
                        text: if is_empty { &token[..0] } else { token },
                        gap: if is_empty { Gap::Break } else { gap },
                    });
                    Gap::None
                }
                Kind::Word => {
                    tokens.words.push((tokens.values.len(), token));
                    Gap::Break
                }
                Kind::Gap(wider) if wider > gap => wider,
                Kind::Gap(_) => gap,
            };
        }
        if tokens.is_numbered_heading(self.longest) {
            tokens.words.push((0, "#"));
        }
        tokens
    }

    /// The length and the kind of the token that `rest` begins with.
    fn next_token(&self, before: &str, first: char, rest: &str) -> (usize, Kind) {
        let follows_number = before.ends_with(|sign: char| sign.is_ascii_digit());
        let digits_from =
            |start: usize| rest[start..].bytes().take_while(u8::is_ascii_digit).count();
        // Those of `1)` and `solution(s)` are no values, even where brackets are.
        let is_around_word = match first {
            '(' => rest[1..].starts_with(char::is_alphanumeric),
            ')' => before.ends_with(char::is_alphanumeric),
            _ => false,
        };
        if first != ' ' && !is_around_word {
            let is_whole = |word: &&String| {
                rest.strip_prefix(word.as_str()).is_some_and(|after| {
                    !(word.ends_with(char::is_alphanumeric)
                        && after.starts_with(char::is_alphanumeric))
                })
            };
            if let Some(word) = self.known.iter().find(is_whole) {
                return (word.len(), Kind::Value);
            }
        }
        // The knapsack problem's name.
        let name = rest.strip_prefix("0/1").or(rest.strip_prefix("0-1"));
        if name.is_some_and(|after| after.trim_start().starts_with(char::is_alphabetic)) {
            return ("0/1".len(), Kind::Word);
        }
        if first.is_ascii_digit() {
            return match length_of_time(rest) {
                Some(length) => (length, Kind::Word),
                None => (digits_from(0), Kind::Value),
            };
        }
        if first == '-'
            && !before.ends_with(|sign: char| sign.is_alphanumeric() || sign == '-')
            && digits_from(1) > 0
        {
            return (1 + digits_from(1), Kind::Value);
        }
        if first.is_alphabetic() {
            let word = rest
                .split(|sign: char| {
                    !sign.is_alphabetic() || is_unspaced(sign) != is_unspaced(first)
                })
                .next()
                .unwrap_or(rest);
            let kind = match word {
                "st" | "nd" | "rd" | "th" if follows_number => Kind::Gap(Gap::Break),
                _ if self.has(word) || self.strange_letters(word) == Some(0) => Kind::Value,
                _ => Kind::Word,
            };
            return (word.len(), kind);
        }
        if let Some(empty) = ["[]", "{}", "()", "{ }", "[ ]"]
            .iter()
            .find(|it| rest.starts_with(**it))
        {
            return (empty.len(), Kind::Empty);
        }
        // An arrow joins the steps of a way, or else leads from a label or to a score.
        let is_list = |side: Option<&str>| side.is_some_and(|it| it.trim().contains([' ', ',']));
        let is_beside_list = |after: &str| {
            is_list(before.rsplit(['>', ':', '=', '：']).next()) || is_list(after.split('-').next())
        };
        let is_break = "()[]{}:=|;：".contains(first)
            || rest.starts_with(". ")
            || rest.strip_prefix(" -> ").is_some_and(is_beside_list);
        (
            first.len_utf8(),
            Kind::Gap(if is_break { Gap::Break } else { Gap::Separator }),
        )
    }
}

enum Kind {
    Value,
    Empty,
    Word,
    Gap(Gap),
}

impl<'a> Tokens<'a> {
    /// As `3:`, `#3` and `--- 3 ---` are. A number with a digit for each position is a vector.
    fn is_numbered_heading(&self, longest: usize) -> bool {
        let text = self.text.trim();
        matches!(self.values[..], [only] if is_integer(only.text) && (only.text.len() != longest || longest < 3))
            && self.words.is_empty()
            && (text.ends_with([':', '.', '-', '=', '*'])
                || text.starts_with('#')
                || text.ends_with(')') && !text.contains('('))
    }

    /// Its words in lower case, each once and in order: all that the lines of one statement share.
    pub fn pattern(&self) -> Vec<String> {
        // One time is as good as another.
        let plain = |word: &str| match word.starts_with(|sign: char| sign.is_ascii_digit()) {
            true => "0".into(),
            false => word.to_lowercase(),
        };
        let mut pattern = Vec::from_iter(self.words.iter().map(|(_, word)| plain(word)));
        pattern.sort_unstable();
        pattern.dedup();
        pattern
    }

    /// The number, if the line has nothing else.
    pub fn lone_number(&self) -> Option<i64> {
        self.text.trim().parse().ok()
    }

    /// Where one of its values begins, in bytes.
    fn start_of(&self, value: &Value) -> usize {
        value.text.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The text before and after one of its values, which is not empty.
    pub fn around(&self, value: Value) -> (&'a str, &'a str) {
        let start = self.start_of(&value);
        (&self.text[..start], &self.text[start + value.text.len()..])
    }

    /// What stands between the value that has this index and the one before, without spaces around.
    pub fn text_before(&self, index: usize) -> &'a str {
        let from = self.values[..index.min(self.values.len())].last();
        let from = from.map_or(0, |it| self.start_of(it) + it.text.len());
        let to = self
            .values
            .get(index)
            .map_or(self.text.len(), |it| self.start_of(it));
        self.text[from..to].trim()
    }

    /// How many values its label has, which ends at the last colon or equals sign.
    pub fn values_in_label(&self) -> usize {
        let ends_label = |&index: &usize| self.text_before(index).contains([':', '=', '：']);
        (0..self.values.len()).rfind(ends_label).unwrap_or(0)
    }

    /// As `Path: [0]` does, however short the list.
    pub fn ends_in_list(&self) -> bool {
        !self.words.is_empty() && self.text.trim_end().ends_with([']', '}'])
    }

    pub fn runs(&self) -> impl Iterator<Item = &[Value<'a>]> {
        split_at_gaps(&self.values, Gap::Break)
    }
}

/// The parts between the gaps that are at least as wide as `least`.
pub fn split_at_gaps<'v, 'a>(
    values: &'v [Value<'a>],
    least: Gap,
) -> impl Iterator<Item = &'v [Value<'a>]> {
    values.chunk_by(move |_, next| next.gap < least)
}

/// Without the empty pairs of brackets.
pub fn texts<'a>(values: &[Value<'a>]) -> Vec<&'a str> {
    let mut texts = Vec::from_iter(values.iter().map(|value| value.text));
    texts.retain(|text| !text.is_empty());
    texts
}

pub fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a letter is of a script that puts no spaces between words: Thai and Lao, kana, or Chinese.
pub fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{E00}'..='\u{EFF}' | '\u{3040}'..='\u{9FFF}')
}

/// In either letter case.
pub fn is_same_word(one: &str, other: &str) -> bool {
    let lower = |word| str::chars(word).flat_map(char::to_lowercase);
    one.eq_ignore_ascii_case(other) || !one.is_ascii() && lower(one).eq(lower(other))
}
