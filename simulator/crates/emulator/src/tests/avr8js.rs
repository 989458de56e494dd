//! The Uno's hex on avr8js, Wokwi's emulator, which shares no code with simavr or with our models.

use std::io::{BufRead, BufReader, BufWriter, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{bail, ensure};
use backtrail_core::sudoku::Grid;
use backtrail_core::{Leds, Screen};
use backtrail_machine::frame::{HEIGHT, WIDTH};
use backtrail_machine::{Frame, Outputs};

use super::*;

/// `firmware-avr/avr8js/serve.mjs`, which describes the requests.
struct Avr8js {
    node: Child,
    requests: BufWriter<ChildStdin>,
    answers: BufReader<ChildStdout>,
    status: u8,
}

impl Avr8js {
    fn switch_on(image: Image) -> Self {
        let mut node = Command::new("node")
            .arg(built::workspace_root().join("firmware-avr/avr8js/serve.mjs"))
            .arg(Path::new(&*built::UNO_ELF).with_extension("hex"))
            .arg(String::from_iter(image.map(|byte| format!("{byte:02x}"))))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("`cargo xtask test --slow` installs Node.js");
        Self {
            requests: BufWriter::new(node.stdin.take().unwrap()),
            answers: BufReader::new(node.stdout.take().unwrap()),
            node,
            status: 0,
        }
    }

    fn ask(&mut self, request: &str) -> Result<Vec<u8>> {
        writeln!(self.requests, "{request}")?;
        self.requests.flush()?;
        let mut line = String::new();
        ensure!(self.answers.read_line(&mut line)? > 0, "avr8js has stopped");
        Ok(line
            .split_whitespace()
            .map(str::parse)
            .collect::<Result<_, _>>()?)
    }
}

impl Machine for Avr8js {
    fn tick(&mut self, buttons: Buttons) -> Result<()> {
        Ok(writeln!(self.requests, "tick {}", buttons.bits())?)
    }

    fn view(&mut self) -> Result<Outputs> {
        let (pixels, leds) = (self.ask("picture")?, self.ask("leds")?);
        let mut frame = Frame::blank();
        for (x, y) in (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
            frame.set(x, y, pixels[y / 8 * WIDTH + x] >> (y % 8) & 1 != 0);
        }
        let (red, green) = (leds[0] != 0, leds[1] != 0);
        Ok(Outputs {
            frame,
            leds: Leds { red, green },
        })
    }

    fn is_settled(&mut self) -> Result<bool> {
        self.status = self.ask("status")?[0];
        Ok(self.status & 1 != 0)
    }

    /// As of the last [`is_settled`](Self::is_settled).
    fn is_in_sudoku(&self) -> bool {
        self.status >> 1 == Screen::Sudoku as u8
    }

    fn image(&mut self) -> Result<Image> {
        Ok(self.ask("eeprom")?[..].try_into()?)
    }

    fn sudoku(&self) -> Result<Grid> {
        bail!("the firmware does not tell its grid")
    }

    fn power_cycle(&mut self, held: Buttons) -> Result<()> {
        Ok(writeln!(self.requests, "power-cycle {}", held.bits())?)
    }
}

impl Drop for Avr8js {
    fn drop(&mut self) {
        _ = self.node.kill();
        _ = self.node.wait();
    }
}

/// Between them these press all ten keys, light both LEDs, cut the power and sleep.
const SCRIPTS: [&str; 6] = [
    "notes",
    "queens",
    "saved-game",
    "self-test",
    "sleep",
    "sudoku-panel",
];

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_the_hex_draws_the_desktops_pictures_and_writes_its_save() {
    for name in SCRIPTS {
        let mut desktop = check_script(name, |image| Native::new(image, Buttons::NONE));
        let mut avr8js = check_script(name, Avr8js::switch_on);
        assert_eq!(avr8js.image().unwrap(), desktop.image().unwrap(), "{name}");
    }
}
