//! Lines that state how many solutions there are, or the best score.

use backtrail_words::{Language, msg};

use super::tokens::{Tokens, Value, as_number, is_unspaced};

/// Of the parts of a line between colons, so many at its end are read. No sentence has more.
const MOST_PARTS: usize = 64;

/// A line that states a total or a score.
#[derive(Clone)]
pub struct Claim {
    pub line: usize,
    /// The claim is true if any of them is.
    pub numbers: Vec<i64>,
    pub may_be_total: bool,
    pub may_be_score: bool,
    pub certainty: Certainty,
    /// Its words from the first that makes it a claim, which one statement prints each time.
    pub source: Vec<String>,
    /// Whether it speaks of the best. Such a statement may announce each better solution.
    pub is_of_best: bool,
}

/// How sure it is that a line is about the total or the score, and so what follows if it is false.
#[derive(Clone, Copy, PartialEq)]
pub enum Certainty {
    /// As `Total calls: 17`, which can only confirm.
    Possible,
    /// As `Maximum loot: 350`, which is asked about unless another line has the truth.
    Likely,
    /// As `Maximum value: 350`, which makes the output wrong.
    Certain,
}

impl Claim {
    /// For numbers that have no words.
    pub(super) fn of_numbers(line: usize, numbers: Vec<i64>, may_be_score: bool) -> Self {
        Self {
            line,
            numbers,
            may_be_total: true,
            may_be_score,
            certainty: Certainty::Certain,
            source: vec![line.to_string()],
            is_of_best: false,
        }
    }

    pub fn is_certain(&self) -> bool {
        self.certainty == Certainty::Certain
    }
}

/// What a word of a claim speaks of. The first four make a line a claim.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Sense {
    Total,
    Solutions,
    Best,
    Score,
    Filler,
    /// It leads to a number of something else, as "for" does.
    Preposition,
    /// It asks for input, as "press" does.
    Prompt,
    /// One letter, such as the `n` of a prompt.
    Name,
    Unknown,
}

/// The words of such lines, in every language.
pub struct ClaimWords {
    /// From the longest.
    known: Vec<(String, Sense)>,
    /// The problem's own numbers, which a sentence may repeat.
    sizes: Vec<i64>,
    has_score: bool,
}

impl ClaimWords {
    pub fn new(sizes: Vec<i64>, has_score: bool) -> Self {
        let lists = [
            (msg!("output-words-total"), Sense::Total),
            (msg!("output-words-solutions"), Sense::Solutions),
            (msg!("output-words-best"), Sense::Best),
            (msg!("output-words-score"), Sense::Score),
            (msg!("output-words-filler"), Sense::Filler),
            (msg!("output-words-preposition"), Sense::Preposition),
            (msg!("output-words-prompt"), Sense::Prompt),
        ];
        let in_language = |language: &'static Language| {
            (lists.iter()).map(move |(list, sense)| (language.say(list), *sense))
        };
        Self::of(Language::ALL.iter().flat_map(in_language), sizes, has_score)
    }

    fn of(lists: impl Iterator<Item = (String, Sense)>, sizes: Vec<i64>, has_score: bool) -> Self {
        let mut known = Vec::new();
        for (list, sense) in lists {
            known.extend(list.split_whitespace().map(|word| (word.to_owned(), sense)));
        }
        known.sort_by_key(|(word, _)| std::cmp::Reverse(word.len()));
        Self {
            known,
            sizes,
            has_score,
        }
    }

    /// Whether some numbers are the problem's sizes, each once.
    pub fn are_sizes(&self, numbers: &[i64]) -> bool {
        let mut sizes = self.sizes.clone();
        let mut take = |number| {
            sizes
                .iter()
                .position(|it| it == number)
                .map(|at| sizes.remove(at))
        };
        !numbers.is_empty() && numbers.iter().all(|it| take(it).is_some())
    }

    /// The words of a text. In a script without spaces, each is the longest that the lists have.
    fn words(&self, text: &str) -> Vec<(String, Sense)> {
        let text = text.to_lowercase();
        let mut words = Vec::new();
        let mut rest = text.as_str();
        while let Some(start) = rest.find(char::is_alphabetic) {
            rest = &rest[start..];
            let spaced = rest.find(|sign: char| !sign.is_alphabetic() || is_unspaced(sign));
            let spaced = &rest[..spaced.unwrap_or(rest.len())];
            let is_next = |(word, _): &&(String, Sense)| match spaced {
                "" => rest.starts_with(word),
                _ => word == spaced,
            };
            let other = &rest[..spaced.len().max(rest.ceil_char_boundary(1))];
            let sense = if other.len() == 1 {
                Sense::Name
            } else {
                Sense::Unknown
            };
            let word = self
                .known
                .iter()
                .find(is_next)
                .cloned()
                .unwrap_or((other.into(), sense));
            rest = &rest[word.0.len()..];
            words.push(word);
        }
        words
    }

    /// Without any prompt, which ends at the first colon or the like after a word such as "enter".
    fn words_of(&self, tokens: &Tokens) -> Vec<(String, Sense)> {
        let parts = tokens.text.rsplit([':', '=', '?', '：']);
        let parts = parts.take(MOST_PARTS).map(|part| self.words(part));
        let parts = Vec::from_iter(parts.take_while(|words| !asks_for_input(words)));
        parts.into_iter().rev().flatten().collect()
    }

    pub fn speaks_of_best(&self, tokens: &Tokens) -> bool {
        let is_best = |word: &(String, Sense)| word.1 == Sense::Best;
        self.has_score && !tokens.words.is_empty() && self.words_of(tokens).iter().any(is_best)
    }

    /// Whether a text asks for input, as "Please enter n" and "n=" do.
    pub fn is_prompt(&self, text: &str) -> bool {
        let words = self.words(text);
        asks_for_input(&words) || matches!(words[..], [(_, Sense::Name)])
    }

    /// What a line claims with the numbers that stand alone in it.
    pub fn claim(&self, line: usize, tokens: &Tokens) -> Option<Claim> {
        tokens.values.first()?;
        let words = self.words_of(tokens);

        let [total, solutions, best, score, strange] = [
            Sense::Total,
            Sense::Solutions,
            Sense::Best,
            Sense::Score,
            Sense::Unknown,
        ]
        .map(|sense| words.iter().any(|it| it.1 == sense));
        let may_be_total = (total || solutions) && !best && !score;
        let may_be_score = self.has_score && (best || score || total && !solutions);
        (may_be_total || may_be_score).then_some(())?;
        let alone = tokens
            .runs()
            .filter_map(|run| Some((as_number(run)?, run[0])));
        let is_claimed = |(number, value): &(i64, Value)| {
            !(self.is_of_other(value) && (may_be_total || self.are_sizes(&[*number])))
        };
        let mut numbers = Vec::from_iter(alone.filter(is_claimed).map(|it| it.0));
        let has_news = !self.are_sizes(&numbers);
        // As in "6 has 11 partitions".
        if let [first, _, ..] = numbers[..]
            && self.are_sizes(&[first])
        {
            numbers.remove(0);
        }
        let certainty = if !strange || total && solutions && may_be_total || best && score {
            Certainty::Certain
        } else if has_news && (best || solutions || score) {
            Certainty::Likely
        } else {
            Certainty::Possible
        };
        (!numbers.is_empty()).then(|| Claim {
            source: words
                .into_iter()
                .skip_while(|it| it.1 > Sense::Score)
                .map(|it| it.0)
                .collect(),
            is_of_best: best,
            line,
            numbers,
            may_be_total,
            may_be_score,
            certainty,
        })
    }

    /// As the numbers of `for n = 8` and `in 26 steps` are, but not that of `a total of 2 solutions`.
    fn is_of_other(&self, number: &Value) -> bool {
        let before = number.before.0.trim_end_matches([' ', '=', ':', '：']);
        let senses = |text| {
            self.words(text)
                .into_iter()
                .map(|it| it.1)
                .filter(|it| *it != Sense::Filler)
        };
        before.ends_with(char::is_alphabetic)
            && matches!(
                senses(before).next_back(),
                Some(Sense::Preposition | Sense::Name)
            )
            && senses(number.after.0).all(|it| it != Sense::Solutions)
    }
}

fn asks_for_input(words: &[(String, Sense)]) -> bool {
    words.iter().take(2).any(|it| it.1 == Sense::Prompt)
}

#[cfg(test)]
mod tests {
    use super::super::tokens::Vocabulary;
    use super::*;

    #[test]
    fn words_are_found_in_a_script_without_spaces() {
        let lists = [
            ("共 共有 总数", Sense::Total),
            ("组合 解", Sense::Solutions),
            ("最大", Sense::Best),
            ("价值", Sense::Score),
            ("种 为", Sense::Filler),
        ];
        let words = ClaimWords::of(
            lists.map(|it| (it.0.into(), it.1)).into_iter(),
            vec![5],
            true,
        );
        let vocabulary = Vocabulary::new([].into_iter(), true);
        for (text, number, is_total) in [
            ("共有11种组合", 11, true),
            ("n=5时一共有 11 个不同的组合。", 11, true),
            ("请输入n：组合总数为11", 11, true),
            ("背包的最大价值为：350", 350, false),
        ] {
            let claim = words.claim(1, &vocabulary.tokens(text)).unwrap();
            assert!(claim.is_certain(), "{text}");
            assert_eq!(
                (claim.numbers, claim.may_be_total),
                (vec![number], is_total)
            );
        }
    }
}
