//! What is known of a problem before its answers are read, and what some values are in it.

use backtrail_problems::kinds::Problem;
use backtrail_problems::{Aim, Plan, Vector, solves};
use backtrail_words::Message;

use super::claims::ClaimWords;
use super::form::{Form, Unread, fingerprint};
use super::tokens::{Tokens, Value, Vocabulary, as_number, is_integer, texts};

/// What is known of a problem before its answers are read.
pub struct Context {
    pub plan: Plan,
    pub forms: Vec<Form>,
    pub vocabulary: Vocabulary,
    pub claim_words: ClaimWords,
    /// The problem's lists and their rows, as a program is given them.
    lists: Vec<Vec<String>>,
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
            vocabulary: Vocabulary::new(words, is_numeric),
            lists: lists_of(plan),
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
        let numbers = values
            .iter()
            .map(|it| it.parse().ok())
            .collect::<Option<Vec<_>>>();
        numbers.is_some_and(|it| self.claim_words.are_sizes(&it))
    }

    /// Whether some values are those of a position, one of the problem's lists, or a table that has
    /// a list as its last column.
    pub fn is_given(&self, values: &[&str]) -> bool {
        let is_column = |list: &Vec<String>, width: usize| {
            values.len() == width * list.len()
                && values.iter().skip(width - 1).step_by(width).eq(list)
        };
        let definition = &self.plan.as_text_problem().definition;
        let all_values = definition.values[0]
            .iter()
            .map(|&it| definition.format_value(it));
        // Beside a score, the towns in their order are a way round.
        !self.has_score() && all_values.eq(values.iter().copied())
            || self
                .lists
                .iter()
                .any(|list| (1..=3).any(|width| is_column(list, width)))
    }

    /// Whether an answer has enough choices to be a solution.
    pub fn is_whole(&self, answer: &Answer) -> bool {
        (answer.x.as_ref()).is_ok_and(|x| x.length() >= self.plan.rules().shortest())
    }

    /// Whether some values are what a program is given, and may print again.
    pub fn is_data(&self, values: &[&str]) -> bool {
        self.is_given(values) || self.is_size(values)
    }

    /// Whether a line has values that are more than one number, and more than the problem's data.
    pub fn has_list(&self, line: &Tokens) -> bool {
        let is_list = |run: &[Value]| {
            let values = texts(run);
            let is_several = as_number(run).is_none()
                || values[0].len() > 2 && self.is_whole(&self.read_in_any_form(0, &values));
            is_several && !self.is_data(&values)
        };
        line.runs().any(is_list) && !self.is_given(&texts(&line.values))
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

/// The problem's constants, and how many items, positions and values it has, as a program asks.
fn sizes_of(plan: &Plan) -> Vec<i64> {
    let definition = &plan.as_text_problem().definition;
    let mut sizes = Vec::from_iter(definition.constants.iter().map(|it| it.value));
    let lengths = definition.lists.iter().map(|it| it.items.len() as i64);
    for count in lengths.chain(
        [plan.rules().levels(), plan.rules().choices()]
            .map(i64::from)
            .into_iter()
            .filter(|&it| it > 2),
    ) {
        sizes.extend(Some(count).filter(|it| !sizes.contains(it)));
    }
    sizes
}

/// Each list whole, and by rows.
fn lists_of(plan: &Plan) -> Vec<Vec<String>> {
    let definition = &plan.as_text_problem().definition;
    let rows = definition.lists.iter().flat_map(|list| {
        let rows = list
            .items
            .chunks(list.width().max(1))
            .filter(|row| row.len() > 1);
        rows.chain([&list.items[..]])
            .map(|row| Vec::from_iter(row.iter().map(i64::to_string)))
    });
    let mut lists = Vec::from_iter(rows);
    // A program may have 1 for a maze's wall, or for a free square.
    if let Problem::Maze(maze) = &*plan.problem {
        let side = 1..=i16::from(maze.side());
        for (row, wall) in side.clone().flat_map(|it| [(it, true), (it, false)]) {
            let cell = |column| u8::from(maze.is_wall((row, column)) == wall).to_string();
            lists.push(side.clone().map(cell).collect());
        }
    }
    lists
}
