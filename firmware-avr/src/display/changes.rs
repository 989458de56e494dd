//! Which columns of a page differ from what the display has. A copy would take half the RAM.

use core::ops::Range;

use super::page::{PAGES, WIDTH};

/// The Sudoku's grid ends here, and seldom changes in the same rows as the panel beside it.
const SEAM: u8 = 66;

/// A CRC-16 and a plain sum. A change escapes both about once in 16 million.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Fingerprint([u8; 3]);

pub struct Changes {
    /// How many pages, from the top, the display has been sent.
    known_pages: u8,
    /// Of each page, left and right of the seam.
    sent: [[Fingerprint; 2]; PAGES as usize],
}

impl Changes {
    pub const ALL: Self = Self {
        known_pages: 0,
        sent: [[Fingerprint([0; _]); _]; _],
    };

    /// Makes every page count as changed. They must then be noted from the top.
    pub fn forget(&mut self) {
        self.known_pages = 0;
    }

    /// Returns the columns that must be sent, and takes them for sent.
    pub fn note(&mut self, page: u8, columns: &[u8; WIDTH as usize]) -> Range<u8> {
        let is_known = page < self.known_pages;
        self.known_pages = self.known_pages.max(page + 1);
        let is_same = |sent: &mut Fingerprint, half: &[u8]| {
            let now = Fingerprint::of(half);
            core::mem::replace(sent, now) == now && is_known
        };
        let [left, right] = &mut self.sent[usize::from(page % PAGES)];
        let halves = columns.split_at(SEAM.into());
        let start = if is_same(left, halves.0) { SEAM } else { 0 };
        let end = if is_same(right, halves.1) { SEAM } else { WIDTH };
        start..end
    }
}

impl Fingerprint {
    /// The CRC is CCITT's, a byte at a time as in avr-libc.
    #[inline(never)]
    fn of(bytes: &[u8]) -> Self {
        let (mut low, mut high, mut sum) = (0_u8, 0_u8, 0_u8);
        for &byte in bytes {
            let mixed = low ^ byte;
            let mixed = mixed ^ mixed << 4;
            (low, high) = (high ^ mixed >> 4 ^ mixed << 3, mixed ^ mixed >> 5);
            sum = sum.wrapping_add(byte);
        }
        Self([low, high, sum])
    }
}
