//! Small sets, kept as the bits of a number.

use std::iter;

/// The places of the bits that are set, from the lowest.
pub(super) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest = bits.into();
    iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(lowest)
    })
}

/// The set of the places at which `flags` is true.
pub(super) fn set_of(flags: impl Iterator<Item = bool>) -> u16 {
    (flags.enumerate()).fold(0, |set, (place, flag)| set | u16::from(flag) << place)
}

/// Every part of `set` that has `size` members, in rising order.
pub(super) fn subsets(set: u16, size: u32) -> impl Iterator<Item = u16> {
    let next = move |part: &u16| Some(part.wrapping_sub(set) & set).filter(|&next| next != 0);
    iter::successors(Some(0), next).filter(move |part| part.count_ones() == size)
}

/// The union of those `sets` whose places are in `chosen`.
pub(super) fn union(sets: &[u16; 9], chosen: u16) -> u16 {
    ones(chosen).fold(0, |union, place| union | sets[place])
}
