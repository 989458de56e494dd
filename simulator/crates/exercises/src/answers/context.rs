//! What is known of a problem before its answers are read, and what some values are in it.

use backtrail_problems::{Aim, Plan, Vector, solves};
use backtrail_words::Message;

use super::claims::ClaimWords;
use super::form::{Form, Unread, fingerprint};
use super::tokens::{Tokens, Vocabulary, is_integer, texts};

/// What is known of a problem before its answers are read.
pub struct Context {
    pub plan: Plan,
    pub forms: Vec<Form>,
    pub vocabulary: Vocabulary,
    pub claim_words: ClaimWords,
}

/// An answer, or something in the place of one.
#[derive(Clone)]
pub struct Answer {
    /// Where it begins, counted from 1.
    pub line: usize,
    /// Its choices, or the sentence that says why it has none.
    pub x: Result<Vector, Message>,
    /// Where it ends.
    pub(crate) last_line: usize,
    /// The fingerprint of its choices, if a program with a known mistake could have printed them.
    pub(crate) key: Option<u64>,
    pub(crate) role: Role,
}

/// What an answer is given as.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Solution,
    /// The best, as in `best 90: 0 1 0 1`.
    Best,
    /// It stands under a line about the best, so it is the best if it is a repeat.
    UnderBest,
}

impl Context {
    pub fn new(plan: &Plan) -> Self {
        let forms = Form::all_of(plan);
        let is_numeric = forms[0]
            .spelling()
            .is_some_and(|it| it.all_words().all(is_integer));
        let words = forms
            .iter()
            .filter_map(Form::spelling)
            .flat_map(|it| it.all_words());
        Self {
            vocabulary: Vocabulary::new(words, is_numeric, plan.rules().levels().into()),
            plan: plan.clone(),
            forms,
            claim_words: ClaimWords::new(sizes_of(plan), plan.rules().aim().is_some()),
        }
    }

    pub fn has_score(&self) -> bool {
        self.plan.rules().aim().is_some()
    }

    /// If the form that has this index is a picture, how many cells a row has.
    pub fn picture_width(&self, form: usize) -> Option<usize> {
        Some(self.forms[form].picture_size(&self.plan)?.0)
    }

    /// The indices of the forms that are no picture.
    pub fn value_forms(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.forms.len()).filter(|&it| self.picture_width(it).is_none())
    }

    pub fn solves(&self, answer: &Answer) -> bool {
        let rules = self.plan.rules();
        answer.x.as_ref().is_ok_and(|x| solves(rules, x))
    }

    /// The larger, the better its score. Any solution has more than what is none.
    pub fn merit(&self, answer: &Answer) -> Option<i64> {
        let x = answer.x.as_ref().ok().filter(|_| self.solves(answer))?;
        let score = self.plan.rules().score(x).unwrap_or(0);
        Some(if self.plan.rules().aim() == Some(Aim::Smallest) {
            -score
        } else {
            score
        })
    }

    /// Whether some values are the problem's sizes, as a person has typed them in.
    pub fn is_size(&self, values: &[&str]) -> bool {
        let mut sizes = sizes_of(&self.plan);
        !values.is_empty()
            && values.iter().all(|value| {
                let at = sizes.iter().position(|it| value.parse() == Ok(*it));
                at.map(|at| sizes.remove(at)).is_some()
            })
    }

    /// Whether some values are one of the problem's lists, or all the values of a position.
    fn is_given_list(&self, values: &[&str]) -> bool {
        let definition = &self.plan.as_text_problem().definition;
        let rows = definition.lists.iter().flat_map(|list| {
            let width = if list.width() > 1 {
                list.width()
            } else {
                list.items.len()
            };
            list.items
                .chunks(width)
                .map(|row| Vec::from_iter(row.iter().map(i64::to_string)))
        });
        let all_values = Vec::from_iter(
            definition.values[0]
                .iter()
                .map(|&it| definition.format_value(it)),
        );
        // Beside a score, the towns in their order are a way round.
        let mut lists = rows.chain((!self.has_score()).then_some(all_values));
        lists.any(|list| list == values) || self.is_every_item(values)
    }

    /// Whether some values are all the items of a knapsack, each as a pair.
    pub fn is_every_item(&self, values: &[&str]) -> bool {
        self.forms.iter().any(|form| form.is_every_pair(values))
    }

    /// Whether `word` names a constant of the problem, as `n` does.
    pub fn names_size(&self, word: &str) -> bool {
        let constants = &self.plan.as_text_problem().definition.constants;
        constants
            .iter()
            .any(|it| it.name.eq_ignore_ascii_case(word))
    }

    /// Whether an answer has enough choices to be a solution.
    pub fn is_whole(&self, answer: &Answer) -> bool {
        (answer.x.as_ref()).is_ok_and(|x| x.length() >= self.plan.rules().shortest())
    }

    /// Whether some values are what a program is given, and may print again.
    pub fn is_data(&self, values: &[&str]) -> bool {
        self.is_given_list(values) || self.is_size(values)
    }

    /// Whether some values are more than one number, and more than the problem's data.
    pub fn is_list(&self, values: &[&str]) -> bool {
        let is_number = |word: &str| {
            is_integer(word)
                && (word.len() < 3 || !self.is_whole(&self.read_in_any_form(0, values)))
        };
        !matches!(values, [only] if is_number(only)) && !self.is_data(values)
    }

    pub fn has_list(&self, line: &Tokens) -> bool {
        let is_list =
            |run| self.is_list(&texts(run)) || line.ends_in_list() && !self.is_data(&texts(run));
        line.runs().any(is_list) && !self.is_every_item(&texts(&line.values))
    }

    pub fn answer(&self, lines: (usize, usize), choices: Result<Vec<u8>, Unread>) -> Answer {
        let (x, key) = match choices {
            Ok(choices) => (
                Ok(Vector::beginning(&choices, self.plan.rules().levels())),
                Some(fingerprint(&choices)),
            ),
            Err(Unread { reason, choices }) => (Err(reason), choices.as_deref().map(fingerprint)),
        };
        Answer {
            line: lines.0,
            last_line: lines.1,
            x,
            key,
            role: Role::Solution,
        }
    }

    /// What some values are in the form that has this index.
    pub fn read(&self, form: usize, line: usize, values: &[&str]) -> Answer {
        self.answer((line, line), self.forms[form].read(&self.plan, values, &[]))
    }

    /// The same in the form that makes most of them, or else in the first form that reads them.
    pub fn read_in_any_form(&self, line: usize, values: &[&str]) -> Answer {
        let answers = self
            .value_forms()
            .rev()
            .map(|form| self.read(form, line, values));
        answers
            .max_by_key(|it| (self.merit(it), it.x.is_ok()))
            .expect("values are a form")
    }
}

/// The problem's constants, and the length of a solution.
fn sizes_of(plan: &Plan) -> Vec<i64> {
    let constants = plan.as_text_problem().definition.constants.iter();
    let mut sizes = Vec::from_iter(constants.map(|it| it.value));
    let length = plan.rules().levels().into();
    sizes.extend(Some(length).filter(|it| !sizes.contains(it)));
    sizes
}
