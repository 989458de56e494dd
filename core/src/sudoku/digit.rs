use core::num::NonZeroU8;
use core::ops::{BitAnd, BitOr, Not};

/// The AVR has no instruction to count or find bits, and its branches are cheap. Elsewhere the
/// reverse holds, since a mispredicted branch costs as much as many instructions.
const PREFERS_LOOPS: bool = cfg!(target_arch = "avr");

/// A Sudoku digit, 1 to 9. `Option<Digit>` takes one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// Returns `None` outside 1 to 9.
    #[inline] // The desktop's solvers call it for every cell that they read or write.
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value)
            .filter(|value| value.get() <= 9)
            .map(Self)
    }

    /// The digit as a number.
    pub fn get(self) -> u8 {
        self.0.get()
    }

    /// The digit as a number, with 0 for a blank.
    pub(crate) fn or_zero(digit: Option<Self>) -> u8 {
        digit.map_or(0, Self::get)
    }
}

/// A set of digits. It iterates from the smallest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DigitSet(u16);

impl DigitSet {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(0x1FF);

    /// Reads bits 0 to 8 as the digits 1 to 9, and drops the rest.
    pub(crate) fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub(crate) fn bits(self) -> u16 {
        self.0
    }

    pub(crate) fn of(digit: Digit) -> Self {
        Self(1 << (digit.get() - 1))
    }

    /// The set with `digit` in it, unless that is a blank.
    pub(crate) fn with(self, digit: Option<Digit>) -> Self {
        if !PREFERS_LOOPS {
            return self | Self(1 << Digit::or_zero(digit) >> 1);
        }
        digit.map_or(self, |digit| self | Self::of(digit))
    }

    /// Whether the set holds `digit`.
    pub fn contains(self, digit: Digit) -> bool {
        !(self & Self::of(digit)).is_empty()
    }

    /// Whether the set holds no digit.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits, from the smallest.
    pub fn iter(self) -> impl Iterator<Item = Digit> {
        let mut rest = self;
        core::iter::from_fn(move || {
            let first = rest.first();
            rest = rest.without_first();
            first
        })
    }

    pub(crate) fn first(self) -> Option<Digit> {
        if !PREFERS_LOOPS {
            return Digit::new(self.0.trailing_zeros() as u8 + 1);
        }
        let (mut bits, mut value) = (self.0, 1);
        while bits != 0 && bits & 1 == 0 {
            (bits, value) = (bits >> 1, value + 1);
        }
        Digit::new(value).filter(|_| bits != 0)
    }

    pub(crate) fn only_first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    pub(crate) fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// How many digits it holds, or `limit` if that is less.
    pub(crate) fn len_up_to(self, limit: u8) -> u8 {
        if !PREFERS_LOOPS {
            return limit.min(self.0.count_ones() as u8);
        }
        let (mut rest, mut count) = (self, 0);
        while !rest.is_empty() && count < limit {
            (rest, count) = (rest.without_first(), count + 1);
        }
        count
    }

    pub(crate) fn has_one(self) -> bool {
        !self.is_empty() && self.without_first().is_empty()
    }

    pub(crate) fn has_two(self) -> bool {
        self.without_first().has_one()
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for DigitSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }
}
