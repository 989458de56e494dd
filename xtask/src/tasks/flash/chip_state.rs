//! Finding out what an erase would cost, without changing the chip.

use anyhow::{Result, bail};

use super::avrdude::{Avrdude, IspSpeed};
use super::fuses::Fuses;

const ERASED: u8 = 0xFF;
/// With this lock bit at 0, flash and EEPROM may read as anything.
const LB2: u8 = 1 << 1;

/// The state of a chip before it is erased.
pub struct ChipState {
    pub fuses: Fuses,
    /// The fastest that the chip can follow.
    pub isp_speed: IspSpeed,
    pub erase_destroys_bootloader: bool,
    pub erase_destroys_save: bool,
}

impl ChipState {
    pub fn read(avrdude: &Avrdude) -> Result<Self> {
        let readings = avrdude.read(["lfuse", "hfuse", "efuse", "lock"], IspSpeed::Slow)?;
        let [&[low], &[high], &[extended], &[lock]] = readings.each_ref().map(Vec::as_slice) else {
            bail!("this programmer does not report the fuses; use another, such as usbasp");
        };
        let fuses = Fuses {
            low,
            high,
            extended,
        };
        let isp_speed = if fuses.may_be_slow() {
            IspSpeed::Slow
        } else {
            IspSpeed::Fast
        };

        let erase_destroys_bootloader = match fuses.boot_address() {
            None => false,
            Some(_) if lock & LB2 == 0 => true,
            // The fuse outlives the bootloader, and one already erased is not worth a question.
            Some(address) => {
                let [flash] = avrdude.read(["flash"], isp_speed)?;
                flash.iter().skip(address).any(|&byte| byte != ERASED)
            }
        };
        let erase_destroys_save = !fuses.erase_spares_eeprom() && {
            let [eeprom] = avrdude.read(["eeprom"], isp_speed)?;
            holds_save(&eeprom)
        };
        Ok(Self {
            fuses,
            isp_speed,
            erase_destroys_bootloader,
            erase_destroys_save,
        })
    }
}

/// Whether the header is sound, whatever its version. See `docs/save-format.md`.
fn holds_save(eeprom: &[u8]) -> bool {
    let &[b'B', b'T', version, checksum, ..] = eeprom else {
        return false;
    };
    checksum == !b'B'.wrapping_add(b'T').wrapping_add(version)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_is_a_sound_header_of_any_version() {
        for eeprom in [b"BT\x01\x68", b"BT\x02\x67", b"BT\xFF\x6A"] {
            assert!(holds_save(eeprom), "{eeprom:?}");
        }
        for eeprom in [&b"BT\x01\x69"[..], b"TB\x01\x68", b"BT\x01", &[ERASED; 4]] {
            assert!(!holds_save(eeprom), "{eeprom:?}");
        }
    }
}
