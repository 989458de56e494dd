//! Takes a line apart into its values, its other words, and the gaps between the values.

use std::ops::RangeInclusive;

/// The text between two values.
#[derive(Clone, Copy)]
pub struct Gap<'a>(pub &'a str);

impl Gap<'_> {
    /// What a statement prints there each time: the signs, and a `w` for any words between them.
    pub fn signs(self) -> impl Iterator<Item = char> {
        let signs = self.0.chars().filter(|sign| !sign.is_whitespace());
        let mut previous = ' ';
        signs
            .map(|sign| if sign.is_alphanumeric() { 'w' } else { sign })
            .filter(move |&sign| std::mem::replace(&mut previous, sign) != 'w' || sign != 'w')
    }

    pub fn is(self, signs: &str) -> bool {
        self.signs().eq(signs.chars())
    }

    /// Whether it names what follows, as a word or a colon does.
    pub fn is_label(self) -> bool {
        self.0
            .contains(|sign: char| sign.is_alphabetic() || ":=：".contains(sign))
    }

    pub fn ends_run(self) -> bool {
        self.is_label()
            || self
                .0
                .contains(['(', ')', '[', ']', '{', '}', '|', ';', '.'])
    }
}

/// A value, or something that has the look of one. Between `[]` stands a value with no text.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub text: &'a str,
    pub before: Gap<'a>,
    pub after: Gap<'a>,
}

/// A line, taken apart.
#[derive(Clone)]
pub struct Tokens<'a> {
    pub text: &'a str,
    pub values: Vec<Value<'a>>,
    pub words: Vec<&'a str>,
}

/// Tells values from other words. Every integer is a value, whether the problem has it or not.
#[derive(Clone)]
pub struct Vocabulary {
    /// The values that are no integers, from the longest.
    known: Vec<String>,
    /// The span of the values that are one letter, which may be written together.
    letters: Option<RangeInclusive<char>>,
    /// Whether the problem's own values are all integers, so that any letters are just labels.
    pub is_numeric: bool,
}

impl Vocabulary {
    pub fn new<'a>(spellings: impl Iterator<Item = &'a str>, is_numeric: bool) -> Self {
        let mut known = Vec::from_iter(spellings.filter(|it| !is_integer(it)).map(String::from));
        known.sort_by(|one, other| other.len().cmp(&one.len()).then(one.cmp(other)));
        known.dedup();
        let letters = known.iter().filter_map(|word| word.parse::<char>().ok());
        let letters = letters.filter(|letter| letter.is_alphabetic() && !is_numeric);
        let span = letters.clone().min().zip(letters.max());
        Self {
            letters: span.map(|(first, last)| first..=last),
            known,
            is_numeric,
        }
    }

    /// The same, for which `word` is a value too.
    pub fn with(&self, word: &str) -> Self {
        let mut more = self.clone();
        more.known.insert(0, word.into());
        more
    }

    /// Whether a word is a value, or values written together.
    fn has(&self, word: &str) -> bool {
        let is_known = |word: &str| self.known.iter().any(|known| is_same_word(known, word));
        let is_value = |letter: char| {
            self.letters.iter().any(|span| span.contains(&letter))
                || is_known(letter.encode_utf8(&mut [0; 4]))
        };
        is_known(word) || word.chars().all(is_value)
    }

    pub fn tokens<'a>(&self, text: &'a str) -> Tokens<'a> {
        let mut spans: Vec<(usize, usize)> = Vec::new();
        let mut words = Vec::new();
        let mut at = 0;
        while let Some(first) = text[at..].chars().next() {
            let (before, rest) = text.split_at(at);
            let (length, kind) = self.next_token(before, first, rest);
            match (kind, spans.last_mut()) {
                // Signs such as those of `(())` are one word, which a spelling takes apart.
                (Kind::Spelt, Some((start, end)))
                    if *end == at && !is_integer(&text[*start..at]) =>
                {
                    *end += length;
                }
                (Kind::Spelt | Kind::Integer, _) => spans.push((at, at + length)),
                (Kind::EmptyList, _) => spans.push((at + 1, at + 1)),
                // The letters of `1st` and `2nd` change with the number.
                (Kind::Word, Some((_, end))) if *end == at && first.is_ascii() => words.push("0"),
                (Kind::Word, _) => words.push(&rest[..length]),
                (Kind::Sign, _) => {}
            }
            at += length;
        }
        let value = |(index, &(start, end)): (usize, &(usize, usize))| Value {
            text: &text[start..end],
            before: Gap(&text[spans[..index].last().map_or(0, |it| it.1)..start]),
            after: Gap(&text[end..spans.get(index + 1).map_or(text.len(), |it| it.0)]),
        };
        let values = spans.iter().enumerate().map(value).collect();
        Tokens {
            text,
            values,
            words,
        }
    }

    /// The length and the kind of the token that `rest` begins with.
    fn next_token(&self, before: &str, first: char, rest: &str) -> (usize, Kind) {
        let follows_word = before.ends_with(char::is_alphanumeric);
        // Those of `1)` and `solution(s)` are no values, even where brackets are.
        let is_around_word = match first {
            '(' => rest[1..].starts_with(char::is_alphanumeric),
            _ => first == ')' && follows_word,
        };
        let is_next = |word: &&String| {
            let joins = |after: &str| {
                word.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric)
            };
            rest.strip_prefix(word.as_str())
                .is_some_and(|after| !joins(after))
        };
        let minus = usize::from(first == '-' && !follows_word);
        if let Some(word) = self.known.iter().find(is_next).filter(|_| !is_around_word) {
            (word.len(), Kind::Spelt)
        } else if let digits @ 1.. = digits_at(&rest[minus..]) {
            length_of_compound(rest).map_or((minus + digits, Kind::Integer), |it| (it, Kind::Word))
        } else if first.is_alphabetic() {
            let ends =
                |sign: char| !sign.is_alphabetic() || is_unspaced(sign) != is_unspaced(first);
            let word = &rest[..rest.find(ends).unwrap_or(rest.len())];
            (
                word.len(),
                if self.has(word) {
                    Kind::Spelt
                } else {
                    Kind::Word
                },
            )
        } else if "[{(".contains(first) && rest[1..].trim_start().starts_with([']', '}', ')']) {
            (1, Kind::EmptyList)
        } else {
            (first.len_utf8(), Kind::Sign)
        }
    }
}

enum Kind {
    Integer,
    Spelt,
    EmptyList,
    Word,
    Sign,
}

fn digits_at(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The length of the digits and signs at the start of `text`, if together they are no values: a
/// duration such as `0.03`, a date, a time of day, or the `0/1` of a knapsack's name.
fn length_of_compound(text: &str) -> Option<usize> {
    let first = digits_at(text);
    let sign = text[first..]
        .chars()
        .next()
        .filter(|it| ".,/-:".contains(*it))?;
    let second = digits_at(&text[first + 1..]);
    let rest = &text[first + 1 + second..];
    let third = rest.strip_prefix(sign).map_or(0, digits_at);
    let unit = rest
        .trim_start()
        .split(|sign: char| !sign.is_alphabetic())
        .next()?;
    let is_duration =
        matches!(unit, "s" | "ms" | "e") || unit.starts_with("sec") || sign == '.' && second > 1;
    let is_name = matches!(&text[..first + 1 + second], "0/1" | "0-1") && !unit.is_empty();
    let is_date = matches!(
        (first, second, third, sign),
        (4, 1..=2, 1..=2, _) | (1..=2, 1..=2, 4, _) | (_, 2, 2, ':')
    );
    let rest = text
        .trim_start_matches(|it: char| it.is_ascii_digit() || it == sign || ".:-eT".contains(it));
    (second > 0 && is_duration || is_date || is_name).then_some(text.len() - rest.len())
}

impl<'a> Tokens<'a> {
    /// Its words in lower case, each once and in order: all that the lines of one statement share.
    pub fn pattern(&self) -> Vec<String> {
        let plain = |word: &&str| {
            word.to_lowercase()
                .replace(|sign: char| sign.is_ascii_digit(), "")
        };
        let mut pattern = Vec::from_iter(self.words.iter().map(plain));
        pattern.sort_unstable();
        pattern.dedup();
        pattern
    }

    /// The number, if the line has nothing else.
    pub fn lone_number(&self) -> Option<i64> {
        self.text.trim().parse().ok()
    }

    /// The values that have only such as a space or a comma between them.
    pub fn runs(&self) -> impl Iterator<Item = &[Value<'a>]> {
        self.values.chunk_by(|_, next| !next.before.ends_run())
    }
}

/// The number that a run is, unless it is a list such as `[3]` or `0101`.
pub fn as_number(run: &[Value]) -> Option<i64> {
    match run {
        [only] if !only.before.0.trim_end().ends_with(['[', '{']) => only
            .text
            .parse()
            .ok()
            .filter(|it: &i64| it.to_string() == only.text),
        _ => None,
    }
}

/// An empty list has none.
pub fn texts<'a>(values: &[Value<'a>]) -> Vec<&'a str> {
    match values {
        [Value { text: "", .. }] => Vec::new(),
        _ => values.iter().map(|value| value.text).collect(),
    }
}

pub fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits_at(digits) == digits.len()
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
