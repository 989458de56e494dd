use super::geometry::Area;
use super::{Cell, Digit, DigitSet, Unit, UnitKind};
use crate::order::assert_order;

/// How hard a puzzle is: the least set of techniques that solves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Hidden singles in boxes.
    Easy,
    /// All hidden and naked singles.
    Medium,
    /// Also pointing, claiming, and naked and hidden pairs.
    Hard,
    /// Anything more. Such puzzles are graded but never generated.
    Expert,
}

// Saves and best times hold a level as its number.
assert_order!(Level::Easy, Level::Medium, Level::Hard, Level::Expert);

impl Level {
    /// The inverse of `level as u8`.
    pub(crate) fn at(index: u8) -> Self {
        match index {
            0 => Self::Easy,
            1 => Self::Medium,
            2 => Self::Hard,
            _ => Self::Expert,
        }
    }
}

/// A way of reasoning about one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Technique {
    /// A digit has one place left in the unit.
    HiddenSingle,
    /// A cell has one digit left.
    NakedSingle,
    /// In a box, a digit's places lie on one line, so the rest of the line cannot have it.
    Pointing,
    /// In a line, a digit's places lie in one box, so the rest of the box cannot have it.
    Claiming,
    /// Two cells have the same two digits left, so the rest of the unit cannot have them.
    NakedPair,
    /// Two digits have the same two places left, so those cells can have no other.
    HiddenPair,
}

/// One step of reasoning: it either places a digit or rules some out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub(super) technique: Technique,
    pub(super) digits: DigitSet,
    pub(super) pattern: Area,
    pub(super) target: Area,
}

impl Deduction {
    /// The technique that found it.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The least level that has the technique.
    pub fn level(&self) -> Level {
        match self.technique {
            Technique::HiddenSingle if self.unit().kind() == UnitKind::Box => Level::Easy,
            Technique::HiddenSingle | Technique::NakedSingle => Level::Medium,
            _ => Level::Hard,
        }
    }

    /// The unit in which the pattern lies.
    pub fn unit(&self) -> Unit {
        self.pattern.unit
    }

    /// The digit, or the pair of digits, that it is about.
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// The cells that must hold those digits between them.
    pub fn pattern(&self) -> impl Iterator<Item = Cell> + use<> {
        self.pattern.cells()
    }

    /// The digit that a single places, and where.
    pub fn placement(&self) -> Option<(Cell, Digit)> {
        match self.technique {
            Technique::HiddenSingle | Technique::NakedSingle => {
                Some((self.pattern().next()?, self.digits.first()?))
            }
            _ => None,
        }
    }

    /// The cells that cannot hold the digits of [`ruled_out`](Self::ruled_out).
    pub fn targets(&self) -> impl Iterator<Item = Cell> + use<> {
        self.target.cells()
    }

    /// The unit that holds the targets. It differs from [`unit`](Self::unit) for pointing and
    /// claiming.
    pub fn target_unit(&self) -> Unit {
        self.target.unit
    }

    /// The digits that the targets cannot hold.
    pub fn ruled_out(&self) -> DigitSet {
        if self.target == self.pattern {
            !self.digits
        } else {
            self.digits
        }
    }
}
