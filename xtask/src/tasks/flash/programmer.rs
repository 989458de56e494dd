//! The device between the computer and the chip.

use std::fmt;

/// A name that avrdude knows, or `bootloadhid`.
#[derive(Clone, PartialEq, Eq)]
pub struct Programmer(String);

/// How an image gets into the chip.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    /// A programmer that erases the whole chip, and can reach the fuses.
    Isp,
    /// A bootloader that avrdude speaks to. It spares itself, and its fuse readings may be made up.
    Bootloader {
        /// Whether it must be told to erase. The others erase each page as they write it.
        erase_first: bool,
    },
    /// The course board's USB bootloader, which has a program of its own.
    BootloadHid,
}

impl Programmer {
    pub fn route(&self) -> Route {
        match &*self.0 {
            "bootloadhid" => Route::BootloadHid,
            "arduino" | "urclock" | "wiring" | "xbee" => Route::Bootloader { erase_first: false },
            "avr109" | "avr911" | "butterfly" | "butterfly_mk" | "mkbutterfly" => {
                Route::Bootloader { erase_first: true }
            }
            // The safe guess for any other name: this route looks before it erases.
            _ => Route::Isp,
        }
    }

    /// Whether it may be the ArduinoISP sketch, whose ISP clock is fixed and suits a new chip.
    /// avrdude 7.3 and later abort when it refuses another (avrdude issue 1978).
    pub fn has_fixed_isp_speed(&self) -> bool {
        matches!(&*self.0, "stk500v1" | "avrisp" | "arduino_as_isp")
    }
}

impl Default for Programmer {
    fn default() -> Self {
        Self::from("usbasp")
    }
}

impl From<&str> for Programmer {
    fn from(name: &str) -> Self {
        // avrdude ignores case, so the choice of route must too.
        Self(name.to_ascii_lowercase())
    }
}

impl fmt::Display for Programmer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
