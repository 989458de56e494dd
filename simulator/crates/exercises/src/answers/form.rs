//! What the values of an answer stand for. Each form reads them as choices, and writes choices so.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use backtrail_problems::{Plan, Rules, UsualForm, Vector, Walk, joined};
use backtrail_words::{Language, Message, msg, quoted};

use super::spelling::Spelling;
use super::{pictures, walks};

/// Stands for some choices in a tenth of their room. A file may have millions.
pub fn fingerprint(choices: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(choices)
}

#[derive(Clone)]
pub struct Form {
    pub kind: Kind,
    pub is_from_zero: bool,
}

#[derive(Clone)]
pub enum Kind {
    /// A word for each level.
    Spelt(Spelling, Arrangement),
    /// The items of the levels that have this choice. The others have the other of two. An item is
    /// one number, or a pair such as its weight and its worth.
    Chosen(u8, Vec<Vec<i64>>),
    /// A row and a column for each square of a walk.
    Squares(Walk),
    /// The board of a walk, with its squares numbered or marked.
    WalkedBoard(Walk),
    Queens,
    Sudoku,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Arrangement {
    InOrder,
    /// Each after the number of its level.
    Paired,
    Unordered,
    RoundTrip,
}

/// Why some values are no vector.
pub struct Unread {
    pub reason: Message,
    /// With 0 for a value that is one too low, if nothing else is wrong.
    pub choices: Option<Vec<u8>>,
}

impl From<Message> for Unread {
    fn from(reason: Message) -> Self {
        let choices = None;
        Self { reason, choices }
    }
}

impl Form {
    /// The forms of a problem, from the plainest. The first is its values.
    pub fn all_of(plan: &Plan) -> Vec<Self> {
        let rules = plan.rules();
        let usual = rules.usual_forms();
        let mut spellings = vec![Spelling::new(rules, |level, choice| {
            rules.value(level, choice)
        })];
        let labels = Language::ALL.iter().map(|language| {
            let labels = (1..=rules.choices_at(1)).map(|it| language.say(rules.label(1, it)));
            Vec::from_iter(labels)
        });
        for labels in labels.filter(|it| {
            (1..)
                .zip(it)
                .any(|(choice, it)| *it != rules.value(1, choice))
        }) {
            spellings.push(Spelling::new(rules, |_, choice| {
                labels[usize::from(choice - 1)].clone()
            }));
        }
        spellings.dedup();
        let labelled = spellings[1..].iter().map(|it| it.also_taking(&spellings));
        let mut spelt = Vec::from_iter(
            [spellings[0].clone()]
                .into_iter()
                .chain(labelled)
                .map(|it| (it, false)),
        );
        let mut arrangements = vec![Arrangement::InOrder, Arrangement::Paired];
        let mut others = Vec::new();
        for form in usual {
            match form {
                UsualForm::FromZero => {
                    let lower = |level, choice| {
                        rules
                            .value(level, choice)
                            .parse()
                            .map_or(0, |it: i64| it - 1)
                    };
                    spelt.push((
                        Spelling::new(rules, |level, it| lower(level, it).to_string()),
                        true,
                    ));
                }
                UsualForm::Words(words) => {
                    spelt.push((
                        Spelling::new(rules, |_, it| words[usize::from(it - 1)].into()),
                        false,
                    ));
                }
                UsualForm::Unordered => arrangements.push(Arrangement::Unordered),
                UsualForm::RoundTrip => arrangements.push(Arrangement::RoundTrip),
                UsualForm::Chosen(choice, lists) => {
                    let chosen = |columns: &[&Vec<i64>]| {
                        let item = |level| Vec::from_iter(columns.iter().map(|it| it[level]));
                        Kind::Chosen(choice, (0..columns[0].len()).map(item).collect())
                    };
                    others.extend(lists.iter().map(|list| (chosen(&[list]), false)));
                    for first in [1, 0] {
                        let numbers = Vec::from_iter((first..).take(rules.levels().into()));
                        others.push((chosen(&[&numbers]), first == 0));
                    }
                    if let [one, other] = &lists[..] {
                        others.extend([[one, other], [other, one]].map(|it| (chosen(&it), false)));
                    }
                }
                UsualForm::Walk(walk) => others.extend([
                    (Kind::Squares(walk), false),
                    (Kind::Squares(walk), true),
                    (Kind::WalkedBoard(walk), false),
                ]),
                UsualForm::Board => others.push((Kind::Queens, false)),
                UsualForm::Grid => others.push((Kind::Sudoku, false)),
            }
        }
        let spelt = arrangements.iter().flat_map(|&arrangement| {
            let kind = move |(spelling, is_from_zero): &(Spelling, bool)| {
                (Kind::Spelt(spelling.clone(), arrangement), *is_from_zero)
            };
            spelt.iter().map(kind)
        });
        let form = |(kind, is_from_zero)| Self { kind, is_from_zero };
        spelt.chain(others).map(form).collect()
    }

    pub fn spelling(&self) -> Option<&Spelling> {
        match &self.kind {
            Kind::Spelt(spelling, _) => Some(spelling),
            _ => None,
        }
    }

    /// The width and the height, if it is a picture.
    pub fn picture_size(&self, plan: &Plan) -> Option<(usize, usize)> {
        match &self.kind {
            Kind::Spelt(..) | Kind::Chosen(..) | Kind::Squares(_) => None,
            Kind::WalkedBoard(walk) => Some((walk.side.into(), walk.side.into())),
            Kind::Queens => Some((pictures::board_width(plan), plan.rules().levels().into())),
            Kind::Sudoku => Some((9, 9)),
        }
    }

    /// How many values stand for one step, such as a row and a column.
    pub fn values_a_step(&self) -> usize {
        match &self.kind {
            Kind::Squares(_) | Kind::Spelt(_, Arrangement::Paired) => 2,
            Kind::Chosen(_, items) => items[0].len(),
            Kind::Spelt(..) | Kind::WalkedBoard(_) | Kind::Queens | Kind::Sudoku => 1,
        }
    }

    /// How many of the choices of `x` it writes out.
    pub fn values_shown(&self, x: &Vector) -> usize {
        match self.kind {
            Kind::Chosen(taking, _) => x.filled().filter(|it| it.1 == taking).count(),
            _ => x.length().into(),
        }
    }

    /// Whether it has each chosen item as a pair, such as its weight and its worth.
    pub fn is_of_item_pairs(&self) -> bool {
        matches!(self.kind, Kind::Chosen(..)) && self.values_a_step() > 1
    }

    /// How many rows or steps every answer has, if that is fixed.
    pub fn steps(&self, plan: &Plan) -> Option<usize> {
        let rules = plan.rules();
        let levels = (rules.shortest() == rules.levels()).then_some(usize::from(rules.levels()));
        match self.kind {
            Kind::Spelt(_, Arrangement::RoundTrip) | Kind::Squares(_) => Some(levels? + 1),
            Kind::Spelt(..) => levels,
            _ => Some(self.picture_size(plan)?.1),
        }
    }

    /// Whether two solutions may be written alike, as with two items of one weight.
    pub fn is_ambiguous(&self) -> bool {
        match &self.kind {
            Kind::Chosen(_, items) => (1..items.len()).any(|it| items[..it].contains(&items[it])),
            Kind::WalkedBoard(_) => true,
            _ => false,
        }
    }

    /// The choices that `values` stand for. Of several, it gives the first that the search comes
    /// to `after` those, or else the first of all.
    pub fn read(&self, plan: &Plan, values: &[&str], after: &[u8]) -> Result<Vec<u8>, Unread> {
        let rules = plan.rules();
        let choices = match &self.kind {
            _ if let Some((n, needed)) = self.picture_size(plan)
                && values.len() != n * needed =>
            {
                Err(msg!("answer-rows", rows = values.len() / n, needed))
            }
            Kind::Spelt(spelling, arrangement) => {
                return read_spelt(rules, spelling, *arrangement, values);
            }
            Kind::Chosen(choice, items) => read_chosen(*choice, items, values, after),
            Kind::Squares(walk) => walks::read_squares(walk, values, (!self.is_from_zero).into()),
            Kind::WalkedBoard(walk) => walks::read_board(plan, walk, values, after),
            Kind::Queens => pictures::read_queens(plan, values),
            Kind::Sudoku => pictures::read_sudoku(plan, values),
        };
        let choices = choices.map_err(|fault| msg!("answer-unreadable", fault))?;
        refuse_too_many(rules, choices.len())?;
        Ok(choices)
    }

    /// `x` in this form. `between` goes between the words of a spelling.
    pub fn write(&self, plan: &Plan, x: &Vector, between: &str) -> String {
        let first = i16::from(!self.is_from_zero);
        match &self.kind {
            Kind::Spelt(spelling, Arrangement::Paired) => {
                let pair = |(level, choice)| {
                    format!(
                        "({}, {})",
                        i16::from(level) - 1 + first,
                        spelling.word(level, choice)
                    )
                };
                joined(x.filled().map(pair), " ")
            }
            Kind::Spelt(spelling, arrangement) => {
                let again = x
                    .filled()
                    .take((*arrangement == Arrangement::RoundTrip).into());
                joined(
                    x.filled()
                        .chain(again)
                        .map(|(level, it)| spelling.word(level, it)),
                    between,
                )
            }
            Kind::Chosen(taking, items) => {
                let taken = x.filled().filter(|(_, choice)| choice == taking);
                let item = |(level, _): (u8, u8)| match &items[usize::from(level - 1)][..] {
                    [only] => only.to_string(),
                    numbers => format!("({})", joined(numbers, ", ")),
                };
                joined(taken.map(item), " ")
            }
            Kind::Squares(walk) => {
                let squares = walks::squares(walk, x.up_to(x.length()));
                joined(
                    squares.map(|(row, column)| format!("({}, {})", row + first, column + first)),
                    " ",
                )
            }
            Kind::WalkedBoard(walk) => joined(walks::numbered_rows(walk, x), " / "),
            Kind::Queens | Kind::Sudoku => {
                let rows = pictures::rows_of(plan, x).into_iter().flatten();
                joined(
                    rows.map(|row| String::from_iter(row.iter().map(|cell| cell.sign))),
                    " / ",
                )
            }
        }
    }
}

fn refuse_too_many(rules: &dyn Rules, given: usize) -> Result<(), Message> {
    match given > rules.levels().into() {
        true => Err(msg!(
            "check-too-long",
            given,
            title = rules.title(),
            needed = rules.levels()
        )),
        false => Ok(()),
    }
}

fn read_spelt(
    rules: &dyn Rules,
    spelling: &Spelling,
    arrangement: Arrangement,
    values: &[&str],
) -> Result<Vec<u8>, Unread> {
    let unreadable = |fault: Message| msg!("check-unreadable", fault, meaning = rules.meaning());
    let rearranged = match (arrangement, values) {
        (Arrangement::Paired, _) => {
            Some(by_position(values).ok_or_else(|| unreadable(msg!("answer-bad-pairs")))?)
        }
        (_, [word]) => spelling.taken_apart(word),
        _ => None,
    };
    let values = match (arrangement, rearranged.as_deref().unwrap_or(values)) {
        (Arrangement::RoundTrip, [way @ .., last]) if way.first() == Some(last) => way,
        (Arrangement::RoundTrip, _) => return Err(unreadable(msg!("answer-no-return")).into()),
        (_, values) => values,
    };
    refuse_too_many(rules, values.len())?;
    let choice = |(index, word): (usize, &&str)| spelling.choice(index, word).unwrap_or(0);
    let mut choices = Vec::from_iter(values.iter().enumerate().map(choice));
    if let Some(index) = choices.iter().position(|&choice| choice == 0) {
        let is_known = |it: usize| choices[it] > 0 || spelling.is_one_too_low(it, values[it]);
        return Err(Unread {
            reason: unreadable(spelling.refusal(index, values[index])),
            choices: (0..choices.len()).all(is_known).then_some(choices),
        });
    }
    if arrangement == Arrangement::Unordered {
        choices.sort_unstable();
    }
    Ok(choices)
}

/// The second of each pair, in the order of the first. Those must count from 0 or from 1.
fn by_position<'a>(values: &[&'a str]) -> Option<Vec<&'a str>> {
    let pair = |pair: &[&'a str]| Some((pair[0].parse::<usize>().ok()?, *pair.get(1)?));
    let mut pairs = values.chunks(2).map(pair).collect::<Option<Vec<_>>>()?;
    pairs.sort_unstable();
    let first = pairs.first()?.0.min(1);
    let is_counted = (first..)
        .zip(&pairs)
        .all(|(position, pair)| pair.0 == position);
    is_counted.then(|| pairs.into_iter().map(|(_, value)| value).collect())
}

fn read_chosen(
    taking: u8,
    items: &[Vec<i64>],
    values: &[&str],
    after: &[u8],
) -> Result<Vec<u8>, Message> {
    let mut is_taken = vec![false; items.len()];
    for item in values.chunks(items[0].len()) {
        let numbers = || item.iter().map(|it| it.parse().ok());
        let is_it = |&index: &usize| {
            !is_taken[index] && items[index].iter().copied().map(Some).eq(numbers())
        };
        let free = match taking {
            1 => (0..items.len()).find(is_it),
            _ => (0..items.len()).rfind(is_it),
        };
        let refusal = || msg!("answer-no-item", value = quoted(&item.join(", ")));
        is_taken[free.ok_or_else(refusal)?] = true;
    }
    let first = is_taken
        .iter()
        .map(|&it| if it { taking } else { 3 - taking });
    Ok(next_of_equal_items(items, after).unwrap_or_else(|| first.collect()))
}

/// The vector after `choices` in the search's order that only exchanges the choices of equal items.
fn next_of_equal_items(items: &[Vec<i64>], choices: &[u8]) -> Option<Vec<u8>> {
    let is_pair =
        |one: usize, other: usize| items[one] == items[other] && choices[one] < choices[other];
    let partner = |one| (one + 1..choices.len()).find(|&other| is_pair(one, other));
    let (one, other) = (0..choices.len())
        .rev()
        .find_map(|one| Some((one, partner(one)?)))?;
    let mut next = choices.to_vec();
    next.swap(one, other);
    // What follows starts again from its first arrangement.
    for early in one + 1..next.len() {
        for late in early + 1..next.len() {
            if items[early] == items[late] && next[early] > next[late] {
                next.swap(early, late);
            }
        }
    }
    Some(next)
}
