//! Prepares an EEPROM image before the console is switched on.

use core::fmt;

use super::cursor::Cursor;
use super::{OFFER_ADDRESS, STORAGE_BYTES, Save, State, VERSION, is_header_sound};
use crate::sudoku::{Cell, Digit, Grid};

/// A later release wrote the image, so it was left alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewerFormat;

impl fmt::Display for NewerFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the save comes from a newer version of Backtrail, so it must stay as it is")
    }
}

impl core::error::Error for NewerFormat {}

/// Whether this release or a later one saved the image. A console takes any other for blank, and
/// writes over it.
pub fn holds_save(image: &[u8; STORAGE_BYTES]) -> bool {
    let version = image[2];
    version >= VERSION && is_header_sound(&mut image.clone(), version)
}

/// Whether the image has this release's header, but no whole state. A console takes it for blank.
pub fn is_damaged(image: &[u8; STORAGE_BYTES]) -> bool {
    let (mut copy, mut save) = (*image, Save::EMPTY);
    image[2] == VERSION
        && holds_save(image)
        && !save.find_latest_record(&mut Cursor::new(&mut copy, true))
}

/// Sets the seed in an image, so that its puzzles no longer depend on when keys are pressed; or,
/// with `None`, lets them depend on that again. An image of a newer format is left alone.
pub fn set_seed(image: &mut [u8; STORAGE_BYTES], seed: Option<u32>) {
    _ = try_set_seed(image, seed);
}

/// As [`set_seed`], but says so if the image is of a newer format.
pub fn try_set_seed(image: &mut [u8; STORAGE_BYTES], seed: Option<u32>) -> Result<(), NewerFormat> {
    edit(image, |save| {
        if seed.is_some() || save.is_seed_fixed {
            save.seed = seed.map_or(save.seed, u32::to_le_bytes);
            (save.is_seed_fixed, save.is_seed_stored) = (seed.is_some(), false);
            save.request();
        }
    })
}

/// Leaves a puzzle in an image, which the console checks when it is next switched on, as if it
/// had been typed in. A game in progress is kept.
pub fn offer_puzzle(image: &mut [u8; STORAGE_BYTES], puzzle: &Grid) -> Result<(), NewerFormat> {
    edit(image, Save::request)?;
    let offer = [1]
        .into_iter()
        .chain(Cell::all().map(|cell| Digit::or_zero(puzzle[cell])));
    for (stored, byte) in image[OFFER_ADDRESS.into()..].iter_mut().zip(offer) {
        *stored = !byte;
    }
    Ok(())
}

fn edit(
    image: &mut [u8; STORAGE_BYTES],
    change: impl FnOnce(&mut Save),
) -> Result<(), NewerFormat> {
    let (mut save, mut state, mut offered) = (Save::EMPTY, State::BLANK, Grid::EMPTY);
    let is_offered = save.load(image, &mut state, &mut offered);
    // An offer stands until a console has seen it.
    save.is_seed_stored = true;
    change(&mut save);
    while !save.is_stored() {
        save.tick(image, &mut state);
    }
    if is_offered {
        image[usize::from(OFFER_ADDRESS)] = !1;
    }
    if save.is_newer {
        Err(NewerFormat)
    } else {
        Ok(())
    }
}
