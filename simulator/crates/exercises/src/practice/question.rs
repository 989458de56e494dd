//! One question: its words, the keys that answer it, and why a wrong answer is wrong.

use std::rc::Rc;

use backtrail_problems::kinds::Problem;
use backtrail_problems::text::{Condition, Scope, refusal_in_words};
use backtrail_problems::{Notation, Plan, Rules, Run, Vector, first_clash};
use backtrail_words::{Message, msg};

use super::variant::Variant;
use crate::answers::Verdict;

/// No search that has questions has more solutions than so many digits can count.
const MOST_DIGITS: u8 = 5;
const LETTERS: [&str; 4] = ["A", "B", "C", "D"];

/// The keys that a pupil has tapped, each counted from 1: choices, digits from 0, or one letter.
pub type Reply = Vec<u8>;

/// What is asked. An index is that of a solution, counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Ask {
    /// The solution at this index, by its number.
    Numbered(usize),
    /// The neighbour of the solution at this index.
    After(usize),
    Before(usize),
    Last,
    Count,
    /// How many begin with this choice.
    CountFrom(u8),
    /// Which of these is no solution.
    Never(Vec<Vector>),
}

/// It has exactly one right answer.
#[derive(Clone)]
pub struct Question {
    pub(super) variant: Rc<Variant>,
    /// How many of the first solutions are given.
    pub(super) shown: usize,
    pub(super) ask: Ask,
}

impl Question {
    /// The search that it is about.
    pub fn plan(&self) -> &Plan {
        &self.variant.plan
    }

    fn rules(&self) -> &dyn Rules {
        self.plan().rules()
    }

    fn solution(&self, index: usize) -> &Vector {
        &self.variant.solutions[index].x
    }

    /// Such as "(2, 4, 1)", however long. Among values that are brackets, more could not be read.
    fn written(&self, x: &Vector) -> Message {
        let labels = x
            .filled()
            .map(|(level, choice)| self.rules().label(level, choice));
        let is_word = |(level, choice)| {
            matches!(self.rules().label(level, choice), Message::Entry(..))
                || self.rules().value(level, choice).len() > 2
        };
        // Short values stay on one line.
        let between = if x.filled().any(is_word) {
            ", "
        } else {
            ",\u{A0}"
        };
        match self.rules().written(x).contains(['(', ')']) {
            true => Message::join(labels, "\u{A0}"),
            false => Message::join(["(".into(), Message::join(labels, between), ")".into()], ""),
        }
    }

    /// The problem in words, a paragraph each.
    pub fn statement(&self) -> Vec<Message> {
        let (plan, rules) = (self.plan(), self.rules());
        let order = match plan.own() {
            Some(own) if own.is_reordered() => None,
            Some(own) => Some(own.order_in_words()),
            None => {
                let labels = (1..=rules.choices()).map(|choice| rules.label(1, choice));
                Some(msg!("own-order", values = Message::join(labels, ", ")))
            }
        };
        let is_plain_row = plan.own().is_some_and(|own| !own.definition.is_board);
        let meaning = (!is_plain_row).then(|| rules.labelled_meaning());
        let mut paragraphs = vec![rules.task().then(order).then(meaning)];
        if rules.level_label(1) != Message::from(1_u8) {
            let positions =
                Message::join((1..=rules.levels()).map(|it| rules.level_label(it)), ", ");
            paragraphs.push(msg!("practice-positions", positions));
        }
        paragraphs.extend(rules.aim().map(|_| msg!("practice-all-count")));
        if let Some(own) = plan.own().filter(|_| plan.is_written()) {
            let definition = &own.definition;
            let constants = definition
                .constants
                .iter()
                .map(|it| format!("{} = {}", it.name, it.value).into());
            let lists = definition
                .lists
                .iter()
                .map(|it| format!("{} = {:?}", it.name, it.items).into());
            let written = |it: &Condition| {
                let reason = own
                    .reason(it.line)
                    .map(|reason| msg!("practice-or-else", reason));
                Message::from(definition.at(&it.expr.span)).then(reason)
            };
            let refused = definition.rules.iter().map(|rule| match rule.has_i {
                true => msg!("practice-rule-for-each", rule = written(rule)),
                false => msg!("practice-rule", rule = written(rule)),
            });
            let goals = definition
                .goals
                .iter()
                .map(|goal| msg!("practice-goal", goal = written(goal)));
            let data: Vec<Message> = constants.chain(lists).collect();
            paragraphs.extend(
                (!data.is_empty())
                    .then(|| Message::join(data, ", "))
                    .into_iter()
                    .chain(refused)
                    .chain(goals),
            );
        } else if let Some(own) = plan.own() {
            // Its task says that order does not matter. The pupil must know which order is printed.
            let is_sorted =
                |rule: &Condition| own.definition.at(&rule.expr.span).ends_with("x[k-1]");
            paragraphs.extend(
                own.definition
                    .rules
                    .iter()
                    .any(is_sorted)
                    .then_some(msg!("practice-sorted")),
            );
        }
        paragraphs
    }

    /// Whether the statement needs the problem's picture, which holds its data.
    pub fn needs_picture(&self) -> bool {
        self.rules().as_text().is_none() && !matches!(*self.plan().problem, Problem::SubsetSum(_))
    }

    /// The first solutions, numbered.
    pub fn given(&self) -> Vec<Message> {
        let numbered = |index| {
            Message::join(
                [
                    format!("{}.", index + 1).into(),
                    self.written(self.solution(index)),
                ],
                "\u{A0}\u{A0}",
            )
        };
        (0..self.shown).map(numbered).collect()
    }

    /// The question itself.
    pub fn words(&self) -> Message {
        match &self.ask {
            &Ask::Numbered(index) if index == self.shown && index > 0 => msg!("ask-next"),
            &Ask::Numbered(index) => msg!("ask-numbered", number = index + 1),
            &Ask::After(index) => msg!("ask-after", x = self.written(self.solution(index))),
            &Ask::Before(index) => msg!("ask-before", x = self.written(self.solution(index))),
            Ask::Last => msg!("ask-last"),
            Ask::Count => msg!("ask-count"),
            &Ask::CountFrom(choice) => {
                msg!("ask-count-from", value = self.rules().label(1, choice))
            }
            Ask::Never(_) => msg!("ask-never"),
        }
    }

    /// What it practises.
    pub fn skill(&self) -> Message {
        match self.ask {
            Ask::Numbered(_) => msg!("skill-going-on"),
            Ask::After(_) | Ask::Before(_) => msg!("skill-middle"),
            Ask::Last => msg!("skill-order"),
            Ask::Count | Ask::CountFrom(_) => msg!("skill-counting"),
            Ask::Never(_) => msg!("skill-rules"),
        }
    }

    /// Whether the answer is one of its [`keys`](Self::keys), which are then the options.
    pub fn is_multiple_choice(&self) -> bool {
        matches!(self.ask, Ask::Never(_))
    }

    /// What may be tapped after so many taps. It is nothing when the reply can be no longer.
    pub fn keys(&self, taps: usize) -> Vec<Message> {
        let (rules, level) = (self.rules(), taps as u8 + 1);
        let option = |(letter, x): (&str, _)| {
            Message::join(
                [format!("{letter})").into(), self.written(x)],
                "\u{A0}\u{A0}",
            )
        };
        match &self.ask {
            Ask::Never(options) if taps == 0 => {
                LETTERS.into_iter().zip(options).map(option).collect()
            }
            Ask::Count | Ask::CountFrom(_) if level <= MOST_DIGITS => {
                (0..=9_u8).map(Message::from).collect()
            }
            Ask::Never(_) | Ask::Count | Ask::CountFrom(_) => Vec::new(),
            _ if level > rules.levels() => Vec::new(),
            _ => (1..=rules.choices_at(level))
                .map(|choice| rules.label(level, choice))
                .collect(),
        }
    }

    /// Whether these keys could have been tapped.
    pub fn takes(&self, reply: &[u8]) -> bool {
        (reply.iter().enumerate())
            .all(|(taps, &key)| (1..=self.keys(taps).len()).contains(&key.into()))
    }

    /// Whether a reply is long enough to be an answer.
    pub fn is_complete(&self, reply: &[u8]) -> bool {
        reply.len() >= self.index().map_or(1, |_| self.rules().shortest().into())
    }

    /// A reply as a pupil would write it.
    pub fn spelt(&self, reply: &[u8]) -> Message {
        if self.index().is_some() {
            return self.written(&Vector::beginning(reply, self.rules().levels()));
        }
        let keys = reply
            .iter()
            .enumerate()
            .map(|(taps, &key)| self.keys(taps).swap_remove(usize::from(key - 1)));
        Message::join(keys, "")
    }

    /// The index of the solution that is asked for.
    fn index(&self) -> Option<usize> {
        match self.ask {
            Ask::Numbered(index) => Some(index),
            Ask::After(index) => Some(index + 1),
            Ask::Before(index) => Some(index - 1),
            Ask::Last => Some(self.variant.solutions.len() - 1),
            Ask::Count | Ask::CountFrom(_) | Ask::Never(_) => None,
        }
    }

    fn count(&self) -> Option<usize> {
        let solutions = self.variant.solutions.iter();
        match self.ask {
            Ask::Count => Some(solutions.len()),
            Ask::CountFrom(choice) => Some(solutions.filter(|it| it.x[1] == choice).count()),
            _ => None,
        }
    }

    pub(super) fn index_of(&self, x: &Vector) -> Option<usize> {
        self.variant
            .solutions
            .iter()
            .position(|solution| solution.x == *x)
    }

    /// The option that is no solution, and its key.
    fn stranger(&self) -> Option<(u8, &Vector)> {
        let Ask::Never(options) = &self.ask else {
            return None;
        };
        (1..).zip(options).find(|(_, x)| self.index_of(x).is_none())
    }

    /// The right reply.
    pub fn answer(&self) -> Reply {
        let digits = |count: usize| {
            count
                .to_string()
                .bytes()
                .map(|digit| digit - b'0' + 1)
                .collect()
        };
        let choices = |index| {
            self.solution(index)
                .filled()
                .map(|(_, choice)| choice)
                .collect()
        };
        let letter = || Vec::from_iter(self.stranger().map(|(key, _)| key));
        (self.index().map(choices).or(self.count().map(digits))).unwrap_or_else(letter)
    }

    /// Why `reply` is wrong, unless it is right.
    pub fn objection(&self, reply: &[u8]) -> Option<Message> {
        let (answer, rules) = (self.spelt(&self.answer()), self.rules());
        if let Some(count) = self.count() {
            let given = reply
                .iter()
                .fold(0, |number, &key| 10 * number + usize::from(key - 1));
            return (given != count || reply.is_empty()).then(|| match given < count {
                true => msg!("wrong-too-few", answer),
                false => msg!("wrong-too-many", answer),
            });
        } else if reply == self.answer() {
            return None;
        }
        let refusal = |x: &Vector| self.refusal(x);
        if let (Ask::Never(options), Some((_, stranger)), [key]) =
            (&self.ask, self.stranger(), reply)
        {
            let number = self
                .index_of(&options[usize::from(key - 1)])
                .map_or(0, |index| index + 1);
            return Some(msg!("wrong-is-generated", number, answer).then(refusal(stranger)));
        }
        let x = Vector::beginning(reply, rules.levels());
        let (Some(given), Some(wanted)) = (self.index_of(&x), self.index()) else {
            return Some(refusal(&x).then(msg!("wrong-answer-is", answer)));
        };
        Some(match self.ask {
            Ask::Last => msg!("wrong-not-last", answer),
            Ask::After(_) if given > wanted => msg!("wrong-between", answer),
            Ask::Numbered(_) if given > wanted && wanted == self.shown => {
                msg!("wrong-between", answer)
            }
            Ask::Before(_) if given < wanted => msg!("wrong-between", answer),
            _ => msg!(
                "wrong-other-number",
                number = given + 1,
                wanted = wanted + 1,
                answer
            ),
        })
    }

    /// Why `x` is no solution. A question names no goal, so a goal that is missed is spelt out.
    fn refusal(&self, x: &Vector) -> Message {
        let (verdict, definition) = (
            Verdict::of(Notation::Labels, self.rules(), x),
            &self.plan().model().definition,
        );
        let missed = |goal: &Condition| {
            let scope = Scope::new(definition, x.up_to(x.length()));
            let (i, None) = scope.breach(goal)? else {
                return None;
            };
            Some(msg!(
                "wrong-not-whole",
                facts = refusal_in_words(scope.with_i(i), &goal.expr)
            ))
        };
        let is_short_of_goal = matches!(verdict, Verdict::Incomplete(_))
            && self.plan().own().is_some()
            && !x.is_empty();
        let facts = definition
            .goals
            .iter()
            .filter(|_| is_short_of_goal)
            .find_map(missed);
        facts.unwrap_or_else(|| verdict.words().clone())
    }

    /// The step of the search that settles it.
    pub fn settling_step(&self) -> u64 {
        let step_at = |path: &[u8]| {
            let mut run = Run::new(self.plan());
            while run.is_before(path) && run.forward() {}
            run.step()
        };
        match (&self.ask, self.index(), self.stranger()) {
            (_, Some(index), _) => self.variant.solutions[index].step,
            (_, _, Some((_, x))) => {
                step_at(x.up_to(first_clash(self.rules(), x).map_or(x.length(), |it| it.0)))
            }
            (&Ask::CountFrom(choice), ..) => step_at(&[choice, u8::MAX]),
            _ => self.variant.steps,
        }
    }
}
