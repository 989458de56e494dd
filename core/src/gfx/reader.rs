//! Lets a screen reader hear what is written. The chip has none, and pays nothing for it.

#[cfg(not(target_arch = "avr"))]
#[derive(Default)]
pub(super) struct Reader<'a>(pub(super) Option<&'a mut dyn FnMut(u8, u8, char)>);

#[cfg(not(target_arch = "avr"))]
impl Reader<'_> {
    pub(super) fn hear(&mut self, x: u8, y: u8, glyph: u8) {
        if let Some(each) = &mut self.0 {
            each(x, y, super::font::CHARACTERS[usize::from(glyph)].into());
        }
    }
}

#[cfg(target_arch = "avr")]
#[derive(Default)]
pub(super) struct Reader<'a>(core::marker::PhantomData<&'a ()>);

#[cfg(target_arch = "avr")]
impl Reader<'_> {
    pub(super) fn hear(&mut self, _x: u8, _y: u8, _glyph: u8) {}
}
