//! One pass over the saved state, which either loads it or stores it.
//!
//! Each part of the state has one `exchange` function for both directions. The two can then never
//! disagree on the layout, and the chip pays for the code once.

/// Takes each byte of the state in turn, and gives back the byte that the state should hold.
pub(crate) trait Exchange {
    fn byte(&mut self, byte: u8) -> u8;

    #[inline(never)]
    fn bytes(&mut self, bytes: &mut [u8]) {
        for byte in bytes {
            *byte = self.byte(*byte);
        }
    }

    #[inline(never)]
    fn word(&mut self, word: &mut u16) {
        let [low, high] = word.to_le_bytes();
        *word = u16::from_le_bytes([self.byte(low), self.byte(high)]);
    }

    /// A number below `count`. Whatever else is found loads as 0.
    #[inline(never)]
    fn index(&mut self, index: &mut u8, count: u8) {
        *index = Some(self.byte(*index))
            .filter(|&index| index < count)
            .unwrap_or(0);
    }

    fn flag(&mut self, flag: &mut bool) {
        *flag = self.byte((*flag).into()) != 0;
    }
}
