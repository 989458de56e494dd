//! Goes through a text for its layout, and then for its answers. It works in slices.

use std::collections::{HashSet, VecDeque};
use std::mem::discriminant;
use std::rc::Rc;

use backtrail_problems::kinds::Problem;
use backtrail_problems::{Plan, Vector, joined};
use backtrail_solvers::puzzles;
use backtrail_words::{Message, msg};

use super::choice::choose;
use super::claims::Claim;
use super::context::{Answer, Context, Role};
use super::form::{Arrangement, Form, Kind};
use super::layout::{Layout, Span};
use super::lines::Cursor;
use super::sample::Sample;
use super::scanner::{Doubt, Item, Scanner};
use super::summary::Summary;
use super::tokens::texts;

/// Room for every solution of twelve queens, as boards.
pub const MOST_ANSWER_BYTES: usize = 8 << 20;
/// So many bytes are read in a few milliseconds.
const SLICE_BYTES: usize = 16 << 10;

enum Pass {
    Sampling(Sample),
    /// Only where an answer is doubtful, to see whether the others leave room for it.
    Counting(Scanner),
    Reading(Scanner),
    Finished,
}

/// Yields the answers in a text, and holds only a few at a time.
pub struct Reader {
    context: Rc<Context>,
    text: Rc<str>,
    cursor: Cursor,
    pass: Pass,
    layout: Layout,
    /// The last line that has only values.
    last: usize,
    /// Whether values are written together, as in `2413`.
    is_together: bool,
    /// If an answer is in doubt: how many are not, and their keys.
    others: (usize, HashSet<u64>),
    /// The keys of the numbers alone that are still to be settled.
    lone_numbers: VecDeque<Option<u64>>,
    ready: VecDeque<Answer>,
    count: usize,
    /// The first answer that is empty, such as the empty set or the unsolved puzzle, and how many are.
    empty: (Option<Answer>, usize),
    /// The latest line that speaks of the best and shows no solution, until an answer follows.
    best_heading: Option<usize>,
    summary: Summary,
}

impl Reader {
    /// For a file, or whatever a program has printed.
    pub fn new(plan: &Plan, text: Rc<str>) -> Self {
        Self::in_context(Context::new(plan).into(), text)
    }

    fn in_context(context: Rc<Context>, text: Rc<str>) -> Self {
        Self {
            context,
            cursor: Cursor::new(Rc::clone(&text)),
            text,
            pass: Pass::Sampling(Sample::default()),
            layout: Layout::plain(),
            last: 0,
            is_together: false,
            others: Default::default(),
            lone_numbers: VecDeque::new(),
            ready: VecDeque::new(),
            count: 0,
            empty: (None, 0),
            best_heading: None,
            summary: Summary::default(),
        }
    }

    /// For what a person has typed as an answer. One line is never passed over, and values that
    /// are a vector as they stand are taken as that.
    pub fn typed(plan: &Plan, text: &str) -> Self {
        let mut reader = Self::new(plan, text.into());
        let line = text.trim();
        if line.is_empty() || line.contains(['\n', '\r']) || line.len() >= SLICE_BYTES {
            return reader;
        }
        let context = Rc::clone(&reader.context);
        let tokens = context.vocabulary.tokens(line);
        let is_plain = tokens.words.is_empty() && tokens.runs().count() == 1;
        let is_vector = |form: &&Form| {
            matches!(form.kind, Kind::Spelt(_, Arrangement::InOrder)) && !form.is_from_zero
        };
        let forms = 0..context.forms.iter().take_while(is_vector).count();
        let as_vector = forms.map(|form| context.read(form, 1, &texts(&tokens.values)));
        let answer = as_vector
            .filter(|_| is_plain)
            .find(|it| it.x.is_ok())
            .or_else(|| {
                while reader.ready.is_empty() && reader.advance() {}
                let words = Vec::from_iter(line.split([' ', ',']).filter(|it| !it.is_empty()));
                reader.ready.is_empty().then(|| context.read(0, 1, &words))
            });
        if let Some(answer) = answer {
            reader = Self::in_context(Rc::clone(&context), "".into());
            reader.pass = Pass::Finished;
            reader.count = 1;
            reader.ready.push_back(answer);
        }
        reader
    }

    /// What a summary must say of how the text was read. It may be nothing.
    pub fn remarks(&self) -> Vec<Message> {
        let shifted =
            (self.form().is_from_zero && self.count > 0).then_some(msg!("answer-from-zero"));
        shifted.into_iter().chain(self.summary.remark()).collect()
    }

    /// Says what to print, for a text in which no answer was found.
    pub fn advice(&self) -> Message {
        msg!("answer-how", meaning = self.context.plan.rules().meaning())
    }

    /// Asks about a line that leaves the verdict open.
    pub(crate) fn question(&self) -> Option<Message> {
        let is_score_alone = self.count == 0 && self.claims().any(|it| it.may_be_score);
        self.summary.question.clone().filter(|_| is_score_alone)
    }

    /// At the end, the only answer if it is empty. That is right where there are no solutions.
    pub(crate) fn take_lone_empty(&mut self) -> Option<Answer> {
        self.empty.0.take().filter(|_| self.count == 0)
    }

    /// `x` as the text would have it.
    pub(crate) fn written(&self, x: &Vector) -> String {
        let between = if self.is_together { "" } else { " " };
        self.form().write(&self.context.plan, x, between)
    }

    /// Whether the values of an answer had to be put in order.
    pub(crate) fn has_sorted_values(&self) -> bool {
        matches!(self.form().kind, Kind::Spelt(_, Arrangement::Unordered))
    }

    /// Whether a total may count the empty set too, which is printed as `[]` or as an empty line.
    pub(crate) fn may_count_empty(&self) -> bool {
        self.context.plan.id() == "subsets"
    }

    /// The totals and scores that the text states.
    pub(crate) fn claims(&self) -> impl Iterator<Item = &Claim> {
        self.summary.claims()
    }

    /// The next answer among those that have been read.
    pub(crate) fn take_ready(&mut self) -> Option<Answer> {
        self.ready.pop_front()
    }

    /// Does a slice of work, and tells whether there was any.
    pub(crate) fn advance(&mut self) -> bool {
        let mut pass = std::mem::replace(&mut self.pass, Pass::Finished);
        let mut bytes = 0;
        let context = Rc::clone(&self.context);
        let mut cursor = self.cursor.clone();
        while bytes < SLICE_BYTES && !matches!(pass, Pass::Finished) {
            let Some(piece) = cursor.next_piece() else {
                self.pass = self.after(pass);
                return true;
            };
            bytes += piece.text.len() + 8;
            let tokens = context.vocabulary.tokens(&piece.text);
            match (&mut pass, context.claim_words.speaks_of_best(&tokens)) {
                (Pass::Sampling(sample), false) => sample.take(&piece, &tokens),
                (Pass::Counting(scanner), false) => _ = scanner.take(&piece, &tokens),
                (Pass::Reading(scanner), false) => {
                    if scanner.take(&piece, &tokens) && context.has_score() {
                        self.summary
                            .take_score_beside(&context, piece.line, &tokens);
                    }
                }
                (Pass::Reading(_), true) => {
                    let best = self.summary.take_best(&context, piece.line, &tokens);
                    self.best_heading = best.is_none().then_some(piece.line);
                    best.into_iter().for_each(|it| self.give(it));
                }
                (Pass::Sampling(_) | Pass::Counting(_), true) | (Pass::Finished, _) => {}
            }
            self.take_items(&mut pass);
        }
        (self.cursor, self.pass) = (cursor, pass);
        bytes > 0
    }

    fn form(&self) -> &Form {
        &self.context.forms[self.layout.form]
    }

    /// Ends a pass, and begins the next.
    fn after(&mut self, mut pass: Pass) -> Pass {
        if let Pass::Counting(scanner) | Pass::Reading(scanner) = &mut pass {
            scanner.finish();
        }
        self.take_items(&mut pass);
        self.cursor = Cursor::new(Rc::clone(&self.text));
        let has_doubt;
        match pass {
            Pass::Sampling(sample) => {
                (self.layout, has_doubt) = choose(&self.context, &sample);
                self.last = sample.last;
                self.is_together = sample.is_together(&self.context, self.form());
            }
            Pass::Counting(_) => has_doubt = false,
            Pass::Reading(_) | Pass::Finished => {
                self.finish();
                return Pass::Finished;
            }
        }
        let scanner = Scanner::new(Rc::clone(&self.context), self.layout.clone(), self.last);
        match has_doubt {
            true => Pass::Counting(scanner),
            false => Pass::Reading(scanner),
        }
    }

    fn take_items(&mut self, pass: &mut Pass) {
        let is_counting = matches!(pass, Pass::Counting(_));
        let (Pass::Counting(scanner) | Pass::Reading(scanner)) = pass else {
            return;
        };
        for item in scanner.items.drain(..) {
            match (item, is_counting) {
                (Item::Answer(answer), true) => self.count_in(&answer),
                (Item::Doubtful(answer, Doubt::Number(_)), true) => {
                    self.lone_numbers.push_back(answer.key)
                }
                (Item::Doubtful(..) | Item::Words(..), true) => {}
                (Item::Answer(answer), false) => self.give(answer),
                (Item::Doubtful(answer, doubt), false) => self.settle(answer, doubt),
                (Item::Words(line, text), false) => self.pass_over(line, &text),
            }
        }
    }

    fn count_in(&mut self, answer: &Answer) {
        self.others.0 += 1;
        self.others.1.extend(answer.key);
    }

    fn pass_over(&mut self, line: usize, text: &str) {
        let tokens = self.context.vocabulary.tokens(text);
        self.summary.pass_over(&self.context, line, &tokens);
    }

    /// Values in doubt are an answer if they are a solution that would otherwise be missing.
    fn settle(&mut self, answer: Answer, doubt: Doubt) {
        let context = Rc::clone(&self.context);
        let (count, keys) = &self.others;
        let count = *count;
        let is_wanted = context.plan.first.is_none_or(|it| (count as u64) < it);
        let is_single = (answer.x.as_ref()).is_ok_and(|x| self.form().values_shown(x) == 1);
        if matches!(doubt, Doubt::Number(_)) {
            self.lone_numbers.pop_front();
        }
        let is_counted = |answer: &Answer| answer.key.is_some_and(|it| keys.contains(&it));
        let is_elsewhere = is_counted(&answer) || self.lone_numbers.contains(&answer.key);
        // Only the search can tell whether a number is the score, or the count of all solutions.
        let may_be_score = context.has_score() && count < 2 && is_single;
        if context.solves(&answer) && is_wanted && !is_elsewhere && !may_be_score {
            self.count_in(&answer);
            return self.give(answer);
        }
        let totals = count as i64..=count as i64 + i64::from(self.may_count_empty());
        let is_open = context.has_score() || !is_wanted || count == 0;
        let is_whole = context.is_whole(&answer);
        let is_again = |values: &[String]| {
            let values = Vec::from_iter(values.iter().map(String::as_str));
            let is_other = |&form: &usize| {
                discriminant(&context.forms[form].kind) != discriminant(&self.form().kind)
            };
            let mut readings = context
                .value_forms()
                .filter(is_other)
                .map(|form| context.read(form, 0, &values));
            readings.any(|it| context.solves(&it) && is_counted(&it))
        };
        match doubt {
            Doubt::Input(text) => self.pass_over(answer.line, &text),
            Doubt::Stray if is_elsewhere && is_whole && self.layout.span != Span::Line => {}
            Doubt::Number(number)
                if totals.contains(&number) || is_open && (is_single || !is_whole) =>
            {
                self.summary.add(Claim::of_numbers(
                    answer.line,
                    vec![number],
                    context.has_score(),
                ));
            }
            Doubt::Number(number) if !is_whole => self.give(Answer {
                x: Err(msg!(
                    "answer-lone-number",
                    number = number.to_string(),
                    count
                )),
                key: None,
                ..answer
            }),
            Doubt::Unread(values) if !keys.is_empty() && is_again(&values) => {}
            Doubt::Number(_) | Doubt::Stray | Doubt::Unread(_) => {
                self.others.0 += 1;
                self.give(answer);
            }
        }
    }

    fn give(&mut self, mut answer: Answer) {
        if answer.role != Role::Best && self.best_heading.take_if(|it| *it < answer.line).is_some()
        {
            answer.role = Role::UnderBest;
        }
        // Among other answers, one that is empty is the empty set or the unsolved puzzle.
        if answer.role != Role::Best && answer.x.as_ref().is_ok_and(Vector::is_empty) {
            self.empty.1 += 1;
            if self.empty.1 == 1 {
                return self.empty.0 = Some(answer);
            }
            self.ready.extend(self.empty.0.take());
        }
        self.count += usize::from(answer.role != Role::Best);
        self.ready.push_back(answer);
    }

    fn finish(&mut self) {
        self.others = Default::default();
        if self.count + self.empty.1 == 0
            && matches!(*self.context.plan.problem, Problem::Sudoku(_))
        {
            self.read_puzzle_file();
        }
    }

    /// A Sudoku may also come in any layout of a puzzle file, and is judged even if it is unsolved.
    fn read_puzzle_file(&mut self) {
        let context = Rc::clone(&self.context);
        let text = Rc::clone(&self.text);
        let entries = puzzles::read(text.as_bytes())
            .into_iter()
            .flatten()
            .map_while(Result::ok);
        let grid_form = context.forms.len() - 1;
        for (line, grid) in entries.filter_map(|entry| Some((entry.line, entry.puzzle.ok()?))) {
            let digits =
                backtrail_core::sudoku::Cell::all().map(|it| grid[it].map_or(0, |it| it.get()));
            let digits = joined(digits, " ");
            self.give(context.read(grid_form, line as usize, &Vec::from_iter(digits.split(' '))));
            self.summary = Summary::default();
        }
    }
}

impl Iterator for Reader {
    type Item = Answer;

    fn next(&mut self) -> Option<Answer> {
        while self.ready.is_empty() && self.advance() {}
        self.ready.pop_front().or_else(|| self.take_lone_empty())
    }
}
