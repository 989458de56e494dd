//! Goes through a text, and accounts for every line: it has answers, is part of one, or is skipped.

use std::collections::VecDeque;
use std::rc::Rc;

use backtrail_problems::kinds::Problem;
use backtrail_problems::{Plan, Vector};
use backtrail_solvers::puzzles::{self, Entry};
use backtrail_words::{Message, msg, quoted};

use super::lexicon::Lexicon;
use super::pictures::{Picture, blanks_of};
use super::vectors::{Place, all_words, attempts, paired};
use super::words::{CLOSING, groups, is_heading};

/// Room for every solution of twelve queens, as boards.
pub const MOST_ANSWER_BYTES: usize = 8 << 20;
/// So much of its start tells how a text is written. A longer line is read in pieces of this size.
const SAMPLE_BYTES: usize = 4096;
const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// An answer, or something that is nearly one.
pub struct Answer {
    /// Where it begins, counted from 1.
    pub line: usize,
    /// Its choices, or the sentence that says why it has none.
    pub x: Result<Vector, Message>,
    /// Whether it is given as the best, as in `best 90: 0 1 0 1`.
    pub is_best: bool,
}

/// Yields the answers in a text, and holds only a few at a time.
pub struct Reader {
    plan: Plan,
    text: Rc<str>,
    lexicon: Lexicon,
    picture: Option<Picture>,
    /// The byte and the line that come next.
    at: usize,
    line: usize,
    ready: VecDeque<Answer>,
    count: usize,
    has_lines: bool,
    /// The latest vector, which a picture may show again.
    undrawn: Option<Vec<u8>>,
    /// How many lines were skipped, the latest of them, and the words for the first.
    skipped: (usize, usize, Option<Message>),
}

impl Reader {
    /// For a file, or whatever a program has printed.
    pub fn new(plan: &Plan, text: Rc<str>) -> Self {
        let sample: Rc<str> = text[..text.floor_char_boundary(SAMPLE_BYTES)].into();
        let answers = |counts_from_zero| Self::counting(plan, sample.clone(), counts_from_zero);
        let fit = |counts_from_zero| -> i32 {
            answers(counts_from_zero)
                .map(|it| if it.x.is_ok() { 1 } else { -1 })
                .sum()
        };
        let is_sudoku = matches!(*plan.problem, Problem::Sudoku(_));
        let may_count_from_zero =
            !is_sudoku && sample.contains('0') && Lexicon::counts_from_one(plan.rules());
        let counts_from_zero = may_count_from_zero && fit(true) > fit(false).max(0);
        let mut reader = Self::counting(plan, text, counts_from_zero);
        if is_sudoku && answers(false).all(|it| it.x.is_err()) {
            reader.take_as_puzzle_file();
        }
        if reader.text.len() <= SAMPLE_BYTES {
            reader.take_as_one_vector();
        }
        reader
    }

    /// For what a person has typed as an answer. One line is never skipped.
    pub fn typed(plan: &Plan, text: &str) -> Self {
        let (mut reader, line) = (Self::new(plan, text.into()), text.trim());
        let is_one_line = !line.is_empty() && !line.contains(['\n', '\r']);
        if is_one_line && Self::new(plan, text.into()).next().is_none() {
            reader.add_words(1, &all_words(&reader.lexicon, line), false);
            reader.at = text.len();
        }
        reader
    }

    fn counting(plan: &Plan, text: Rc<str>, counts_from_zero: bool) -> Self {
        Self {
            lexicon: Lexicon::new(plan.rules(), counts_from_zero),
            picture: Picture::of(plan),
            plan: plan.clone(),
            has_lines: text.trim().contains(LINE_ENDS),
            undrawn: None,
            text,
            at: 0,
            line: 1,
            ready: VecDeque::new(),
            count: 0,
            skipped: (0, 0, None),
        }
    }

    /// Whether any line so far was no part of an answer.
    pub fn has_skipped(&self) -> bool {
        self.skipped.0 > 0
    }

    /// What a summary must say of how the text was read. It may be nothing.
    pub fn remarks(&self) -> Vec<Message> {
        let (count, _, first) = &self.skipped;
        let skipped = first
            .as_ref()
            .map(|first| msg!("answer-skipped", count = *count, first));
        let shifted = self
            .lexicon
            .counts_from_zero
            .then_some(msg!("answer-from-zero"));
        let example = (self.count == 0 && *count > 0)
            .then(|| msg!("answer-how", meaning = self.plan.rules().meaning()));
        shifted.into_iter().chain(skipped).chain(example).collect()
    }

    /// Reads a line, or a piece of a long one, and gives the answers that it has completed.
    /// At the end there is `None`.
    pub(crate) fn read_on(&mut self) -> Option<VecDeque<Answer>> {
        if self.at < self.text.len() {
            self.read_piece();
        } else {
            self.close_picture();
            self.ready.front()?;
        }
        Some(std::mem::take(&mut self.ready))
    }

    fn read_piece(&mut self) {
        let (text, line) = (self.text.clone(), self.line);
        let is_rest_of_line = self.at > 0 && !text[..self.at].ends_with(LINE_ENDS);
        let (piece, line_end) = piece_of(&text[self.at..]);
        self.at += piece.len() + line_end.len();
        self.line += usize::from(!line_end.is_empty());

        let (piece, next) = (piece.trim_matches('\u{FEFF}'), piece_of(&text[self.at..]).0);
        let is_header = self
            .picture
            .as_ref()
            .is_some_and(|it| it.is_header(piece, next));
        if is_header
            || piece.trim().is_empty()
            || is_rest_of_line && !piece.contains(char::is_alphanumeric)
        {
            return;
        }
        let begins_with = |word: &str| {
            piece
                .trim_start()
                .get(..word.len())
                .is_some_and(|it| it.eq_ignore_ascii_case(word))
        };
        let is_best = self.plan.rules().aim().is_some() && begins_with("best");
        let groups = groups(&self.lexicon, piece);
        if let Some(values) = paired(&self.lexicon, &groups) {
            self.close_picture();
            self.add_words(line, &values, is_best);
        } else if is_heading(piece)
            || groups
                .iter()
                .filter(|group| self.take(group, line, is_best))
                .count()
                == 0
                && !self.take(piece, line, is_best)
        {
            self.skip(line, piece);
        }
    }

    /// Tells whether `text` is rows of a picture, or vectors.
    fn take(&mut self, text: &str, line: usize, is_best: bool) -> bool {
        let rows = self
            .picture
            .as_ref()
            .map(|picture| picture.rows_in(text, line));
        let Some(rows) = rows.filter(|rows| !rows.is_empty()) else {
            let place = Place {
                number: self.count + 1,
                is_in_a_list: self.has_lines,
            };
            let vectors = attempts(&self.lexicon, text, place);
            for words in &vectors {
                self.close_picture();
                self.add_words(line, words, is_best);
            }
            return !vectors.is_empty();
        };
        let is_all = rows.len() > 1;
        for row in rows {
            if self
                .picture
                .as_ref()
                .is_some_and(|it| it.is_whole() || !it.goes_on_with(&row))
            {
                self.close_picture();
            }
            self.picture.as_mut().expect("it has rows").rows.push(row);
        }
        if is_all || self.picture.as_ref().is_some_and(Picture::is_whole) {
            self.close_picture();
        }
        true
    }

    fn close_picture(&mut self) {
        let Some(picture) = self.picture.as_mut().filter(|it| !it.rows.is_empty()) else {
            return;
        };
        let choices =
            (!picture.is_of_vectors()).then(|| picture.choices(&self.plan, &self.lexicon));
        let rows = std::mem::take(&mut picture.rows);
        match choices {
            Some(Ok(choices)) if self.undrawn.take().is_some_and(|vector| vector == choices) => {}
            Some(choices) => self.add(
                rows[0].line,
                choices.map_err(|fault| self.unreadable(fault)),
                false,
            ),
            None => rows.iter().for_each(|row| {
                self.add_words(row.line, &all_words(&self.lexicon, &row.text), false)
            }),
        }
    }

    fn add_words(&mut self, line: usize, words: &[&str], is_best: bool) {
        let rules = self.plan.rules();
        let choice = |(level, word): (u8, &&str)| self.lexicon.choice(rules, level, word);
        let choices = match words.len() {
            given if given > rules.levels().into() => Err(msg!(
                "check-too-long",
                given,
                title = rules.title(),
                needed = rules.levels()
            )),
            _ => (1..)
                .zip(words)
                .map(choice)
                .collect::<Result<_, _>>()
                .map_err(|fault| self.unreadable(fault)),
        };
        self.undrawn = choices
            .as_ref()
            .ok()
            .filter(|_| self.picture.as_ref().is_some_and(Picture::is_board))
            .cloned();
        self.add(line, choices, is_best);
    }

    fn unreadable(&self, fault: Message) -> Message {
        msg!(
            "check-unreadable",
            fault,
            meaning = self.plan.rules().meaning()
        )
    }

    fn add(&mut self, line: usize, choices: Result<Vec<u8>, Message>, is_best: bool) {
        let x = choices.map(|choices| Vector::beginning(&choices, self.plan.rules().levels()));
        self.count += usize::from(!is_best);
        self.ready.push_back(Answer { line, x, is_best });
    }

    fn skip(&mut self, line: usize, text: &str) {
        let (count, latest, first) = &mut self.skipped;
        *count += usize::from(std::mem::replace(latest, line) != line);
        first.get_or_insert_with(|| msg!("answer-line", line, text = quoted(text.trim())));
    }

    /// Takes a vector that is spread over several lines, if the text has just that.
    fn take_as_one_vector(&mut self) {
        let (text, lexicon) = (self.text.replace("\r\n", "\n"), &self.lexicon);
        let lines = (1..)
            .zip(text.split(['\n', '\r']))
            .filter(|(_, line)| !line.trim().is_empty());
        let is_of_values = |&(_, line): &(usize, &str)| {
            all_words(lexicon, line)
                .iter()
                .all(|word| lexicon.has(word))
        };
        let (parts, others): (Vec<_>, Vec<_>) = lines.partition(is_of_values);
        let words = Vec::from_iter(parts.iter().flat_map(|(_, line)| all_words(lexicon, line)));
        let has_others = others.iter().any(|(_, line)| {
            !attempts(
                lexicon,
                line,
                Place {
                    number: 1,
                    is_in_a_list: false,
                },
            )
            .is_empty()
        });
        if parts.len() > 1
            && !has_others
            && [lexicon.shortest, lexicon.longest()] == [words.len(); 2]
        {
            others
                .into_iter()
                .for_each(|(line, text)| self.skip(line, text));
            self.add_words(parts[0].0, &words, false);
            self.at = self.text.len();
        }
    }

    /// Takes grids in the other layouts that a puzzle may have, if the text has any.
    fn take_as_puzzle_file(&mut self) {
        let (problem, text) = (self.plan.problem.clone(), self.text.clone());
        let Problem::Sudoku(sudoku) = &*problem else {
            return;
        };
        for Entry { line, puzzle } in puzzles::read(text.as_bytes())
            .into_iter()
            .flatten()
            .map_while(Result::ok)
        {
            let choices = puzzle
                .map_err(|damage| damage.message())
                .and_then(|grid| blanks_of(sudoku, &grid));
            self.add(
                line as usize,
                choices.map_err(|fault| self.unreadable(fault)),
                false,
            );
        }
        match self.ready.iter().any(|answer| answer.x.is_ok()) {
            true => self.at = text.len(),
            false => (self.ready, self.count) = Default::default(),
        }
    }
}

/// The first line of `text`, and its line end. A long one is cut after a bracket, or else a word.
fn piece_of(text: &str) -> (&str, &str) {
    let near = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let cut = || {
        near.rfind(CLOSING)
            .or(near.rfind([' ', ',']))
            .map(|at| at + 1)
    };
    let end = near
        .find(LINE_ENDS)
        .or_else(|| cut().filter(|_| near.len() < text.len()));
    let (piece, rest) = text.split_at(end.unwrap_or(near.len()));
    let line_end = ["\r\n", "\n", "\r"]
        .into_iter()
        .find(|it| rest.starts_with(it));
    (piece, line_end.unwrap_or_default())
}

impl Iterator for Reader {
    type Item = Answer;

    fn next(&mut self) -> Option<Answer> {
        while self.ready.is_empty() {
            self.ready = self.read_on()?;
        }
        self.ready.pop_front()
    }
}
