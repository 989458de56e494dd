//! How fast a search runs.

use crate::TICKS_PER_SECOND;
use crate::exchange::Exchange;

/// Turbo, the delay levels 0 to 4, and Slow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pace(u8);

impl Pace {
    pub(crate) const TURBO: Self = Self(0);
    pub(crate) const DEFAULT: Self = Self(3);
    pub(crate) const SLOW: Self = Self(6);

    pub(crate) fn exchange(&mut self, io: &mut impl Exchange) {
        io.index(&mut self.0, Self::SLOW.0 + 1);
    }

    pub(crate) fn faster(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub(crate) fn slower(self) -> Self {
        Self(Self::SLOW.0.min(self.0 + 1))
    }

    pub(crate) fn ticks_per_step(self) -> u8 {
        if self == Self::SLOW {
            TICKS_PER_SECOND
        } else {
            self.0 * 5
        }
    }

    /// The delay level, unless it is Turbo or Slow.
    pub(crate) fn level(self) -> Option<u8> {
        Some(self.0.wrapping_sub(1)).filter(|&level| level < 5)
    }
}
