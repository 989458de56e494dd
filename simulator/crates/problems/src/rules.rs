//! All that differs from one problem to the next, except its picture.

use backtrail_core::sudoku::UnitKind;
use backtrail_words::Message;

use crate::kinds::SourceBuilder;
use crate::usual_form::UsualForm;
use crate::vector::Vector;

/// A whole problem: what the search asks of it, and how it is put into words.
///
/// A problem holds no state: the choices come as `x`. Levels and choices count from 1.
pub trait Rules: Constraints + Wording {}

impl<T: Constraints + Wording> Rules for T {}

/// What the search asks of a problem: its size, and which choices are allowed.
pub trait Constraints {
    /// The greatest length of a solution.
    fn levels(&self) -> u8;

    /// The largest number of choices at any level.
    fn choices(&self) -> u8;

    /// The number of choices at a level. Levels may differ only if they are filled in order.
    fn choices_at(&self, _level: u8) -> u8 {
        self.choices()
    }

    /// The least length of a solution. Solutions may be short only if levels are filled in order.
    fn shortest(&self) -> u8 {
        self.levels()
    }

    /// Whether the first `length` choices of `x`, which have no clash and are enough, are a solution.
    /// At the last level, to miss the goal is a [`clash`](Self::clash).
    fn meets_goal(&self, _x: &Vector, _length: u8) -> bool {
        true
    }

    /// Which [`score`](Self::score) is best, if solutions have one.
    fn aim(&self) -> Option<Aim> {
        None
    }

    /// What a solution is worth, or costs.
    fn score(&self, _solution: &Vector) -> Option<i64> {
        None
    }

    /// The size of the rules, in operations. It limits the variants of a homework, and so is part
    /// of what a seed gives.
    fn work(&self) -> u64 {
        self.levels().into()
    }

    /// About how many operations a try takes in a search.
    fn work_of_a_try(&self) -> u64 {
        self.work()
    }

    /// Whether [`clash`](Self::clash) holds for levels filled in any order. If not, it is only
    /// asked about a level whose earlier ones are all filled.
    fn takes_any_order(&self) -> bool {
        false
    }

    /// Why `choice` is refused at `level`, if it is. `x[level]` itself is ignored.
    fn clash(&self, x: &Vector, level: u8, choice: u8) -> Option<Clash>;
}

/// How a problem, its levels, its choices and its solutions are written.
pub trait Wording {
    /// The problem's title, such as "8 queens".
    fn title(&self) -> Message;

    /// The task, in a sentence.
    fn task(&self) -> Message;

    /// What `x[k]` stands for, in a sentence.
    fn meaning(&self) -> Message;

    /// The level's name with a capital, such as "Row 2".
    fn level_name(&self, level: u8) -> Message;

    /// The choice's name in lower case, such as "column 3".
    fn choice_name(&self, level: u8, choice: u8) -> Message;

    /// What a choice is printed as, and read from in an answer. It has no space.
    fn value(&self, _level: u8, choice: u8) -> String {
        choice.to_string()
    }

    /// Adds the [`value`](Self::value) to a line.
    fn write_value(&self, line: &mut String, level: u8, choice: u8) {
        line.push_str(&self.value(level, choice));
    }

    /// The values of `x` up to its last, with spaces between, and `-` for a level that has none.
    fn written(&self, x: &Vector) -> String {
        // A command may print millions, so the values go straight into one line.
        let mut line = String::with_capacity(4 * x.as_slice().len());
        for level in 1..=x.length().max(1) {
            if level > 1 {
                line.push(' ');
            }
            match x[level] {
                0 => line.push('-'),
                choice => self.write_value(&mut line, level, choice),
            }
        }
        line
    }

    /// How people's programs print a solution, besides its values and its labels.
    fn usual_forms(&self) -> Vec<UsualForm>;

    /// Whether a pupil sees the values of a vector together, as in 303.
    fn is_written_as_word(&self) -> bool {
        false
    }

    /// What a pupil sees for a choice, in lower case and with no space. If it is not the
    /// [`value`](Self::value), it is the same at every level.
    fn label(&self, level: u8, choice: u8) -> Message {
        self.value(level, choice).into()
    }

    /// What a pupil sees between the brackets of `x[…]`.
    fn level_label(&self, level: u8) -> Message {
        level.into()
    }

    /// The [`meaning`](Self::meaning), for a pupil who sees labels.
    fn labelled_meaning(&self) -> Message {
        self.meaning()
    }

    /// [`why`](Self::why), for a pupil who sees labels.
    fn labelled_why(&self, x: &Vector, level: u8, clash: Clash) -> Message {
        self.why(x, level, clash)
    }

    /// The text of the choice's button.
    fn choice_label(&self, level: u8, choice: u8) -> Message {
        self.label(level, choice)
    }

    /// Why the choice at `level` fails, as a clause that follows their names and a colon.
    fn why(&self, x: &Vector, level: u8, clash: Clash) -> Message;

    /// The problem as source text, from which its programs and their likely mistakes follow.
    /// `None` for a problem that is a text already.
    fn to_source(&self) -> Option<SourceBuilder> {
        None
    }

    /// The same problem as a text that a person can change, if it can be one.
    fn as_text(&self) -> Option<Message> {
        None
    }

    /// A score with its noun, such as "8 moves".
    fn score_in_words(&self, score: i64) -> Message {
        backtrail_words::msg!("step-a-score", score = score.to_string())
    }

    /// A few words under a solution, such as which of the `earlier` ones it mirrors.
    fn caption(
        &self,
        _solution: &Vector,
        _earlier: &mut dyn Iterator<Item = &Vector>,
    ) -> Option<Message> {
        None
    }
}

/// Which score is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The largest score, such as a knapsack's worth.
    Largest,
    /// The smallest score, such as a way's length.
    Smallest,
}

/// Why a choice is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The level whose choice is in the way, if one is.
    pub with: Option<u8>,
    /// The kind of rule that the choice breaks.
    pub reason: ClashReason,
}

/// The kind of rule that a refused choice breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClashReason {
    /// A queen or a digit repeats in this kind of row, column or box.
    SameUnit(UnitKind),
    /// Two queens share a diagonal.
    SameDiagonal,
    /// A permutation has the number already.
    AlreadyUsed,
    /// A neighbouring region has the colour.
    SameAsNeighbour,
    /// The items taken add up to more than the target.
    SumTooLarge,
    /// The items left cannot reach the target.
    SumTooSmall,
    /// A move leaves the board.
    OutsideBoard,
    /// A move returns to a square.
    AlreadyVisited,
    /// A move runs into a maze's wall.
    Wall,
    /// A move leaves the maze's exit.
    AlreadyArrived,
    /// A text's `rule` is false.
    BrokenRule,
    /// A vector that cannot grow misses a text's `goal`.
    MissedGoal,
    /// A text's test had no result, such as by a division by zero. This ends the search.
    Error,
}

impl ClashReason {
    /// The word in a trace's `reason` column. People's scripts read it, so it must not change.
    pub fn trace_word(self) -> &'static str {
        match self {
            Self::SameUnit(UnitKind::Row) => "row",
            Self::SameUnit(UnitKind::Column) => "column",
            Self::SameUnit(UnitKind::Box) => "box",
            Self::SameDiagonal => "diagonal",
            Self::AlreadyUsed => "used",
            Self::SameAsNeighbour => "neighbour",
            Self::SumTooLarge => "over",
            Self::SumTooSmall => "short",
            Self::OutsideBoard => "outside",
            Self::AlreadyVisited => "visited",
            Self::Wall => "wall",
            Self::AlreadyArrived => "arrived",
            Self::BrokenRule => "rule",
            Self::MissedGoal => "goal",
            Self::Error => "error",
        }
    }
}

/// Whether `x`, which has no clash, is a solution.
pub fn is_solution(rules: &dyn Rules, x: &Vector) -> bool {
    let length = x.filled().count() as u8;
    length >= rules.shortest() && rules.meets_goal(x, length)
}

/// The first level of a whole vector that clashes with those before it.
pub fn first_clash(rules: &dyn Rules, whole: &Vector) -> Option<(u8, Clash)> {
    let mut before = Vector::empty(rules.levels());
    whole.filled().find_map(|(level, choice)| {
        let clash = rules.clash(&before, level, choice);
        before[level] = choice;
        Some((level, clash?))
    })
}

/// Whether `x`, which no search has tested, has no clash and is a solution.
pub fn solves(rules: &dyn Rules, x: &Vector) -> bool {
    first_clash(rules, x).is_none() && is_solution(rules, x)
}

/// The choices at `level` that do not clash with `x`.
pub fn safe_choices(rules: &dyn Rules, x: &Vector, level: u8) -> impl Iterator<Item = u8> {
    (1..=rules.choices_at(level)).filter(move |&choice| rules.clash(x, level, choice).is_none())
}
