//! Carries the state to or from the storage.

use super::Storage;
use crate::exchange::Exchange;

/// A write takes the chip 3.4 ms, so two fit in a tick.
const WRITES_PER_TICK: u8 = 2;
const CHECKSUM_START: u16 = 0xFFFF;

/// A position in the storage, with the checksum of the bytes that it has passed.
///
/// Bytes are stored inverted, so that a blank chip already holds a state of zeros.
pub(super) struct Cursor<'a, S> {
    storage: &'a mut S,
    pub(super) address: u16,
    pub(super) checksum: u16,
    is_loading: bool,
    writes_left: u8,
}

impl<'a, S: Storage> Cursor<'a, S> {
    pub(super) fn new(storage: &'a mut S, is_loading: bool) -> Self {
        Self {
            storage,
            address: 0,
            checksum: 0,
            is_loading,
            writes_left: WRITES_PER_TICK,
        }
    }

    /// Moves to `address` and starts a new checksum.
    pub(super) fn seek(&mut self, address: u16) -> &mut Self {
        (self.address, self.checksum) = (address, CHECKSUM_START);
        self
    }

    /// Whether every byte given so far is stored. If not, give them all again in the next tick.
    pub(super) fn is_through(&self) -> bool {
        self.writes_left > 0
    }
}

impl<S: Storage> Exchange for Cursor<'_, S> {
    #[inline(never)]
    fn byte(&mut self, mut byte: u8) -> u8 {
        if self.is_through() {
            let stored = !self.storage.read(self.address);
            if self.is_loading {
                byte = stored;
            } else if stored != byte {
                self.storage.write(self.address, !byte);
                self.writes_left -= 1;
            }
            self.address += 1;
            self.checksum = crc(self.checksum, byte);
        }
        byte
    }
}

/// Adds a byte to a CRC-16/MCRF4XX. The `crc` crate's way without a table shifts bit by bit, and
/// this runs over the whole state in every tick that saves.
pub(super) fn crc(checksum: u16, byte: u8) -> u16 {
    let [low, high] = checksum.to_le_bytes();
    let mixed = low ^ byte;
    let mixed = mixed ^ mixed << 4;
    u16::from_le_bytes([high ^ mixed >> 4 ^ mixed << 3, mixed ^ mixed >> 5])
}

#[test]
fn the_checksum_has_its_published_check_value() {
    assert_eq!(
        b"123456789"
            .iter()
            .fold(CHECKSUM_START, |sum, &byte| crc(sum, byte)),
        0x6F91
    );
}
