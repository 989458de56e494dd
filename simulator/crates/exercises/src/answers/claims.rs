//! Lines that state how many solutions there are, or the best score.

use backtrail_words::{Language, msg};

use super::tokens::{Tokens, is_unspaced};

/// A line with more words that no list has is about something else, unless it names the best.
const MOST_STRANGE_WORDS: usize = 4;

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
    /// The words that it shares with the other claims of the same statement of the program.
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

    /// The words of a text. In a script without spaces, each is the longest that the lists have.
    fn words<'a>(&'a self, text: &str) -> Vec<(&'a str, Sense)> {
        let text = text.to_lowercase();
        let mut words = Vec::new();
        let mut rest = text.as_str();
        while let Some(first) = rest.chars().next() {
            let spaced = rest.find(|sign: char| !sign.is_alphabetic() || is_unspaced(sign));
            let spaced = &rest[..spaced.unwrap_or(rest.len())];
            let mut length = spaced.len().max(first.len_utf8());
            if first.is_alphabetic() {
                let is_next = |(word, _): &&(String, Sense)| match spaced {
                    "" => rest.starts_with(word),
                    _ => word == spaced,
                };
                words.push(match self.known.iter().find(is_next) {
                    Some((word, sense)) => {
                        length = word.len();
                        (word.as_str(), *sense)
                    }
                    None if length == 1 => ("", Sense::Name),
                    None => ("", Sense::Unknown),
                });
            }
            rest = &rest[length..];
        }
        words
    }

    fn senses(&self, text: &str) -> Vec<Sense> {
        self.words(text).into_iter().map(|it| it.1).collect()
    }

    /// Without any prompt, which ends at the first colon or the like after a word such as "enter".
    fn words_of(&self, tokens: &Tokens) -> Vec<(&str, Sense)> {
        let parts = tokens.text.rsplit([':', '=', '?', '：']);
        let parts = parts.take(MOST_PARTS).map(|part| self.words(part));
        let parts = Vec::from_iter(parts.take_while(|words| !asks_for_input(words)));
        parts.into_iter().rev().flatten().collect()
    }

    pub fn speaks_of_best(&self, tokens: &Tokens) -> bool {
        let is_best = |word: &(&str, Sense)| word.1 == Sense::Best;
        self.has_score && !tokens.words.is_empty() && self.words_of(tokens).iter().any(is_best)
    }

    /// Whether a text asks for input, as "Enter n" and "Please enter n" do.
    pub fn is_prompt(&self, text: &str) -> bool {
        asks_for_input(&self.words(text))
    }

    /// What a line claims with the numbers that stand alone in it.
    pub fn claim(&self, line: usize, tokens: &Tokens) -> Option<Claim> {
        tokens.values.first()?;
        let words = self.words_of(tokens);
        let senses = Vec::from_iter(words.iter().map(|it| it.1));
        let [total, solutions, best, score] =
            [Sense::Total, Sense::Solutions, Sense::Best, Sense::Score]
                .map(|it| senses.contains(&it));
        let strange = senses.iter().filter(|it| **it == Sense::Unknown).count();
        let may_be_total = (total || solutions) && !best && !score;
        let may_be_score = self.has_score && (best || score || total && !solutions);
        let is_listing = tokens.text.contains(['[', '{']) && !best;
        if is_listing || !(may_be_total || may_be_score) {
            return None;
        }
        let alone = tokens.runs().filter(|run| run.len() == 1).map(|run| run[0]);
        let mut numbers = Vec::new();
        // As the last number in "The 4 queens problem has 2 solutions" does.
        let mut counts_solutions = false;
        for value in alone {
            let Ok(number) = value.text.parse() else {
                continue;
            };
            let (before, after) = tokens.around(value);
            let next_word = after.strip_prefix(' ').and_then(|it| it.split(' ').next());
            if may_be_total && next_word.is_some_and(|it| self.senses(it) == [Sense::Solutions]) {
                numbers = vec![number];
                counts_solutions = true;
                break;
            } else if !self.is_aside(number, before, after, may_be_total) {
                numbers.push(number);
            }
        }
        // As in "The number of partitions of 6 is 11".
        while strange == 0
            && numbers.len() > 1
            && let Some(size) = numbers.iter().position(|it| self.sizes.contains(it))
        {
            numbers.remove(size);
        }
        let has_news = numbers.iter().any(|it| !self.sizes.contains(it));
        // One word among many others is chance, as in Dev-C++'s "… seconds with return value 0".
        let is_on_topic = best || (solutions || score) && strange <= MOST_STRANGE_WORDS;
        let certainty = if strange == 0 || total && solutions && may_be_total || best && score {
            Certainty::Certain
        } else if counts_solutions || has_news && is_on_topic {
            Certainty::Likely
        } else {
            Certainty::Possible
        };
        let key_words = words.iter().filter(|it| it.1 <= Sense::Score);
        (!numbers.is_empty()).then(|| Claim {
            source: match certainty {
                Certainty::Certain => key_words.map(|it| it.0.into()).collect(),
                Certainty::Likely | Certainty::Possible => tokens.pattern(),
            },
            is_of_best: best,
            line,
            numbers,
            may_be_total,
            may_be_score,
            certainty,
        })
    }

    /// Whether the text around a number shows that it is not what its line claims.
    fn is_aside(&self, number: i64, before: &str, after: &str, is_total: bool) -> bool {
        // No sentence is longer, and a line may have thousands of numbers.
        const NEAR: usize = 100;
        let before = &before[before.ceil_char_boundary(before.len().saturating_sub(NEAR))..];
        let after = &after[..after.floor_char_boundary(NEAR)];
        let earlier = self.senses(before);
        let later = self.senses(after);
        let is_size = self.sizes.contains(&number);
        let is_letter = |sign: char| sign.is_alphabetic() && !is_unspaced(sign);
        let is_named = earlier.last() == Some(&Sense::Name)
            && before
                .trim_end_matches([' ', '=', ':', '：'])
                .ends_with(is_letter);
        // `n = 8`, but not `Best value V = 80`.
        let is_setting = is_named && (is_size || is_total);
        // `Partitions of 5`
        let is_subject = is_size
            && earlier.ends_with(&[Sense::Solutions, Sense::Filler])
            && !earlier.contains(&Sense::Total)
            && before.trim_end().ends_with(is_letter);
        // `Solution found in 26 steps`
        let has_other_unit = is_total
            && after.trim_start().starts_with(is_letter)
            && matches!(later.first(), Some(Sense::Unknown | Sense::Name))
            && earlier.contains(&Sense::Solutions)
            && !later.contains(&Sense::Solutions);
        is_setting || is_subject || has_other_unit
    }

    /// Whether a line states one total or score for certain, and has no list of values.
    pub fn is_summary(&self, tokens: &Tokens) -> bool {
        let follows_word = |index| tokens.words.iter().any(|&(at, _)| at == index);
        let claim = self.claim(0, tokens).filter(Claim::is_certain);
        claim.is_some_and(|it| it.numbers.len() == 1) && (1..tokens.values.len()).all(follows_word)
    }
}

fn asks_for_input(words: &[(&str, Sense)]) -> bool {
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
        let vocabulary = Vocabulary::new([].into_iter(), true, 3);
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
