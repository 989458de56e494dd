//! A sandbox whose avrdude is real, wired to a mock programmer and chip.

use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::{env, fs, thread};

use super::mock_chip::{ERASED, FLASH_BYTES, MockChip};
use super::mock_programmer::MockProgrammer;
use super::pty::Pty;
use crate::sandbox::{Outcome, Sandbox};

pub struct Bench {
    pub sandbox: Sandbox,
    pub programmer: MockProgrammer,
    image: Vec<u8>,
}

impl Bench {
    pub fn new(chip: MockChip) -> Self {
        let sandbox = Sandbox::new();
        let programmer = MockProgrammer::attached_to(chip);
        // As defaults, these keep a test that names no programmer away from USB.
        let port = programmer.port.display();
        let settings = format!("--programmer stk500v1 --port {port}");
        fs::write(sandbox.path("flash.local"), settings).unwrap();

        let image = firmware(&sandbox.path("image.bin"));
        use_real_avrdude(&sandbox);
        Self {
            sandbox,
            programmer,
            image,
        }
    }

    /// Like [`new`](Self::new), but xtask is told of a programmer that takes `-B`. The call is
    /// logged whole, and reaches the mock without that option.
    pub fn with_adjustable_pace(chip: MockChip) -> Self {
        let bench = Self::new(chip);
        let port = bench.programmer.port.display();
        let settings = format!("--programmer stk500v2 --port {port}");
        fs::write(bench.sandbox.path("flash.local"), settings).unwrap();
        let avrdude = real_avrdude();
        let script = format!(r#"shift 8; exec {avrdude} -c stk500v1 -p m324pa -P {port} "$@""#);
        bench.sandbox.fake("avrdude", &script);
        bench
    }

    /// Runs `flash` with nobody to ask.
    pub fn flash(&self, args: &str) -> Outcome {
        self.sandbox.run(&format!("flash {args}"))
    }

    /// Runs `flash` in a terminal. What the terminal showed is the outcome's `stderr`.
    pub fn flash_answering(&self, args: &str, answers: &[&str]) -> Outcome {
        let Pty {
            mut controller,
            device,
            ..
        } = Pty::open();
        // The closing end-of-file refuses an unexpected question, which would otherwise wait.
        let typed: String = answers.iter().flat_map(|answer| [answer, "\n"]).collect();
        write!(controller, "{typed}\x04").unwrap();
        let screen = thread::spawn(move || {
            let mut shown = Vec::new();
            // Linux reports the end of a terminal as an error.
            let _ = controller.read_to_end(&mut shown);
            String::from_utf8(shown).unwrap()
        });

        let mut xtask = self.sandbox.xtask(&format!("flash {args}"));
        let mut outcome = Outcome::of(xtask.stdin(device.try_clone().unwrap()).stderr(device));
        drop(xtask);
        outcome.stderr = screen.join().unwrap();
        outcome
    }

    pub fn chip(&self) -> MockChip {
        self.programmer.chip().clone()
    }

    /// Checks that the flash below `end` holds the image and nothing else.
    #[track_caller]
    pub fn assert_image_below(&self, end: usize) {
        let mut expected = self.image.clone();
        expected.resize(end, ERASED);
        let flash = self.chip().flash;
        let first_difference = (0..end).find(|&address| flash[address] != expected[address]);
        assert_eq!(first_difference, None);
    }

    #[track_caller]
    pub fn assert_flashed(&self) {
        self.assert_image_below(FLASH_BYTES);
    }

    #[track_caller]
    pub fn assert_still(&self, before: &MockChip) {
        assert!(self.chip() == *before, "the chip was changed");
    }
}

/// Makes avrdude the real one, and `image.bin` what every build gives.
pub fn use_real_avrdude(sandbox: &Sandbox) {
    sandbox.fake("avrdude", &format!(r#"exec {} "$@""#, real_avrdude()));
    let mut to_hex = objcopy("binary", "ihex", &sandbox.path("image.bin"));
    Outcome::of(to_hex.arg(sandbox.path("image.hex"))).assert_exit(0);
    sandbox.fake("avr-objcopy", r#"/bin/cp "$SANDBOX/image.hex" "$4""#);
}

/// Its path, quoted for the shell.
pub fn real_avrdude() -> String {
    let avrdude = which::which("avrdude").expect("`cargo xtask test` installs avrdude");
    shlex::try_quote(avrdude.to_str().unwrap()).unwrap().into()
}

/// Writes the real firmware's bytes to `path` if it has been built, or else stand-ins that end
/// within a page.
fn firmware(path: &Path) -> Vec<u8> {
    if let Some(elf) = env::var_os("BACKTRAIL_ELF") {
        Outcome::of(objcopy("elf32-avr", "binary", elf.as_ref()).arg(path)).assert_exit(0);
    } else {
        fs::write(path, Vec::from_iter((0..251).cycle().take(5_002))).unwrap();
    }
    fs::read(path).unwrap()
}

pub fn objcopy(from: &str, to: &str, input: &Path) -> Command {
    let mut objcopy = Command::new("avr-objcopy");
    objcopy.args(["-I", from, "-O", to]).arg(input);
    objcopy
}
