//! The words that may stand for a problem's choices.

use std::collections::{HashMap, HashSet};

use backtrail_problems::Rules;
use backtrail_words::{Language, Message, msg, quoted};

pub struct Lexicon {
    /// For each level, its values and its labels in every language.
    levels: Vec<HashMap<String, u8>>,
    all: HashSet<String>,
    /// The signs in any of them that are no letter or digit.
    signs: String,
    pub is_numeric: bool,
    pub counts_from_zero: bool,
    pub shortest: usize,
}

impl Lexicon {
    pub fn new(rules: &dyn Rules, counts_from_zero: bool) -> Self {
        let labelled = |choice| {
            let label = move |language: &Language| (language.say(rules.label(1, choice)), choice);
            Language::ALL
                .iter()
                .map(label)
                .filter(move |(label, _)| *label != rules.value(1, choice))
        };
        let labels = Vec::from_iter((1..=rules.choices_at(1)).flat_map(labelled));
        let words_at = |level| {
            let value = move |choice: u8| match counts_from_zero {
                true => ((choice - 1).to_string(), choice),
                false => (rules.value(level, choice), choice),
            };
            HashMap::from_iter(
                labels
                    .iter()
                    .cloned()
                    .chain((1..=rules.choices_at(level)).map(value)),
            )
        };
        let levels: Vec<HashMap<String, u8>> = (1..=rules.levels()).map(words_at).collect();
        let all = HashSet::from_iter(levels.iter().flat_map(HashMap::keys).cloned());
        let signs = all.iter().flat_map(|word: &String| word.chars());
        let is_numeric_at =
            |level| (1..=rules.choices_at(level)).all(|it| is_integer(&rules.value(level, it)));
        Self {
            signs: signs.filter(|sign| !sign.is_alphanumeric()).collect(),
            is_numeric: (1..=rules.levels()).all(is_numeric_at),
            shortest: rules.shortest().into(),
            levels,
            all,
            counts_from_zero,
        }
    }

    /// Whether the values are 1, 2 and so on, which a program might count from 0.
    pub fn counts_from_one(rules: &dyn Rules) -> bool {
        let is_itself = |level| {
            (1..=rules.choices_at(level)).all(|it| rules.value(level, it) == it.to_string())
        };
        (1..=rules.levels()).all(is_itself)
    }

    pub fn longest(&self) -> usize {
        self.levels.len()
    }

    /// Whether a sign is in a value, and so is no punctuation.
    pub fn uses(&self, sign: char) -> bool {
        self.signs.contains(sign)
    }

    pub fn has(&self, word: &str) -> bool {
        self.all.contains(word)
            || word.contains(char::is_uppercase) && self.all.contains(&word.to_lowercase())
    }

    /// The choice that `word` is at `level`, or else why it is none.
    pub fn choice(&self, rules: &dyn Rules, level: u8, word: &str) -> Result<u8, Message> {
        let words = &self.levels[usize::from(level - 1)];
        let found = words.get(word).or_else(|| words.get(&word.to_lowercase()));
        found.copied().ok_or_else(|| {
            let (option, value, count) =
                (format!("x[{level}]"), quoted(word), rules.choices_at(level));
            let least = u8::from(!self.counts_from_zero);
            match Self::counts_from_one(rules) {
                true => msg!(
                    "option-not-a-number",
                    option,
                    least,
                    most = count - 1 + least,
                    value
                ),
                false => {
                    let known = Message::join((1..=count).map(|it| rules.value(level, it)), ", ");
                    msg!("option-not-a-choice", option, known, value)
                }
            }
        })
    }
}

pub fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
