//! Reads the output, searches for what is missing, and then for the cause. It works in slices.

use std::collections::hash_map::{Entry, HashMap};
use std::rc::Rc;

use backtrail_core::search::Event;
use backtrail_problems::narration::{self, clash_in_words};
use backtrail_problems::{Notation, Plan, Run, Vector, first_clash, is_solution, solves};
use backtrail_words::{Message, msg};

use super::diagnosis::{Diagnosis, MOST_SLICES};
use super::marks::{LineMark, Marks, Outcome};
use super::mistakes::Findings;
use super::options::MarkingOptions;
use crate::answers::{Answer, Certainty, Claim, Reader, Role, Verdict, fingerprint};

/// More solutions than this are not kept for the diagnosis.
const MOST_KEPT: usize = 200;

enum Phase {
    Reading,
    Searching(Box<Run>),
    /// Goes on past the first few solutions, for a total that the output states.
    Counting(Box<Run>),
    Diagnosing(Box<Diagnosis>),
    Finished,
}

/// A solution that was printed.
struct Printed {
    line: u32,
    /// How many more lines it takes.
    length: u8,
    times: u16,
}

/// The marking of one program's output.
pub struct Marker {
    plan: Plan,
    options: MarkingOptions,
    reader: Reader,
    phase: Phase,
    marks: Marks,
    /// The key of every answer, unless one has none.
    keys: Option<Vec<u64>>,
    /// The solutions that were printed, until the search comes to them.
    unmatched: HashMap<u64, Printed>,
    /// The latest solution that was printed, with its first and last line.
    previous: Option<(Vector, usize, usize)>,
    /// The latest answer that is given as the best.
    claimed_best: Option<Answer>,
    solutions: Vec<Vector>,
    /// Of the search for what was asked, once it is over.
    end: Option<Box<Run>>,
}

impl Marker {
    /// `output` is set beside plain backtracking, up to the `first` solutions of the plan.
    pub fn new(plan: &Plan, output: Rc<str>, options: MarkingOptions) -> Self {
        let plan = plan.made_plain();
        let mut marks = Marks::default();
        marks.first = plan.first;
        Self {
            reader: Reader::new(&plan, output),
            phase: Phase::Reading,
            marks,
            plan,
            options,
            keys: Some(Vec::new()),
            unmatched: HashMap::new(),
            previous: None,
            claimed_best: None,
            solutions: Vec::new(),
            end: None,
        }
    }

    /// The result, once all work is done.
    pub fn marks(&self) -> Option<&Marks> {
        matches!(self.phase, Phase::Finished).then_some(&self.marks)
    }

    /// The verdict, which is known before the causes are.
    pub fn outcome(&self) -> Option<Outcome> {
        matches!(self.phase, Phase::Diagnosing(_) | Phase::Finished).then(|| self.marks.outcome())
    }

    /// Does all the work at once.
    pub fn finish(mut self) -> Marks {
        while self.advance() {}
        self.marks
    }

    /// Does a few milliseconds of work, and tells whether there was any.
    pub fn advance(&mut self) -> bool {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Finished) {
            Phase::Reading => self.read(),
            Phase::Searching(run) => self.search(run),
            Phase::Counting(run) => self.count(run),
            Phase::Diagnosing(mut diagnosis) => match diagnosis.advance(&mut self.marks) {
                true => Phase::Diagnosing(diagnosis),
                false => Phase::Finished,
            },
            Phase::Finished => return false,
        };
        true
    }

    fn read(&mut self) -> Phase {
        let has_read = self.reader.advance();
        while let Some(answer) = self.reader.take_ready() {
            self.judge(answer);
        }
        if has_read {
            return Phase::Reading;
        }
        self.marks.remarks = self.reader.remarks();
        self.marks.questions.extend(self.reader.question());
        self.marks.has_unsorted_values =
            self.reader.has_sorted_values() && !self.options.is_any_order;
        if self.keys.is_none() && self.unmatched.is_empty() {
            let title = self.plan.rules().title();
            self.marks.remarks.push(msg!("mark-other-problem", title));
        }
        self.marks.repetition = self.repetition();
        Phase::Searching(Run::new(&self.plan).into())
    }

    fn judge(&mut self, answer: Answer) {
        let is_repeat = answer
            .key
            .is_some_and(|key| self.unmatched.contains_key(&key));
        if answer.role == Role::Best || answer.role == Role::UnderBest && is_repeat {
            return self.claimed_best = Some(answer);
        }
        match (&mut self.keys, answer.key) {
            (Some(keys), Some(key)) => keys.push(key),
            _ => self.keys = None,
        }
        let (Some(x), Some(key)) = (self.solution_of(&answer), answer.key) else {
            return self.refuse(answer);
        };
        let Answer {
            line, last_line, ..
        } = answer;
        match self.unmatched.entry(key) {
            Entry::Vacant(new) => {
                new.insert(Printed {
                    line: line as u32,
                    length: (last_line - line).min(u8::MAX.into()) as u8,
                    times: 1,
                });
                self.marks.mark_lines(line, last_line, LineMark::Right);
                let previous = self.previous.replace((x, line, last_line));
                let is_early = |it: &(Vector, _, _)| {
                    !self.options.is_any_order && it.0.as_slice() > x.as_slice()
                };
                if let Some((_, line, last_line)) = previous.filter(is_early) {
                    self.marks.misplaced.add(|| line.into());
                    self.marks.mark_lines(line, last_line, LineMark::Early);
                }
            }
            Entry::Occupied(mut known) => {
                known.get_mut().times = known.get().times.saturating_add(1);
                self.marks.repeated.add(|| line.into());
                self.marks.mark_lines(line, last_line, LineMark::Repeated);
            }
        }
    }

    fn solution_of(&self, answer: &Answer) -> Option<Vector> {
        let rules = self.plan.rules();
        let x = answer.x.as_ref().ok()?;
        solves(rules, x).then_some(*x)
    }

    fn refuse(
        &mut self,
        Answer {
            line, last_line, x, ..
        }: Answer,
    ) {
        let rules = self.plan.rules();
        self.marks.wrong.add(|| line.into());
        self.marks.mark_lines(line, last_line, LineMark::Wrong);
        self.marks.first_wrong.get_or_insert_with(|| match x {
            Err(reason) => (msg!("mark-first-unread", line, reason), None),
            Ok(x) if x.is_empty() || self.reader.written(&x).is_empty() => (
                msg!("mark-first-unread", line, reason = msg!("mark-empty")),
                None,
            ),
            Ok(x) => {
                let reason = match first_clash(rules, &x) {
                    Some((level, clash)) => {
                        clash_in_words(Notation::Values, rules, &x, level, clash)
                    }
                    None if is_solution(rules, &x) => msg!("mark-not-best"),
                    None => Verdict::of(Notation::Values, rules, &x).words().clone(),
                };
                (
                    msg!(
                        "mark-first-wrong",
                        line,
                        x = self.reader.written(&x),
                        reason
                    ),
                    Some(x),
                )
            }
        });
    }

    /// Such as "All 6 answers are the same."
    fn repetition(&self) -> Option<Message> {
        let keys = self.keys.as_ref().filter(|keys| keys.len() > 1);
        if let Some(keys) = keys.filter(|keys| keys.iter().all(|key| *key == keys[0])) {
            return Some(msg!("mark-all-same", count = keys.len()));
        }
        let mut times = self.unmatched.values().map(|it| it.times);
        let count = times
            .next()
            .filter(|&first| (2..u16::MAX).contains(&first) && times.all(|it| it == first))?;
        Some(msg!("mark-each-repeated", count))
    }

    fn search(&mut self, mut run: Box<Run>) -> Phase {
        let slice = self.plan.slice();
        let end = run.step() + slice;
        while run.step() < end && run.forward_to_solution(slice) {
            if run.event() == Event::Solution {
                self.look_for(run.x());
            }
        }
        let is_over = run.event() == Event::Done;
        if !is_over && run.step() < MOST_SLICES * slice {
            return Phase::Searching(run);
        }
        self.marks.doubt =
            narration::failure(&self.plan, &run).or((!is_over).then_some(msg!("mark-too-long")));
        self.settle_unmatched();
        let may_state_all = run.is_stopped()
            && self
                .reader
                .claims()
                .any(|it| it.may_be_total && !self.counts_the_printed(it));
        let count = run.counts().solutions;
        if let Some(empty) = self.reader.take_lone_empty().filter(|_| count > 0) {
            self.judge(empty);
        }
        self.end = Some(run);
        if !may_state_all {
            return self.conclude(Some(count));
        }
        // A problem's text is searched faster than its built-in rules.
        let all = self.plan.under(self.plan.as_text_problem().changed(|_| {}));
        Phase::Counting(Run::new(&all.changed(|plan| plan.first = None)).into())
    }

    fn look_for(&mut self, x: &Vector) {
        self.solutions
            .extend((self.solutions.len() <= MOST_KEPT).then_some(*x));
        let marks = &mut self.marks;
        if self.options.is_any_order && self.plan.first.is_some() {
            // Any solutions will do for the first few.
            match marks.right < self.unmatched.len() as u64 {
                true => marks.right += 1,
                false => marks.missing.count += 1,
            }
        } else if self
            .unmatched
            .remove(&fingerprint(x.up_to(x.length())))
            .is_some()
        {
            marks.right += 1;
        // To choose no item is printed as an empty line, if at all.
        } else if marks.missing.count > 0 || !self.reader.written(x).is_empty() {
            marks.missing.add_each(|| match self.reader.written(x) {
                none if none.is_empty() => "[]".into(),
                written => written.into(),
            });
        }
    }

    /// Deals with the solutions that were printed, and that the search has not come to.
    fn settle_unmatched(&mut self) {
        let mut left = Vec::from_iter(std::mem::take(&mut self.unmatched).into_values());
        let takes_any = self.options.is_any_order && self.plan.first.is_some();
        let counted = if takes_any {
            self.marks.right as usize
        } else {
            0
        };
        if self.marks.doubt.is_some() {
            return self.marks.right += (left.len() - counted) as u64;
        }
        left.sort_unstable_by_key(|it| it.line);
        for Printed { line, length, .. } in &left[counted..] {
            let line = *line as usize;
            self.marks.extra.add(|| line.into());
            self.marks
                .mark_lines(line, line + usize::from(*length), LineMark::Extra);
        }
    }

    fn count(&mut self, mut run: Box<Run>) -> Phase {
        let slice = self.plan.slice();
        let end = run.step() + slice;
        while run.step() < end && run.forward_to_solution(slice) {}
        match run.event() {
            Event::Done => self.conclude(Some(run.counts().solutions)),
            _ if run.step() < 4 * MOST_SLICES * slice => Phase::Counting(run),
            _ => self.conclude(None),
        }
    }

    /// `total` is how many solutions the problem has, if that is known.
    fn conclude(&mut self, total: Option<u64>) -> Phase {
        let end = self.end.take().expect("the search is over");
        let best = end.best().map(|best| best.score);
        let gives_best = self.claimed_best.is_some();
        let mut is_best_stated = false;
        if self.marks.doubt.is_none() {
            is_best_stated = self.judge_best(best) | self.judge_claims(total, best);
        }
        let rules = self.plan.rules();
        let only = self.previous.filter(|_| self.marks.answers() == 1);
        let is_only_best = only.is_some_and(|(x, ..)| best.is_some() && rules.score(&x) == best);
        // Under "Number of paths: 1" the one answer is given as all that there are.
        let counts_all =
            |claim: &Claim| claim.is_certain() && claim.may_be_total && !claim.may_be_score;
        // The one answer beside the best score is given as the best, and no others are owed.
        let is_of_best = self.plan.first.is_none()
            && self.marks.missing.count > 0
            && !self
                .reader
                .claims()
                .any(|it| counts_all(it) && it.numbers == [1] && self.is_summary(it))
            && (is_only_best
                || is_best_stated && self.marks.answers() <= 1 && !(gives_best && only.is_some()));
        if let Some((x, line, last_line)) = only.filter(|_| is_of_best && !is_only_best) {
            self.marks.right = 0;
            self.refuse(Answer {
                line,
                last_line,
                x: Ok(x),
                key: None,
                role: Role::Best,
            });
        }
        let marks = &mut self.marks;
        if is_of_best {
            marks.missing = Default::default();
            marks.best_alone = best.filter(|_| marks.outcome() == Outcome::Right);
        } else if marks.answers() == 0 && marks.missing.count > 0 && marks.false_claims.is_empty() {
            marks.doubt.get_or_insert(self.reader.advice());
            // For a program that says in words that there is none.
            let first = self.solutions.first().map(|x| self.reader.written(x));
            marks
                .remarks
                .extend(first.map(|x| msg!("mark-has-solution", x)));
        } else if let (1, 1.., Some(best), None) =
            (marks.answers(), marks.missing.count, best, self.plan.first)
        {
            marks
                .remarks
                .insert(0, msg!("mark-best-is", score = best.to_string()));
        }
        let keys = self.keys.take().filter(|keys| !keys.is_empty());
        let is_of_answers =
            marks.wrong.count + marks.repeated.count + marks.missing.count + marks.extra.count > 0;
        match keys
            .filter(|_| marks.outcome() == Outcome::Wrong && marks.doubt.is_none() && is_of_answers)
        {
            Some(keys) => {
                let solutions = std::mem::take(&mut self.solutions);
                let findings = Findings {
                    count: end.counts().solutions,
                    is_of_best,
                    solutions: (solutions.len() <= MOST_KEPT).then(|| solutions.into()),
                };
                // A Sudoku has one solution, so its programs stop at the first grid that they fill.
                let stops = self.plan.id() == "sudoku" && keys.len() == 1;
                let plan = self
                    .plan
                    .changed(|plan| plan.first = plan.first.or(stops.then_some(1)));
                Phase::Diagnosing(Diagnosis::new(&plan, self.options, keys, &findings).into())
            }
            None => Phase::Finished,
        }
    }

    /// Judges the answer that is given as the best, and tells whether there is one that is.
    fn judge_best(&mut self, best: Option<i64>) -> bool {
        let Some(answer) = self.claimed_best.take() else {
            return false;
        };
        let is_best = self
            .solution_of(&answer)
            .is_some_and(|x| self.plan.rules().score(&x) == best);
        match is_best {
            true => self
                .marks
                .mark_lines(answer.line, answer.last_line, LineMark::Right),
            false => {
                if let Some(keys) = self.keys.as_mut().filter(|keys| keys.is_empty()) {
                    keys.extend(answer.key);
                }
                self.refuse(answer);
            }
        }
        is_best
    }

    /// Whether a claim may just count the answers that were printed. Under the first few solutions
    /// it may as well be a false total of all, as judges ask for both.
    fn counts_the_printed(&self, claim: &Claim) -> bool {
        let answers = self.marks.answers() as i64;
        let is_under_first_few = answers > 1
            && self.marks.right == answers as u64
            && self.plan.first.is_some()
            && claim.is_certain()
            && self.is_summary(claim);
        let with_empty = self.reader.may_count_empty().then_some(answers + 1);
        let counts = Some(answers).filter(|&it| it > 0 && !is_under_first_few);
        (counts.into_iter().chain(with_empty)).any(|it| claim.numbers.contains(&it))
    }

    /// Whether a claim stands under the last solution.
    fn is_summary(&self, claim: &Claim) -> bool {
        self.previous
            .is_some_and(|(.., last_line)| claim.line > last_line)
    }

    /// Judges each total and score, and tells whether one of them is given as the best score.
    fn judge_claims(&mut self, total: Option<u64>, best: Option<i64>) -> bool {
        let claims = Vec::from_iter(self.reader.claims().cloned());
        let is_total = |claim: &Claim| {
            claim.may_be_total && total.is_some_and(|it| claim.numbers.contains(&(it as i64)))
        };
        let is_score = |claim: &Claim| {
            claim.may_be_score && best.is_some_and(|it| claim.numbers.contains(&it))
        };
        let is_total_stated = claims.iter().any(is_total);
        let is_score_stated = claims.iter().any(is_score);
        let answers = self.marks.answers();
        for claim in &claims {
            let line = claim.line;
            let stated = claim.numbers[claim.numbers.len() - 1].to_string();
            let is_count = claim.may_be_total && self.counts_the_printed(claim);
            // Such as "Total: 15" under the one answer of a subset sum.
            let constants = &self.plan.as_text_problem().definition.constants;
            let is_sum = answers == 1
                && (constants.iter().skip(1)).any(|it| claim.numbers.contains(&it.value));
            let best = best.filter(|_| claim.may_be_score).map(|it| it.to_string());
            let is_likely = claim.certainty == Certainty::Likely;
            let is_summary = self.is_summary(claim);
            let marks = &mut self.marks;
            if is_total(claim) || is_score(claim) || is_count {
                marks.mark_lines(line, line, LineMark::Right);
                continue;
            }
            let Some(count) = total else {
                marks.doubt = Some(msg!("mark-total-unknown", line));
                continue;
            };
            let may_be_count =
                claim.may_be_total && claim.numbers == [answers as i64] && answers > 0;
            let is_false = claim.is_certain() && !is_sum && !may_be_count;
            if is_false {
                marks.mark_lines(line, line, LineMark::Wrong);
            }
            match best {
                Some(best) if is_false => {
                    marks
                        .false_claims
                        .push(msg!("mark-false-score", line, stated, best));
                }
                None if is_false => {
                    marks
                        .false_claims
                        .push(msg!("mark-false-total", line, stated, count));
                }
                Some(best) if is_likely && !is_score_stated => {
                    marks
                        .questions
                        .push(msg!("mark-unsure-score", line, stated, best));
                }
                _ if claim.may_be_total
                    && (may_be_count || is_likely && is_summary)
                    && !is_total_stated =>
                {
                    marks
                        .questions
                        .push(msg!("mark-unsure-total", line, stated, count));
                }
                _ => {}
            }
        }
        // With a solution, a false score may be that of a search which stopped at its first.
        let is_certain = |claim: &Claim| claim.may_be_score && claim.is_certain();
        is_score_stated || self.previous.is_none() && claims.iter().any(is_certain)
    }
}
