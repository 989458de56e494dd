/// Which keys the console has: all ten, or only the arrows, SELECT and BACK.
///
/// On the AVR the compiler decides, so that the words for the other keypad cost no flash.
#[derive(Clone, Copy)]
pub(crate) struct Keypad {
    #[cfg(not(target_arch = "avr"))]
    has_six_keys: bool,
}

impl Keypad {
    pub(crate) const AS_BUILT: Self = Self {
        #[cfg(not(target_arch = "avr"))]
        has_six_keys: false,
    };

    #[cfg(not(target_arch = "avr"))]
    pub(crate) const SIX_KEYS: Self = Self { has_six_keys: true };

    pub(crate) fn has_six_keys(self) -> bool {
        cfg_select! {
            target_arch = "avr" => cfg!(feature = "six-keys"),
            _ => self.has_six_keys,
        }
    }
}
