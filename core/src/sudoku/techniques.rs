//! Each function looks at one unit or band, and returns only a deduction that changes something.

use super::candidates::Candidates;
use super::geometry::Area;
use super::{Deduction, DigitSet, Technique, Unit};

/// Finds a hidden single, or with [`Technique::NakedSingle`] a naked one.
#[inline]
pub(super) fn single(
    candidates: &Candidates,
    unit: Unit,
    technique: Technique,
) -> Option<Deduction> {
    let mut wanted = DigitSet::ALL;
    if technique == Technique::HiddenSingle {
        let tally = candidates.tally(unit);
        wanted = (tally.once & !tally.twice).only_first();
        if wanted.is_empty() {
            return None;
        }
    }
    let mut place = 1;
    for cell in unit.cells() {
        let digits = candidates[cell] & wanted;
        if digits.has_one() {
            let pattern = unit.area(place);
            return Some(Deduction {
                technique,
                digits,
                pattern,
                target: pattern,
            });
        }
        place <<= 1;
    }
    None
}

/// Finds pointing or claiming in three lines that share their boxes: rows for a `band` of 0 to 2,
/// and columns for 3 to 5.
#[inline(never)]
pub(super) fn crossing(candidates: &Candidates, band: u8) -> Option<Deduction> {
    #[inline(never)]
    fn in_several(a: DigitSet, b: DigitSet, c: DigitSet) -> DigitSet {
        a & b | c & (a | b)
    }

    let line = |offset: u8| Unit::at(9 + 3 * band + offset);
    // The candidates of the three cells where each line crosses each box.
    let mut thirds = [[DigitSet::NONE; 3]; 3];
    for (thirds, offset) in thirds.iter_mut().zip(0..) {
        let (line, mut place) = (line(offset), 0_u8);
        for third in thirds {
            let at = |step: u8| candidates[line.cell(place + step)];
            *third = at(0) | at(1) | at(2);
            place += 3;
        }
    }
    for (&[a, b, c], offset) in thirds.iter().zip(0..) {
        let along_line = in_several(a, b, c);
        for third in 0..3 {
            let at = usize::from(third);
            let across_box = in_several(thirds[0][at], thirds[1][at], thirds[2][at]);
            let on_one_side = (along_line | across_box) & !(along_line & across_box);
            let digits = (thirds[usize::from(offset)][at] & on_one_side).only_first();
            if !digits.is_empty() {
                let (in_line, in_box) = Area::crossing(line(offset), third);
                let (technique, pattern, target) = if (digits & across_box).is_empty() {
                    (Technique::Pointing, in_box, in_line.rest())
                } else {
                    (Technique::Claiming, in_line, in_box.rest())
                };
                return Some(Deduction {
                    technique,
                    digits,
                    pattern,
                    target,
                });
            }
        }
    }
    None
}

/// Finds a naked or a hidden pair.
#[inline(never)]
pub(super) fn pair(candidates: &Candidates, unit: Unit) -> Option<Deduction> {
    let elsewhere = candidates.tally(unit).thrice;
    for second in 1..9 {
        let in_second = candidates[unit.cell(second)];
        if in_second.is_empty() {
            continue;
        }
        for first in 0..second {
            let in_first = candidates[unit.cell(first)];
            let (in_either, in_both) = (in_first | in_second, in_first & in_second);
            let nowhere_else = in_both & !elsewhere;
            if nowhere_else == in_either {
                continue;
            }
            let is_naked = in_both == in_either && in_both.has_two();
            // Of three digits with the same two places, any two leave the third with none.
            let later = nowhere_else.without_first();
            if is_naked || !later.is_empty() {
                let pattern = unit.area(1 << first | 1 << second);
                let (technique, digits, target) = if is_naked {
                    (Technique::NakedPair, in_both, pattern.rest())
                } else {
                    (
                        Technique::HiddenPair,
                        nowhere_else & !later.without_first(),
                        pattern,
                    )
                };
                return Some(Deduction {
                    technique,
                    digits,
                    pattern,
                    target,
                });
            }
        }
    }
    None
}
