//! The emulated board as a [`Machine`].

use std::path::Path;

use anyhow::{Result, bail, ensure};
use backtrail_core::sudoku::Grid;
use backtrail_core::{Buttons, Screen};
use backtrail_machine::{Gauges, Glance, Image, Machine, Outputs};

use crate::board::Board;
use crate::chip::{State, register};
use crate::firmware::Firmware;
use crate::load::LoadMeter;

const VECTOR_BYTES: u32 = 4;
const PATIENCE_SECONDS: u64 = 60;

/// Powers a board that runs `elf`, or else what `cargo xtask firmware` built.
pub fn switch_on(elf: Option<&Path>, image: Image) -> Result<Box<dyn Machine>> {
    let firmware = Firmware::read(elf)?;
    Ok(Box::new(Emulated::new(firmware, image, Buttons::NONE)?))
}

pub struct Emulated {
    firmware: Firmware,
    pub board: Board,
    pub state: State,
    load: LoadMeter,
}

impl Emulated {
    /// Powers the board, and runs it until it waits for its first tick.
    pub fn new(firmware: Firmware, image: Image, held: Buttons) -> Result<Self> {
        let mut board = Board::new(&firmware, image);
        board.hold(held);
        Self::start(firmware, board)
    }

    /// Runs a board that has just been powered until it waits for its first tick.
    pub fn start(firmware: Firmware, board: Board) -> Result<Self> {
        let mut emulated = Self {
            firmware,
            board,
            state: State::Running,
            load: LoadMeter::default(),
        };
        emulated.run_until("start", |chip| chip.state == State::Sleeping)?;
        Ok(emulated)
    }

    pub fn run_until(
        &mut self,
        goal: &str,
        mut is_reached: impl FnMut(&Self) -> bool,
    ) -> Result<()> {
        let deadline = self.board.chip.cycle() + PATIENCE_SECONDS * u64::from(self.board.clock_hz);
        while !is_reached(self) {
            let before = self.board.chip.cycle();
            self.state = self.board.step()?;
            let now = self.board.chip.cycle();
            self.load.count(now - before, self.state == State::Running);
            ensure!(now < deadline, "the firmware did not {goal}");
        }
        Ok(())
    }

    /// Lets the firmware finish the ticks it has sampled, and their frame. Its timer is held
    /// back meanwhile, so that looking at the console costs a script no time.
    fn catch_up(&mut self) -> Result<()> {
        let timer = self.board.chip.peek(register::TIMSK1);
        self.board.chip.poke(register::TIMSK1, 0);
        self.run_until("finish its frame", |chip| chip.state == State::Sleeping)?;
        self.board.chip.poke(register::TIMSK1, timer);
        Ok(())
    }
}

impl Machine for Emulated {
    /// Runs until the timer's interrupt has sampled the buttons. A chip that has powered down,
    /// and that they do not wake, lets the tick pass without a cycle.
    fn tick(&mut self, buttons: Buttons) -> Result<()> {
        self.board.hold(buttons);
        self.load.tick();
        let vector = self.board.wiring.tick_vector * VECTOR_BYTES;
        self.run_until("tick", |chip| {
            chip.board.chip.program_counter() == vector || chip.board.is_powered_down()
        })?;
        self.run_until("leave its interrupt", |chip| {
            chip.board.chip.are_interrupts_on()
        })
    }

    fn view(&mut self) -> Result<Outputs> {
        self.catch_up()?;
        Ok(Outputs {
            frame: self.board.display.frame(),
            leds: self.board.leds(),
        })
    }

    fn glance(&mut self) -> Result<Glance> {
        let is_settled = self.board.chip.peek(register::GPIOR0) & 1 != 0;
        Ok(Glance {
            view: Outputs {
                frame: self.board.display.frame(),
                leds: self.board.leds(),
            },
            stored: is_settled.then(|| self.board.chip.eeprom()),
            gauges: Some(Gauges {
                flash_bytes: self.firmware.flash.len(),
                stack_gap: self.board.stack_gap(),
                load_percent: self.load.percent(),
            }),
        })
    }

    fn is_in_sudoku(&self) -> bool {
        let screen = self.board.chip.peek(register::GPIOR0) >> 1;
        screen == Screen::Sudoku as u8 || screen == Screen::Hint as u8
    }

    fn is_typing(&self) -> bool {
        self.board.chip.peek(register::GPIOR0) >> 1 == Screen::OwnPuzzle as u8
    }

    fn is_settled(&mut self) -> Result<bool> {
        self.catch_up()?;
        Ok(self.board.chip.peek(register::GPIOR0) & 1 != 0)
    }

    fn image(&mut self) -> Result<Image> {
        self.catch_up()?;
        Ok(self.board.chip.eeprom())
    }

    fn sudoku(&self) -> Result<Grid> {
        bail!("grid does not work with --firmware, which shows only the chip's pins")
    }

    fn power_cycle(&mut self, held: Buttons) -> Result<()> {
        *self = Self::new(self.firmware.clone(), self.image()?, held)?;
        Ok(())
    }
}
