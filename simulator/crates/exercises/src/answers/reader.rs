//! Goes through a text for its layout, and then for its answers. It works in slices.

use std::collections::VecDeque;
use std::rc::Rc;

use backtrail_problems::kinds::Problem;
use backtrail_problems::{Plan, Vector, joined};
use backtrail_solvers::puzzles;
use backtrail_words::{Message, msg, quoted};

use super::choice::{Choice, choose};
use super::claims::{Certainty, Claim};
use super::context::{Answer, Context, Role};
use super::form::{Arrangement, Form, Kind};
use super::layout::{Layout, Span};
use super::lines::Cursor;
use super::sample::Sample;
use super::scanner::{Item, Scanner};
use super::tokens::texts;

/// Room for every solution of twelve queens, as boards.
pub const MOST_ANSWER_BYTES: usize = 8 << 20;
/// So many bytes are read in a few milliseconds.
const SLICE_BYTES: usize = 16 << 10;
/// Of different patterns. More lines than this are a trace, and no summary.
const MOST_CLAIMS: usize = 16;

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
    is_typed: bool,
    cursor: Cursor,
    pass: Pass,
    choice: Choice,
    ends: [usize; 2],
    /// The keys of the answers that are not doubtful, if some are.
    certain: Vec<Option<u64>>,
    /// The keys of the numbers that stand alone, which are still to be settled.
    lone_numbers: VecDeque<Option<u64>>,
    ready: VecDeque<Answer>,
    /// The latest answer, which the next may show again in another form, and whether it was a stray.
    latest: Option<(Option<u64>, bool)>,
    /// The only answer so far that is empty, such as the empty set or the unsolved puzzle.
    empty: Option<Answer>,
    has_several_empty: bool,
    count: usize,
    /// Each with whether its statement is about every answer.
    claims: Vec<(Claim, bool)>,
    /// Asks about a line that may show the best solution, and cannot be read.
    question: Option<Message>,
    /// How many lines were passed over, and the number and the words of the first.
    skipped: (usize, Option<(usize, Message)>),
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
            is_typed: false,
            pass: Pass::Sampling(Sample::default()),
            choice: Choice {
                layout: Layout::PLAIN,
                has_doubt: false,
                is_together: false,
            },
            ends: [0; 2],
            certain: Vec::new(),
            lone_numbers: VecDeque::new(),
            ready: VecDeque::new(),
            latest: None,
            empty: None,
            has_several_empty: false,
            count: 0,
            claims: Vec::new(),
            question: None,
            skipped: (0, None),
        }
    }

    /// For what a person has typed as an answer. One line is never passed over, and values that
    /// are a vector as they stand are taken as that.
    pub fn typed(plan: &Plan, text: &str) -> Self {
        let mut reader = Self::new(plan, text.into());
        let line = text.trim();
        reader.is_typed =
            !line.is_empty() && !line.contains(['\n', '\r']) && line.len() < SLICE_BYTES;
        if !reader.is_typed {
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
            reader.give(answer);
        }
        reader
    }

    /// What a summary must say of how the text was read. It may be nothing.
    pub fn remarks(&self) -> Vec<Message> {
        let (count, first) = &self.skipped;
        let skipped = first
            .as_ref()
            .map(|(_, first)| msg!("answer-skipped", count = *count, first));
        let shifted =
            (self.form().is_from_zero && self.count > 0).then_some(msg!("answer-from-zero"));
        shifted.into_iter().chain(skipped).collect()
    }

    /// Says what to print, for a text in which no answer was found.
    pub fn advice(&self) -> Message {
        msg!("answer-how", meaning = self.context.plan.rules().meaning())
    }

    /// Asks about a line that leaves the verdict open.
    pub(crate) fn question(&self) -> Option<Message> {
        (self.question.clone()).filter(|_| self.count == 0 && self.states_score())
    }

    /// Whether its only answer is an empty list, which says that there are no solutions.
    pub(crate) fn lists_none(&self) -> bool {
        self.count == 0 && self.empty.is_some()
    }

    /// `x` as the text would have it.
    pub(crate) fn written(&self, x: &Vector) -> String {
        let between = if self.choice.is_together { "" } else { " " };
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

    /// The totals and scores that the text states once. A statement that repeats is of one answer.
    pub(crate) fn claims(&self) -> impl Iterator<Item = &Claim> {
        let single = self.claims.iter().filter(|(.., is_repeated)| !is_repeated);
        single.map(|(claim, ..)| claim)
    }

    /// The next answer among those that have been read.
    pub(crate) fn take_ready(&mut self) -> Option<Answer> {
        self.ready.pop_front()
    }

    /// Does a slice of work, and tells whether there was any.
    pub(crate) fn advance(&mut self) -> bool {
        let mut pass = std::mem::replace(&mut self.pass, Pass::Finished);
        let mut bytes = 0;
        while bytes < SLICE_BYTES && !matches!(pass, Pass::Finished) {
            let Some(piece) = self.cursor.next_piece() else {
                self.pass = self.after(pass);
                return true;
            };
            bytes += piece.text.len() + 8;
            let tokens = self.context.vocabulary.tokens(&piece.text);
            match &mut pass {
                Pass::Sampling(sample) => sample.take(&piece, &tokens),
                Pass::Counting(scanner) | Pass::Reading(scanner) => scanner.take(&piece, &tokens),
                Pass::Finished => {}
            }
        }
        self.take_items(&mut pass);
        self.pass = pass;
        bytes > 0
    }

    fn states_score(&self) -> bool {
        self.claims().any(|it| it.may_be_score)
    }

    fn form(&self) -> &Form {
        &self.context.forms[self.choice.layout.form]
    }

    /// Ends a pass, and begins the next.
    fn after(&mut self, mut pass: Pass) -> Pass {
        if let Pass::Counting(scanner) | Pass::Reading(scanner) = &mut pass {
            scanner.finish();
        }
        self.take_items(&mut pass);
        self.cursor = Cursor::new(Rc::clone(&self.text));
        let needs_counting = match pass {
            Pass::Sampling(mut sample) => {
                if self.is_typed {
                    sample.ends = [0; 2];
                }
                self.choice = choose(&self.context, &sample, self.is_typed);
                self.ends = sample.ends;
                self.choice.has_doubt
            }
            Pass::Counting(_) => false,
            Pass::Reading(_) | Pass::Finished => {
                self.finish();
                return Pass::Finished;
            }
        };
        let scanner = Scanner::new(
            Rc::clone(&self.context),
            self.choice.layout.clone(),
            self.ends,
        );
        if needs_counting {
            Pass::Counting(scanner)
        } else {
            Pass::Reading(scanner)
        }
    }

    fn take_items(&mut self, pass: &mut Pass) {
        match pass {
            Pass::Counting(scanner) => {
                for item in scanner.items.drain(..) {
                    match item {
                        Item::Answer(answer) | Item::Stray(answer) if answer.role != Role::Best => {
                            self.certain.push(answer.key)
                        }
                        Item::Doubtful(answer, Some(_)) => self.lone_numbers.push_back(answer.key),
                        _ => {}
                    }
                }
            }
            Pass::Reading(scanner) => scanner
                .items
                .drain(..)
                .for_each(|item| self.take_item(item)),
            Pass::Sampling(_) | Pass::Finished => {}
        }
    }

    fn take_item(&mut self, item: Item) {
        let is_stray = matches!(item, Item::Stray(_));
        match item {
            Item::Answer(answer) | Item::Stray(answer) => {
                // A program may print each solution as a picture, and as a vector too.
                let is_again =
                    self.latest.take() == Some((answer.key, !is_stray)) && answer.key.is_some();
                if !is_again || self.choice.layout.span == Span::Line {
                    self.latest = Some((answer.key, is_stray));
                    self.give(answer);
                }
            }
            Item::Doubtful(answer, number) => self.settle(answer, number),
            Item::Claim(claim) => self.take_claim(claim),
            Item::Words(line, text) => self.skip(line, &text),
        }
    }

    fn take_claim(&mut self, claim: Claim) {
        match self
            .claims
            .iter()
            .position(|it| it.0.source == claim.source)
        {
            Some(known) => self.claims[known] = (claim.clone(), !claim.is_of_best),
            None if self.claims.len() < MOST_CLAIMS => self.claims.push((claim, false)),
            None => {}
        }
    }

    fn skip(&mut self, line: usize, text: &str) {
        let text = text.trim();
        let (count, first) = &mut self.skipped;
        *count += 1;
        // A possible prompt is held back, so it may come after later lines.
        if first.as_ref().is_none_or(|(known, _)| line < *known) {
            *first = Some((line, msg!("answer-line", line, text = quoted(text))));
        }
        let is_under_score = self.context.has_score() && self.claims().any(|it| it.line < line);
        if self.count == 0 && is_under_score && self.may_show_best(text) {
            self.question = Some(msg!("mark-unread-best", line, text = quoted(text)));
        }
    }

    /// The score alone is a whole answer, so a solution that a mistake has cut short or emptied
    /// must not pass as words: a heading under the score, or a line there that ends in a list.
    fn may_show_best(&self, text: &str) -> bool {
        let context = &self.context;
        let tokens = context.vocabulary.tokens(text);
        let ends_in_run = tokens.runs().last().is_some_and(|run| run.len() > 1);
        let is_heading = text.ends_with([':', '：']) && !context.claim_words.is_prompt(text);
        is_heading || ends_in_run && context.has_list(&tokens)
    }

    /// A doubtful answer is one if it is a solution that would otherwise be missing. If it is not,
    /// what follows a prompt is what was typed.
    fn settle(&mut self, answer: Answer, number: Option<i64>) {
        let context = Rc::clone(&self.context);
        let others = self.certain.len();
        let is_wanted = context.plan.first.is_none_or(|it| (others as u64) < it);
        let shown = answer.x.as_ref().map_or(0, |x| self.form().values_shown(x));
        // Only the search can tell whether a number is the score, or the count of all solutions.
        let may_be_score = context.has_score() && others < 2;
        if number.is_some() {
            self.lone_numbers.pop_front();
        }
        let is_elsewhere =
            self.certain.contains(&answer.key) || self.lone_numbers.contains(&answer.key);
        if context.solves(&answer) && is_wanted && !is_elsewhere && !(may_be_score && shown == 1) {
            self.certain.push(answer.key);
            return self.give(answer);
        }
        let Some(number) = number else {
            return;
        };
        let line = answer.line;
        let totals = others..=others + usize::from(self.may_count_empty());
        let is_total = usize::try_from(number).is_ok_and(|it| totals.contains(&it));
        let is_input = self.count == 0 && others > 0 && context.is_size(&[&number.to_string()]);
        let may_be_other = context.has_score() || !is_wanted || others == 0;
        let is_whole = context.is_whole(&answer);
        if is_input {
            self.skip(line, &number.to_string());
        } else if is_total || may_be_other && !(is_whole && shown > 1) {
            self.take_claim(Claim {
                line,
                numbers: vec![number],
                may_be_total: true,
                may_be_score: context.has_score(),
                certainty: Certainty::Certain,
                source: vec![line.to_string()],
                is_of_best: false,
            });
        } else if is_whole {
            self.give(answer);
        } else {
            let number = number.to_string();
            self.give(Answer {
                x: Err(msg!("answer-lone-number", number, count = others)),
                key: None,
                ..answer
            });
        }
    }

    fn give(&mut self, answer: Answer) {
        if answer.x.as_ref().is_ok_and(Vector::is_empty) && !self.has_several_empty {
            let Some(first) = self.empty.take() else {
                return self.empty = Some(answer);
            };
            self.has_several_empty = true;
            self.give(first);
        }
        self.count += 1;
        self.ready.push_back(answer);
    }

    fn finish(&mut self) {
        self.certain = Vec::new();
        if self.count > 0 {
            return;
        }
        // Beside a score, an empty list is given as the best solution.
        if self.states_score() {
            let role = Role::Best;
            self.ready
                .extend(self.empty.take().map(|it| Answer { role, ..it }));
        }
        if matches!(*self.context.plan.problem, Problem::Sudoku(_)) {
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
        self.has_several_empty = true;
        for (line, grid) in entries.filter_map(|entry| Some((entry.line, entry.puzzle.ok()?))) {
            let digits =
                backtrail_core::sudoku::Cell::all().map(|it| grid[it].map_or(0, |it| it.get()));
            let digits = joined(digits, " ");
            self.give(context.read(grid_form, line as usize, &Vec::from_iter(digits.split(' '))));
            self.skipped = (0, None);
        }
    }
}

impl Iterator for Reader {
    type Item = Answer;

    fn next(&mut self) -> Option<Answer> {
        while self.ready.is_empty() && self.advance() {}
        self.ready.pop_front()
    }
}
