//! The contents of the EEPROM, as they are kept in a file or a browser.

use std::fmt;

use backtrail_core::{STORAGE_BYTES, holds_save, is_damaged};

/// The contents of the EEPROM.
pub type Image = [u8; STORAGE_BYTES];

/// The EEPROM of a new chip.
pub const BLANK: Image = [0xFF; _];

/// Why some bytes must not be given to a console, which would write over them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotASave {
    /// There are so many of them.
    Length(u64),
    /// They are another program's, or a save whose header is damaged.
    Header,
    /// They are a save of which no copy is whole.
    Damaged,
}

impl fmt::Display for NotASave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length(length) => write!(f, "it has {length} bytes, not {STORAGE_BYTES}"),
            Self::Header => f.write_str("its header is damaged, or another program wrote it"),
            Self::Damaged => f.write_str("both copies of its game are damaged"),
        }
    }
}

impl std::error::Error for NotASave {}

/// The image that `bytes` are, if they are blank or a save.
pub fn checked_image(bytes: &[u8]) -> Result<Image, NotASave> {
    let image = Image::try_from(bytes).map_err(|_| NotASave::Length(bytes.len() as u64))?;
    let is_usable = image == BLANK || holds_save(&image);
    match image {
        _ if !is_usable => Err(NotASave::Header),
        _ if is_damaged(&image) => Err(NotASave::Damaged),
        _ => Ok(image),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_flipped_bit_in_a_header_passes_for_a_save() {
        let mut save = BLANK;
        backtrail_core::set_seed(&mut save, Some(1));
        assert_eq!(checked_image(&save), Ok(save));
        assert_eq!(checked_image(&BLANK), Ok(BLANK));
        assert_eq!(checked_image(&save[1..]), Err(NotASave::Length(1023)));
        let mut torn = save;
        torn[96..800].iter_mut().for_each(|byte| *byte ^= 0x55);
        assert_eq!(checked_image(&torn), Err(NotASave::Damaged));
        for bit in 0..32 {
            let mut damaged = save;
            damaged[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(checked_image(&damaged), Err(NotASave::Header), "{bit}");
        }
    }
}
