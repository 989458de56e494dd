//! Which search is meant, as a command and an address both say it.

use std::rc::Rc;

use super::strategy::Strategy;
use crate::language::phrases;
use crate::lesson::subject::{Subject, first_clash};
use crate::lesson::subjects::{KINDS, Queens};
use crate::lesson::vector::{Vector, joined};
use crate::options::{Fault, Options, choice_of, number_in, quoted};

phrases! {
    PROBLEM: "the problem must be one of {}, not {}", "problema trebuie să fie una dintre {}, nu {}";
    UNSUITED: "{} does not suit {}, whose levels must be filled in order", "{} nu se potrivește cu {}, unde nivelurile se completează în ordine";
    BAD_CHOICES: "{} must be choices without a conflict, not {}", "{} trebuie să conțină alegeri fără conflicte, nu {}";
    NOTHING_LEFT: "given leaves nothing to search for", "given nu lasă nimic de căutat";
}

/// A problem, and how it is to be searched.
#[derive(Clone)]
pub struct Plan {
    pub(crate) subject: Rc<dyn Subject>,
    pub(crate) strategy: Strategy,
    /// How many solutions stop the search.
    pub(crate) first: Option<u64>,
    /// A pupil's choices, which stay. At least one level is left to fill.
    pub(crate) given: Vector,
}

impl Plan {
    /// The names of the problems.
    pub fn problems() -> impl Iterator<Item = &'static str> {
        KINDS.iter().map(|kind| kind.id)
    }

    /// Reads a problem and every one of its options.
    pub fn read(mut options: Options) -> Result<Self, Fault> {
        let kinds: Vec<_> = KINDS.iter().collect();
        let kind = choice_of("", &options.subject, &kinds, |kind| kind.id).map_err(|_| {
            Fault::new(
                PROBLEM,
                &[&joined(Self::problems(), ", "), &quoted(&options.subject)],
            )
        })?;
        let subject = (kind.read)(&mut options)?;
        let strategy = options
            .choice("strategy", &Strategy::ALL, Strategy::id)?
            .unwrap_or(Strategy::Backtracking);
        if !strategy.suits(&*subject) {
            return Err(Fault::new(UNSUITED, &[&strategy.id(), &kind.id]));
        }
        let first = options.number("first", 1..=u32::MAX.into())?;
        let given = match options.text("given")? {
            Some(text) => read_choices(&*subject, "given", &text)?,
            None => Vector::empty(subject.levels()),
        };
        if given.unfilled().next().is_none() {
            return Err(Fault::new(NOTHING_LEFT, &[]));
        }
        options.finish().map(|()| Self {
            subject,
            strategy,
            first,
            given,
        })
    }

    /// Backtracking on a board of any size that the core has, even one that the set-up lacks.
    pub fn of_queens(size: u8, first: Option<u64>) -> Self {
        Self {
            subject: Rc::new(Queens(size)),
            strategy: Strategy::Backtracking,
            first,
            given: Vector::empty(size),
        }
    }

    /// The options that [`read`](Self::read) would make it from.
    pub fn options(&self) -> Options {
        let strategy = Some(self.strategy).filter(|&strategy| strategy != Strategy::Backtracking);
        let given = (!self.given.is_empty()).then(|| joined(self.given.as_slice(), ","));
        self.subject
            .options()
            .with("strategy", strategy.map(Strategy::id))
            .with("first", self.first)
            .with("given", given)
    }

    /// The options of the address that shows it at a step.
    pub fn at_step(&self, step: u64) -> Options {
        // Even step 0 is named, since that is what tells a Sudoku's search from its game.
        self.options().with("step", Some(step))
    }

    /// The same search of another problem, as far as it suits that one.
    pub(crate) fn moved_to(&self, problem: Options) -> Result<Self, Fault> {
        let plain = Self::read(problem)?;
        let suits = self.strategy.suits(&*plain.subject);
        Ok(Self {
            strategy: if suits { self.strategy } else { plain.strategy },
            first: self.first,
            ..plain
        })
    }

    /// So many steps take a few milliseconds. There is no clock to ask, so this is reckoned from
    /// how many choices a try may look at.
    pub(crate) fn slice(&self) -> u64 {
        let (levels, choices) = (
            u64::from(self.subject.levels()),
            u64::from(self.subject.choices()),
        );
        let tests = if self.strategy.looks_ahead() {
            1 + levels * choices / 4
        } else {
            1
        };
        (800_000 / (levels.max(12) * tests)).clamp(32, 1 << 16)
    }
}

impl Default for Plan {
    fn default() -> Self {
        Self::read(Options::of(KINDS[0].id)).expect("a problem's defaults are sound")
    }
}

impl PartialEq for Plan {
    fn eq(&self, other: &Self) -> bool {
        self.options() == other.options()
    }
}

/// Choices with commas between them and 0 for none, if they could have been made without a conflict.
pub fn read_choices(subject: &dyn Subject, name: &str, text: &str) -> Result<Vector, Fault> {
    let choices = text
        .split(',')
        .map(|choice| number_in(name, choice, &(0..=subject.choices())));
    let choices = choices.collect::<Result<Vec<u8>, _>>()?;
    let x = (choices.len() <= subject.levels().into())
        .then(|| Vector::beginning(&choices, subject.levels()));
    let is_in_order = |x: &Vector| {
        subject.takes_any_order()
            || x.filled()
                .zip(1..)
                .all(|((level, _), place)| level == place)
    };
    let x = x.filter(|x| is_in_order(x) && first_clash(subject, x).is_none());
    x.ok_or_else(|| Fault::new(BAD_CHOICES, &[&name, &quoted(text)]))
}
