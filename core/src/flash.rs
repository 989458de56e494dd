//! Constant bytes that stay in program memory.
//!
//! On the AVR every ordinary table and string is copied to RAM at start-up. Bytes made with
//! [`flash!`] are not, but only the `lpm` instruction can read them. That is the core's only
//! `unsafe`. Elsewhere they are a plain slice, so the tests catch a read past a table's end.

/// Puts a constant byte array in program memory and gives its [`Bytes`].
macro_rules! flash {
    ($array:expr) => {{
        #[allow(unsafe_code)]
        #[cfg_attr(target_arch = "avr", unsafe(link_section = ".progmem.data"))]
        static ARRAY: [u8; $array.len()] = $array;
        // A reference would tell the compiler that it may read the bytes from RAM.
        #[cfg(target_arch = "avr")]
        let start = (&raw const ARRAY).cast();
        #[cfg(not(target_arch = "avr"))]
        let start = &ARRAY;
        $crate::flash::Bytes(start)
    }};
}
pub(crate) use flash;

/// A position in an array made by [`flash!`]. Any other address gives wrong bytes, but no worse.
#[cfg(target_arch = "avr")]
#[derive(Clone, Copy)]
pub(crate) struct Bytes(pub(crate) *const u8);

#[cfg(target_arch = "avr")]
impl Bytes {
    pub(crate) fn skip(self, count: usize) -> Self {
        Self(self.0.wrapping_add(count))
    }

    #[allow(unsafe_code)]
    fn peek(self) -> u8 {
        // SAFETY: `lpm` may read any address, and every byte is a valid `u8`.
        unsafe { avr_progmem::raw::read_byte(self.0) }
    }
}

/// The rest of an array made by [`flash!`].
#[cfg(not(target_arch = "avr"))]
#[derive(Clone, Copy)]
pub(crate) struct Bytes(pub(crate) &'static [u8]);

#[cfg(not(target_arch = "avr"))]
impl Bytes {
    pub(crate) fn skip(self, count: usize) -> Self {
        Self(&self.0[count..])
    }

    fn peek(self) -> u8 {
        self.0[0]
    }
}

impl Bytes {
    pub(crate) fn at(self, index: u8) -> u8 {
        self.skip(index.into()).peek()
    }

    /// Reads one byte and moves past it.
    pub(crate) fn take(&mut self) -> u8 {
        let byte = self.peek();
        *self = self.skip(1);
        byte
    }
}
