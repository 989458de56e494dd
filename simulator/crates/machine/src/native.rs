//! The core, compiled for this computer.

use anyhow::{Context, Result, ensure};
use backtrail_core::sudoku::Grid;
use backtrail_core::{Action, Buttons, Console, Leds, Refusal, Screen, Search};

use crate::frame::Frame;
use crate::image::Image;
use crate::machine::{Machine, Outputs, Playing};

/// Switches the core on, with `image` in its EEPROM and no key down.
pub fn native(image: Image) -> Box<dyn Machine> {
    Box::new(Native::new(image, Buttons::NONE))
}

/// The core, with an array for its EEPROM.
pub struct Native {
    pub(crate) console: Console,
    image: Image,
    leds: Leds,
    has_six_keys: bool,
    /// `None` once the console says that its picture changed.
    frame: Option<Frame>,
}

impl Native {
    /// Switches it on with the `held` buttons down.
    pub fn new(mut image: Image, held: Buttons) -> Self {
        let console = Console::new(&mut image, held);
        Self {
            console,
            image,
            leds: Leds::default(),
            has_six_keys: false,
            frame: None,
        }
    }

    /// The same console, built with only the arrows, SELECT and BACK.
    pub fn with_six_keys(mut self) -> Self {
        self.console.use_six_keys();
        (self.has_six_keys, self.frame) = (true, None);
        self
    }
}

impl Machine for Native {
    fn tick(&mut self, buttons: Buttons) -> Result<()> {
        let output = self.console.tick(buttons, &mut self.image);
        self.leds = output.leds;
        self.frame.take_if(|_| output.changed);
        Ok(())
    }

    fn view(&mut self) -> Result<Outputs> {
        let frame = self.frame.get_or_insert_with(|| {
            let mut frame = Frame::blank();
            let Ok(()) = self.console.draw(&mut frame);
            frame
        });
        Ok(Outputs {
            frame: frame.clone(),
            leds: self.leds,
        })
    }

    fn is_settled(&mut self) -> Result<bool> {
        Ok(self.console.is_settled())
    }

    fn is_in_sudoku(&self) -> bool {
        matches!(self.console.screen(), Screen::Sudoku | Screen::Hint)
    }

    fn image(&mut self) -> Result<Image> {
        Ok(self.image)
    }

    fn sudoku(&self) -> Result<Grid> {
        self.console
            .sudoku()
            .cloned()
            .context("no Sudoku is on screen; start one, then settle")
    }

    fn core(&self) -> Option<&Console> {
        Some(&self.console)
    }

    fn apply(&mut self, action: Action) -> Result<Result<(), Refusal>> {
        self.frame = None;
        Ok(self.console.apply(action, &mut self.image))
    }

    fn reload(&mut self, image: Image) -> Result<()> {
        (self.image, self.frame) = (image, None);
        self.console.reload(&mut self.image);
        Ok(())
    }

    fn ignore_held_buttons(&mut self) {
        self.frame = None;
        self.console.ignore_held_buttons();
    }

    fn playing(&self) -> Option<Playing> {
        Some(Playing {
            search: self.console.search()?,
            is_running: self.console.is_search_running(),
            delay_ms: self.console.search_delay_ms(),
        })
    }

    fn restore(&mut self, copy: &Search) -> Result<()> {
        ensure!(
            self.console.restore_search(copy),
            "that search is not on screen"
        );
        self.frame = None;
        Ok(())
    }

    fn stay_awake(&mut self) {
        self.console.stay_awake();
    }

    fn power_cycle(&mut self, held: Buttons) -> Result<()> {
        let restarted = Self::new(self.image, held);
        *self = match self.has_six_keys {
            true => restarted.with_six_keys(),
            false => restarted,
        };
        Ok(())
    }
}
