//! Reads lines by a layout. Each has answers, may have one, or is words.

use std::collections::HashMap;
use std::rc::Rc;

use super::context::{Answer, Context};
use super::form::Kind;
use super::layout::{Layout, Place, Span};
use super::lines::Piece;
use super::prompt;
use super::tokens::{Tokens, as_number, texts};

/// What some lines have come to.
pub enum Item {
    Answer(Answer),
    /// It is an answer if it is a solution that would otherwise be missing.
    Doubtful(Answer, Doubt),
    /// A line that has no answer.
    Words(usize, String),
}

/// What else some values may be.
pub enum Doubt {
    /// What was typed, or the end of a title, in this line.
    Input(String),
    /// A number alone before or after the other values may be the total or the score.
    Number(i64),
    /// A line of values outside the layout may show an answer again.
    Stray,
    /// So may these values, which the layout's form cannot read.
    Unread(Vec<String>),
}

/// The lines so far of an answer that takes several.
struct Block {
    lines: (usize, usize),
    rows: usize,
    values: Vec<String>,
}

pub struct Scanner {
    context: Rc<Context>,
    layout: Layout,
    /// The last line that has only values.
    last: usize,
    pub items: Vec<Item>,
    /// Whether an answer lacks the number that the layout gives it.
    pub lacks_number: bool,
    count: usize,
    /// The latest line that has the layout.
    latest: Option<usize>,
    /// Until then, the latest line with words: a prompt has no line end where input is piped.
    prompted: Option<(usize, String)>,
    /// The line that has the next answer's number, if that has been read.
    heading: Option<(usize, String)>,
    block: Option<Block>,
    /// For each answer that stands for several vectors, the one that it was last read as.
    readings: HashMap<Vec<u8>, Vec<u8>>,
}

impl Scanner {
    pub fn new(context: Rc<Context>, layout: Layout, last: usize) -> Self {
        Self {
            context,
            layout,
            last,
            items: Vec::new(),
            lacks_number: false,
            count: 0,
            latest: None,
            prompted: None,
            heading: None,
            block: None,
            readings: HashMap::new(),
        }
    }

    /// Tells whether the line has the layout.
    pub fn take(&mut self, piece: &Piece, tokens: &Tokens) -> bool {
        let context = Rc::clone(&self.context);
        let line = piece.line;
        let place = self.place(piece.is_continued && self.latest == Some(line));
        let layout = &self.layout;
        let has_layout = |_: &mut _| layout.records(&context, tokens, place).is_some();
        if let Some((line, text)) = self.prompted.take_if(has_layout) {
            match prompt::tail(&context, layout, place, &text, tokens) {
                Some(tail) => _ = self.take_line(line, &tail, &text, false),
                None => self.items.push(Item::Words(line, text)),
            }
        }
        self.take_line(line, tokens, tokens.text, place.is_continued)
    }

    /// `tokens` are those of `text`, or of its end after a prompt.
    fn take_line(&mut self, line: usize, tokens: &Tokens, text: &str, is_continued: bool) -> bool {
        let records = self
            .layout
            .records(&self.context, tokens, self.place(is_continued));
        // A step, a row or a heading is no answer by itself.
        let is_part = records.as_ref().is_some_and(|it| {
            self.layout.span != Span::Line || it.is_empty() || self.heading.is_some()
        });
        let is_bare =
            tokens.words.is_empty() && !tokens.values.is_empty() && !is_part && !is_continued;
        if is_bare
            && let Some(item) =
                self.doubt(line, tokens, text, records.as_ref().map(|it| &it[0][..]))
        {
            self.end_block();
            if !matches!(item, Item::Doubtful(_, Doubt::Input(_))) {
                self.latest.get_or_insert(line);
            }
            self.items.push(item);
            return false;
        }
        let has_layout = records.is_some();
        match records {
            Some(records) => self.take_records(line, tokens, records),
            None if tokens.words.is_empty() => {}
            None if self.latest.is_some() => self.items.push(Item::Words(line, text.into())),
            None => {
                let earlier = self.prompted.replace((line, text.into()));
                self.items
                    .extend(earlier.map(|(line, text)| Item::Words(line, text)));
            }
        }
        has_layout
    }

    /// What else values without words may be. `record` is their first answer in the layout.
    fn doubt(
        &self,
        line: usize,
        tokens: &Tokens,
        text: &str,
        record: Option<&[&str]>,
    ) -> Option<Item> {
        let context = &self.context;
        let is_first = self.latest.is_none();
        let number = tokens
            .lone_number()
            .filter(|_| is_first || line == self.last);
        if !is_first && number.is_none() && record.is_some() {
            return None;
        }
        let values = texts(&tokens.values);
        let answer = match record {
            Some(record) => context.read(self.layout.form, line, record),
            None if number.is_some() => context.read(0, line, &values),
            None => context.read_in_any_form(line, &values),
        };
        let follows_words = text != tokens.text;
        let is_of_title = follows_words
            && tokens.runs().all(|it| as_number(it).is_some())
            && !context.claim_words.is_prompt(text);
        let is_other = !(record.is_some() && context.is_whole(&answer))
            && (follows_words || context.is_given(&values));
        let doubt = match number {
            _ if is_first && (context.is_size(&values) || is_other || is_of_title) => {
                Doubt::Input(text.into())
            }
            Some(number) if !follows_words => Doubt::Number(number),
            _ => record.is_none().then_some(Doubt::Stray)?,
        };
        Some(Item::Doubtful(answer, doubt))
    }

    /// After the last line.
    pub fn finish(&mut self) {
        let prompted = self.prompted.take();
        self.items
            .extend(prompted.map(|(line, text)| Item::Words(line, text)));
        self.end_block();
        // With no answer under it, a number is given as the total.
        if let Some((line, number)) = self.heading.take() {
            let answer = self.context.read(0, line, &[&number]);
            self.items.extend(
                number
                    .parse()
                    .map(|it| Item::Doubtful(answer, Doubt::Number(it))),
            );
        }
    }

    fn place(&self, is_continued: bool) -> Place {
        let is_within_answer = self.block.is_some();
        let first = self
            .layout
            .first_number
            .filter(|_| !is_within_answer && self.heading.is_none());
        Place {
            is_continued,
            is_within_answer,
            number: first.map(|it| it + self.count),
        }
    }

    fn take_records(&mut self, line: usize, tokens: &Tokens, records: Vec<Vec<&str>>) {
        if self.layout.span == Span::Block && self.latest.is_some_and(|latest| line > latest + 1) {
            self.end_block();
        }
        self.latest = Some(line);
        let place = self.place(false);
        let has_number = tokens.values.first().is_some_and(|it| place.is_number(it));
        self.lacks_number |= place.number.is_some() && !has_number && !records.is_empty();
        self.heading =
            (has_number && records.is_empty()).then(|| (line, tokens.values[0].text.into()));
        if self.layout.span == Span::Line {
            return records
                .iter()
                .for_each(|values| self.add((line, line), 1, values));
        }
        let height = self.context.forms[self.layout.form].steps(&self.context.plan);
        for values in records {
            let block = self.block.get_or_insert(Block {
                lines: (line, line),
                rows: 0,
                values: Vec::new(),
            });
            block.lines.1 = line;
            block.rows += 1;
            block.values.extend(values.into_iter().map(String::from));
            // No answer is longer than a Sudoku, whatever its form.
            if block.rows == height.unwrap_or(82) {
                self.end_block();
            }
        }
    }

    fn end_block(&mut self) {
        if let Some(Block {
            lines,
            rows,
            values,
        }) = self.block.take()
        {
            self.add(
                lines,
                rows,
                &Vec::from_iter(values.iter().map(String::as_str)),
            );
        }
    }

    fn add(&mut self, lines: (usize, usize), rows: usize, values: &[&str]) {
        let Context { plan, forms, .. } = &*self.context;
        let form = &forms[self.layout.form];
        let mut choices = form.read(plan, values, &[]);
        if let (Ok(first), true) = (&choices, form.is_ambiguous()) {
            let latest = self.readings.entry(first.clone()).or_default();
            if !latest.is_empty() {
                choices = form.read(plan, values, latest);
            }
            choices.iter().for_each(|it| latest.clone_from(it));
        }
        let answer = self.context.answer(lines, choices);
        // A program may list all its items first, as it lists those that it has chosen.
        if matches!(form.kind, Kind::Chosen(..)) && rows == usize::from(plan.rules().levels()) {
            return self
                .items
                .push(Item::Doubtful(answer, Doubt::Input(values.join(" "))));
        }
        self.count += 1;
        self.items.push(match answer.x {
            Ok(_) => Item::Answer(answer),
            Err(_) => Item::Doubtful(
                answer,
                Doubt::Unread(values.iter().map(|&it| it.into()).collect()),
            ),
        });
    }
}
