//! The options that describe one user's programmer and board.

use super::chip::Chip;
use super::programmer::Programmer;
use crate::firmware::BoardOptions;
use crate::firmware::board::Clock;

/// Each is optional, so that the local file can fill in what the command line leaves out.
#[derive(clap::Args, Clone, Default)]
pub struct Settings {
    /// Any of avrdude's programmers, or bootloadhid for the course board [default: usbasp]
    #[arg(long, value_name = "NAME")]
    pub programmer: Option<Programmer>,

    /// Where the programmer or the Arduino is, such as /dev/ttyUSB0
    #[arg(long)]
    pub port: Option<String>,

    /// The speed of a serial programmer or bootloader
    #[arg(long, value_name = "RATE", value_parser = clap::value_parser!(u32).range(1..))]
    pub baud: Option<u32>,

    /// The ATmega, as marked on its package [default: 324pa]
    #[arg(long, ignore_case = true)]
    pub chip: Option<Chip>,

    #[command(flatten)]
    pub board: BoardOptions,
}

impl Settings {
    /// Fills the gaps from `kept`.
    pub fn or(self, mut kept: Self) -> Self {
        // What was kept for one board would be wrong for another.
        if self.board.board.is_some() && self.board.board() != kept.board.board() {
            kept = Self::default();
        }
        // A port and its speed belong to the programmer that they were kept with.
        if self.programmer.is_some() && self.programmer() != kept.programmer() {
            (kept.port, kept.baud) = (None, None);
        }
        Self {
            programmer: self.programmer.or(kept.programmer),
            port: self.port.or(kept.port),
            baud: self.baud.or(kept.baud),
            chip: self.chip.or(kept.chip),
            board: BoardOptions {
                board: self.board.board.or(kept.board.board),
                keys: self.board.keys.or(kept.board.keys),
                display: self.board.display.or(kept.board.display),
                rotate: self.board.rotate.or(kept.board.rotate),
                clock: self.board.clock.or(kept.board.clock),
            },
        }
    }

    pub fn programmer(&self) -> Programmer {
        match &self.programmer {
            Some(programmer) => programmer.clone(),
            None if self.is_arduino() => Programmer::from("arduino"),
            None => Programmer::default(),
        }
    }

    pub fn is_arduino(&self) -> bool {
        self.board.board().is_arduino()
    }

    pub fn avrdude_part(&self) -> String {
        match self.is_arduino() {
            true => "m328p".to_owned(),
            false => self.chip().avrdude_part(),
        }
    }

    pub fn chip(&self) -> Chip {
        self.chip.unwrap_or_default()
    }

    pub fn clock(&self) -> Clock {
        self.board.clock.unwrap_or_default()
    }
}
