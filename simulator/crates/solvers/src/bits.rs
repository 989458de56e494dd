//! Masks as sets.

/// The positions of the bits that are set, from the lowest.
#[inline(always)]
pub fn set_bits(mut mask: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as u8)?;
        mask &= mask - 1;
        Some(lowest)
    })
}
