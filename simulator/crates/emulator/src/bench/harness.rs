//! Times a picture. The chip runs freely here: nothing holds its timer back. The native core runs
//! beside it, to say which picture to wait for.

use backtrail_core::{Buttons, TICK_MS};
use backtrail_machine::frame::Frame;
use backtrail_machine::{Image, Machine, Native};

use crate::chip::State;
use crate::emulated::Emulated;
use crate::firmware::Firmware;

/// How often the display is compared with the pictures awaited.
const LOOK_MS: f64 = 0.25;

/// The longest responses, in milliseconds.
#[derive(Default)]
pub struct Worst {
    pub of_all: f64,
    pub of_arrows: f64,
}

pub struct Bench {
    pub chip: Emulated,
    pub native: Native,
}

impl Bench {
    pub fn new(elf: &str, seed: u32) -> Self {
        let mut image = backtrail_machine::BLANK;
        backtrail_core::set_seed(&mut image, Some(seed));
        Self::with_image(elf, image)
    }

    pub fn with_image(elf: &str, image: Image) -> Self {
        let firmware = Firmware::read(Some(elf.as_ref())).unwrap();
        let chip = Emulated::new(firmware, image, Buttons::NONE).unwrap();
        let native = Native::new(image, Buttons::NONE);
        Self { chip, native }
    }

    pub fn now_ms(&self) -> f64 {
        self.chip.board.chip.cycle() as f64 * 1000.0 / f64::from(self.chip.board.clock_hz)
    }

    pub fn hold(&mut self, buttons: Buttons, ticks: u32) {
        for _ in 0..ticks {
            self.chip.tick(buttons).unwrap();
            self.native.tick(buttons).unwrap();
        }
    }

    pub fn press(&mut self, keys: &[Buttons]) {
        for &key in keys {
            self.hold(key, 6);
            self.hold(Buttons::NONE, 6);
        }
    }

    /// Changes the buttons just after a sample, which is the worst moment, and gives the time until
    /// the display shows a whole frame of a tick that `is_ready` accepts.
    pub fn time(&mut self, buttons: Buttons, mut is_ready: impl FnMut(&mut Native) -> bool) -> f64 {
        let start = self.now_ms();
        let mut awaited: Vec<Frame> = Vec::new();
        loop {
            self.hold(buttons, 1);
            if is_ready(&mut self.native) {
                awaited.push(self.native.view().unwrap().frame);
            }
            let next_sample = self.now_ms() + f64::from(TICK_MS) - 2.0 * LOOK_MS;
            while !awaited.is_empty() && self.now_ms() < next_sample {
                let look = self.now_ms() + LOOK_MS;
                while self.now_ms() < look && self.chip.state != State::Sleeping {
                    self.chip.state = self.chip.board.step().unwrap();
                }
                if awaited.contains(&self.chip.board.display.frame()) {
                    // Falling asleep skips the clock ahead, so the look's own time bounds it.
                    return self.now_ms().min(look) - start;
                }
                if self.chip.state == State::Sleeping {
                    break;
                }
            }
            assert!(self.now_ms() - start < 60_000.0, "the picture never came");
        }
    }

    /// The response to a whole press: arrows act on the way down, and the rest on the way up.
    fn response(&mut self, key: Buttons) -> f64 {
        let down = self.time(key, |_| true);
        self.hold(key, 3);
        let up = self.time(Buttons::NONE, |_| true);
        self.hold(Buttons::NONE, 3);
        if is_arrow(key) { down } else { up.max(down) }
    }

    pub fn worst_response(&mut self, keys: &[Buttons], rounds: u32) -> Worst {
        let mut worst = Worst::default();
        for round in 0..rounds {
            for &key in keys {
                // Varies where the press falls among the clock's and the search's own frames.
                self.hold(Buttons::NONE, round % 7);
                let time = self.response(key);
                worst.of_all = worst.of_all.max(time);
                if is_arrow(key) {
                    worst.of_arrows = worst.of_arrows.max(time);
                }
            }
        }
        worst
    }
}

fn is_arrow(key: Buttons) -> bool {
    key.intersects(Buttons::UP | Buttons::DOWN | Buttons::LEFT | Buttons::RIGHT)
}
