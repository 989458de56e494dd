//! Reads the output, searches for what is missing, and then for the cause. It works in slices.

use std::collections::hash_map::{Entry, HashMap};
use std::rc::Rc;

use backtrail_core::search::Event;
use backtrail_problems::narration::{self, clash_in_words};
use backtrail_problems::{Notation, Plan, Run, Vector, first_clash, is_solution};
use backtrail_words::{Message, msg};

use super::diagnosis::{Diagnosis, MOST_SLICES, fingerprint};
use super::marks::{MOST_LISTED, Marks};
use crate::answers::{Answer, Reader, Verdict};

/// So many lines or answers are read in a few milliseconds.
const READING_SLICE: usize = 500;

enum Phase {
    Reading(Box<Reader>),
    Searching(Box<Run>),
    Diagnosing(Box<Diagnosis>),
    Finished,
}

/// The marking of one program's output.
pub struct Marker {
    plan: Plan,
    notation: Notation,
    is_any_order: bool,
    phase: Phase,
    marks: Marks,
    /// Every answer, unless one could not be read.
    printed: Option<Vec<u64>>,
    /// The line of each solution that was printed, until the search comes to it.
    unmatched: HashMap<u64, u32>,
    previous: Option<(Vector, usize)>,
    claimed_best: Option<(Vector, usize)>,
}

impl Marker {
    /// `output` is set beside plain backtracking, up to the `first` solutions of the plan.
    pub fn new(plan: &Plan, output: Rc<str>, is_any_order: bool, notation: Notation) -> Self {
        let plan = plan.made_plain();
        Self {
            phase: Phase::Reading(Reader::new(&plan, output).into()),
            marks: Marks {
                first: plan.first,
                ..Marks::default()
            },
            plan,
            notation,
            is_any_order,
            printed: Some(Vec::new()),
            unmatched: HashMap::new(),
            previous: None,
            claimed_best: None,
        }
    }

    /// The result, once all work is done.
    pub fn marks(&self) -> Option<&Marks> {
        matches!(self.phase, Phase::Finished).then_some(&self.marks)
    }

    /// Does all the work at once.
    pub fn finish(mut self) -> Marks {
        while self.advance() {}
        self.marks
    }

    /// Does a few milliseconds of work, and tells whether there was any.
    pub fn advance(&mut self) -> bool {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Finished) {
            Phase::Reading(reader) => self.read(reader),
            Phase::Searching(run) => self.search(run),
            Phase::Diagnosing(mut diagnosis) => match diagnosis.advance(&mut self.marks) {
                true => Phase::Diagnosing(diagnosis),
                false => Phase::Finished,
            },
            Phase::Finished => return false,
        };
        true
    }

    fn read(&mut self, mut reader: Box<Reader>) -> Phase {
        let mut work = 0;
        while let Some(answers) = reader.read_on() {
            work += answers.len().max(1);
            answers.into_iter().for_each(|answer| self.judge(answer));
            if work >= READING_SLICE {
                return Phase::Reading(reader);
            }
        }
        self.marks.remarks = reader.remarks();
        // A program that prints nothing may have a classic mistake. One that prints prose has not.
        self.printed
            .take_if(|printed| printed.is_empty() && reader.has_skipped());
        if self.printed.is_none() && self.unmatched.is_empty() {
            let title = self.plan.rules().title();
            self.marks.remarks.push(msg!("mark-other-problem", title));
        }
        Phase::Searching(Run::new(&self.plan).into())
    }

    fn judge(&mut self, Answer { line, x, is_best }: Answer) {
        let rules = self.plan.rules();
        let x = match x {
            Ok(x) => x,
            Err(reason) => {
                self.printed = None;
                self.marks
                    .first_wrong
                    .get_or_insert_with(|| (msg!("mark-first-unread", line, reason), None));
                return self.marks.wrong.add(|| line.into());
            }
        };
        if is_best {
            return self.claimed_best = Some((x, line));
        }
        let print = fingerprint(&x);
        self.printed
            .iter_mut()
            .for_each(|printed| printed.push(print));
        if first_clash(rules, &x).is_some() || !is_solution(rules, &x) {
            self.refuse(&x, line);
        } else if let Entry::Vacant(new) = self.unmatched.entry(print) {
            new.insert(line as u32);
            let previous = self.previous.replace((x, line));
            if let Some((_, line)) =
                previous.filter(|(it, _)| !self.is_any_order && it.as_slice() > x.as_slice())
            {
                self.marks.misplaced.add(|| line.into());
            }
        } else {
            self.marks.repeated.add(|| line.into());
        }
    }

    fn refuse(&mut self, x: &Vector, line: usize) {
        let (rules, notation) = (self.plan.rules(), self.notation);
        self.marks.wrong.add(|| line.into());
        self.marks.first_wrong.get_or_insert_with(|| {
            let reason = match first_clash(rules, x) {
                Some((level, clash)) => clash_in_words(notation, rules, x, level, clash),
                None if is_solution(rules, x) => msg!("mark-not-best"),
                None => Verdict::of(notation, rules, x).words().clone(),
            };
            (
                msg!(
                    "mark-first-wrong",
                    line,
                    x = notation.written(rules, x),
                    reason
                ),
                Some(*x),
            )
        });
    }

    fn search(&mut self, mut run: Box<Run>) -> Phase {
        let (rules, slice) = (self.plan.rules(), self.plan.slice());
        // In any order, any solutions will do for the first few.
        let takes_any = self.is_any_order && self.plan.first.is_some();
        for _ in 0..slice {
            if !run.forward() || run.event() != Event::Solution {
                continue;
            }
            let is_printed = match takes_any {
                true => self.marks.right < self.unmatched.len() as u64,
                false => self.unmatched.remove(&fingerprint(run.x())).is_some(),
            };
            match is_printed {
                true => self.marks.right += 1,
                false if takes_any => self.marks.missing.count += 1,
                false => self
                    .marks
                    .missing
                    .add(|| self.notation.written(rules, run.x())),
            }
        }
        if run.event() != Event::Done && run.step() < MOST_SLICES * slice {
            return Phase::Searching(run);
        }
        let is_cut = run.event() != Event::Done;
        self.marks.doubt =
            narration::failure(&self.plan, &run).or(is_cut.then_some(msg!("mark-too-long")));
        self.settle(
            &run,
            if takes_any {
                self.marks.right as usize
            } else {
                0
            },
        );
        match self
            .printed
            .take()
            .filter(|_| !self.marks.is_right() && self.marks.doubt.is_none())
        {
            Some(printed) => {
                Phase::Diagnosing(Diagnosis::new(&self.plan, printed, self.is_any_order).into())
            }
            None => Phase::Finished,
        }
    }

    /// Deals with the solutions that the search has not come to, but for the first few that are
    /// `counted` already, and with the claim to be best.
    fn settle(&mut self, end: &Run, counted: usize) {
        let mut lines = Vec::from_iter(std::mem::take(&mut self.unmatched).into_values());
        lines.sort_unstable();
        let (marks, left) = (&mut self.marks, &lines[counted..]);
        if marks.doubt.is_some() {
            return marks.right += left.len() as u64;
        }
        left.iter()
            .take(MOST_LISTED)
            .for_each(|&line| marks.extra.add(|| Message::from(line)));
        marks.extra.count = left.len() as u64;
        let rules = self.plan.rules();
        let is_best = |x: &Vector| {
            first_clash(rules, x).is_none()
                && is_solution(rules, x)
                && rules.score(x) == end.best().map(|it| it.score)
        };
        if let Some((x, line)) = self.claimed_best.filter(|(x, _)| !is_best(x)) {
            self.refuse(&x, line);
        }
    }
}
