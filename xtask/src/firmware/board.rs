//! What differs from one home-built console to the next.

use std::fmt;

use clap::ValueEnum;

/// The board to build for. Whatever is left out is as in the reference build.
#[derive(clap::Args, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardOptions {
    /// The display module [default: dogm128]
    #[arg(long, value_name = "MODULE", ignore_case = true)]
    pub display: Option<Display>,

    /// Turn the picture by 180°, for a display mounted upside down
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "true")]
    pub rotate: Option<bool>,

    /// The chip's clock, as marked on its crystal [default: 16]
    #[arg(long, value_name = "MHZ")]
    pub clock: Option<Clock>,
}

/// A display module. Those that share a controller still differ in wiring and voltage.
#[derive(ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Display {
    #[default]
    Dogm128,
    NhdC12864,
    Gmg12864,
    Ssd1306,
    Sh1106,
}

/// The frequency of the CPU.
#[derive(ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Clock {
    #[value(name = "8")]
    Mhz8,
    #[value(name = "12")]
    Mhz12,
    #[default]
    #[value(name = "16")]
    Mhz16,
}

impl BoardOptions {
    /// The variables that the firmware reads as it is compiled. All are set, so that none is
    /// inherited from the user's shell.
    pub fn variables(&self) -> [(&'static str, String); 3] {
        let rotate = self.rotate.unwrap_or_default();
        [
            (
                "BACKTRAIL_DISPLAY",
                cli_name(self.display.unwrap_or_default()),
            ),
            ("BACKTRAIL_ROTATE", rotate.to_string()),
            (
                "BACKTRAIL_CLOCK_MHZ",
                cli_name(self.clock.unwrap_or_default()),
            ),
        ]
    }
}

impl fmt::Display for BoardOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [(_, display), (_, rotate), (_, clock)] = self.variables();
        write!(f, "--display {display} --rotate={rotate} --clock {clock}")
    }
}

/// A choice as the command line spells it.
pub fn cli_name(choice: impl ValueEnum) -> String {
    let value = choice.to_possible_value().expect("no choice is skipped");
    value.get_name().to_owned()
}
