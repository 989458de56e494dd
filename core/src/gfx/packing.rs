//! Byte-pair coding: a code from 128 up stands for two codes, each a glyph or another pair.
//!
//! Pairs hold glyphs alone, so text can be skipped or searched for its marks while it is packed.

use super::font::glyph_number;
use super::pairs::PAIRS;
use crate::flash::flash;

pub(super) const WORD: u8 = 0x7C;
pub(super) const NEW_LINE: u8 = 0x7D;
pub(super) const NUMBER: u8 = 0x7E;
pub(super) const END: u8 = 0x7F;
const FIRST_PAIR: u8 = 0x80;

/// How many second halves [`unpack`] can keep waiting. `cargo xtask pairs` keeps to it.
const MOST_WAITING: usize = 4;

/// Calls `each` with the glyphs that `code` stands for.
pub(super) fn unpack(mut code: u8, mut each: impl FnMut(u8)) {
    // A stack that is shifted, not indexed, stays in registers.
    let mut waiting = [END; MOST_WAITING];
    while code != END {
        let [a, b, c, d] = waiting;
        if code < FIRST_PAIR {
            each(code);
            (code, waiting) = (a, [b, c, d, END]);
        } else {
            let mut halves = flash!(halves()).skip(((code - FIRST_PAIR) * 2).into());
            (code, waiting) = (halves.take(), [halves.take(), a, b, c]);
        }
    }
}

/// A text of `N` bytes in the fewest codes, at compile time.
pub(crate) struct Packed<const N: usize> {
    /// For each place in the source: the best code to begin with there, and the place after it.
    steps: [(u8, usize); N],
    pub(crate) length: usize,
}

impl<const N: usize> Packed<N> {
    pub(crate) const fn new(source: &str) -> Self {
        let bytes = source.as_bytes();
        let (mut steps, mut lengths) = ([(END, N); N], [1; N]);
        assert!(bytes[N - 1] == 0);
        let mut at = N - 1;
        while at > 0 {
            at -= 1;
            if !source.is_char_boundary(at) {
                continue;
            }
            let mut best = (plain_code(source.split_at(at).1), at + 1);
            let mut candidates = BEGINNING_WITH[bytes[at] as usize];
            while candidates != 0 {
                let pair = candidates.trailing_zeros() as u8;
                candidates &= candidates - 1;
                if let Some(end) = match_at(bytes, at, pair as usize)
                    && lengths[end] < lengths[best.1]
                {
                    best = (FIRST_PAIR + pair, end);
                }
            }
            (steps[at], lengths[at]) = (best, lengths[best.1] + 1);
        }
        let length = lengths[0];
        Self { steps, length }
    }

    pub(crate) const fn codes<const LENGTH: usize>(&self) -> [u8; LENGTH] {
        let mut codes = [END; LENGTH];
        let (mut index, mut at) = (0, 0);
        while index < LENGTH {
            (codes[index], at) = self.steps[at];
            index += 1;
        }
        codes
    }
}

/// The code of the first character of `text`.
const fn plain_code(text: &str) -> u8 {
    match text.as_bytes()[0] {
        b'\n' => NEW_LINE,
        b'$' => WORD,
        b'%' => NUMBER,
        0 => END,
        _ => glyph_number(text),
    }
}

/// For each byte, a bit for each pair that begins with it. The compiler would take seconds to try
/// every pair at every place.
const BEGINNING_WITH: &[u128; 256] = &{
    let mut sets = [0; _];
    let mut pair = 0;
    while pair < PAIRS.len() {
        sets[PAIRS[pair][0].as_bytes()[0] as usize] |= 1 << pair;
        pair += 1;
    }
    sets
};

/// Where `pair` ends, if it stands in `bytes` at `at`.
const fn match_at(bytes: &[u8], mut at: usize, pair: usize) -> Option<usize> {
    let [first, second] = PAIRS[pair];
    let (mut rest, mut next) = (first.as_bytes(), second.as_bytes());
    while let [byte, tail @ ..] = rest {
        if at == bytes.len() || bytes[at] != *byte {
            return None;
        }
        at += 1;
        (rest, next) = match tail {
            [] => (next, tail),
            _ => (tail, next),
        };
    }
    Some(at)
}

/// The two codes of each pair.
const fn halves() -> [u8; 2 * PAIRS.len()] {
    let (mut table, mut waiting) = ([0; _], [0; 256]);
    let mut pair = 0;
    while pair < PAIRS.len() {
        let (first, second) = (half_code(PAIRS[pair][0]), half_code(PAIRS[pair][1]));
        (table[2 * pair], table[2 * pair + 1]) = (first, second);
        let (in_first, in_second) = (waiting[first as usize] + 1, waiting[second as usize]);
        assert!(in_first <= MOST_WAITING, "a pair is nested too deeply");
        waiting[FIRST_PAIR as usize + pair] = if in_first > in_second {
            in_first
        } else {
            in_second
        };
        pair += 1;
    }
    table
}

const fn half_code(half: &str) -> u8 {
    let bytes = half.as_bytes();
    let mut candidates = BEGINNING_WITH[bytes[0] as usize];
    while candidates != 0 {
        let pair = candidates.trailing_zeros() as u8;
        candidates &= candidates - 1;
        if matches!(match_at(bytes, 0, pair as usize), Some(end) if end == bytes.len()) {
            return FIRST_PAIR + pair;
        }
    }
    let glyph = glyph_number(half);
    assert!(bytes.len() == 1, "a half must be a glyph or a pair");
    glyph
}

#[cfg(test)]
mod tests {
    use super::super::font::CHARACTERS;
    use super::*;

    fn spell(code: u8) -> String {
        let mut text = String::new();
        match code {
            WORD => text.push('$'),
            NEW_LINE => text.push('\n'),
            NUMBER => text.push('%'),
            END => text.push('\0'),
            _ => unpack(code, |glyph| {
                text.push(CHARACTERS[usize::from(glyph)].into())
            }),
        }
        text
    }

    #[test]
    fn every_pair_unpacks_to_its_halves() {
        for (code, halves) in (FIRST_PAIR..=u8::MAX).zip(PAIRS) {
            assert_eq!(spell(code), halves.concat());
        }
    }

    #[test]
    fn any_text_comes_back_and_takes_no_more_codes_than_it_has_pieces() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut pieces: Vec<String> = PAIRS.iter().map(|halves| halves.concat()).collect();
        let singles = CHARACTERS.iter().chain(b"$%\n\0");
        pieces.extend(singles.map(|&byte| char::from(byte).to_string()));
        for _ in 0..500 {
            let (mut source, mut count) = (String::new(), 1);
            while source.len() < 60 {
                let piece = random.choice(&pieces).unwrap();
                if source.len() + piece.len() <= 60 {
                    source += piece;
                    count += 1;
                }
            }
            source.push('\0');
            let packed = Packed::<61>::new(&source);
            let (mut text, mut at, mut length) = (String::new(), 0, 0);
            while let Some(&(code, next)) = packed.steps.get(at) {
                text += &spell(code);
                (at, length) = (next, length + 1);
            }
            assert_eq!((text, length), (source, packed.length));
            assert!(length <= count);
        }
    }

    #[test]
    #[should_panic(expected = "all capitals, lacks this character: a")]
    fn a_missing_character_is_named() {
        Packed::<5>::new("BaCK\0");
    }

    #[test]
    #[should_panic(expected = "all capitals, lacks this character: Ă")]
    fn a_missing_character_of_several_bytes_is_named_whole() {
        Packed::<6>::new("MĂRI\0");
    }
}
