//! The time budgets, in emulated cycles. These tests fail on them, and `cargo xtask bench` shows
//! their figures.
//!
//! The chip runs freely here: nothing holds its timer back. The native core runs beside it, to say
//! which picture to wait for.

use backtrail_core::sudoku::{Cell, Solver};
use backtrail_core::{Buttons, TICK_MS};
use backtrail_machine::frame::Frame;
use backtrail_machine::{Image, Machine, Native};

use crate::built;
use crate::chip::State;
use crate::emulated::Emulated;
use crate::firmware::Firmware;

const SEEDS: u32 = 100;
/// How often the display is compared with the pictures awaited.
const LOOK_MS: f64 = 0.25;

struct Bench {
    chip: Emulated,
    native: Native,
}

impl Bench {
    fn new(seed: u32) -> Self {
        let mut image = backtrail_machine::BLANK;
        backtrail_core::set_seed(&mut image, Some(seed));
        Self::with_image(image)
    }

    fn with_image(image: Image) -> Self {
        let firmware = Firmware::read(Some(built::ELF.as_ref())).unwrap();
        let chip = Emulated::new(firmware, image, Buttons::NONE).unwrap();
        let native = Native::new(image, Buttons::NONE);
        Self { chip, native }
    }

    fn now_ms(&self) -> f64 {
        self.chip.board.chip.cycle() as f64 * 1000.0 / f64::from(self.chip.board.clock_hz)
    }

    fn hold(&mut self, buttons: Buttons, ticks: u32) {
        for _ in 0..ticks {
            self.chip.tick(buttons).unwrap();
            self.native.tick(buttons).unwrap();
        }
    }

    fn press(&mut self, keys: &[Buttons]) {
        for &key in keys {
            self.hold(key, 6);
            self.hold(Buttons::NONE, 6);
        }
    }

    /// Changes the buttons just after a sample, which is the worst moment, and gives the time until
    /// the display shows a whole frame of a tick that `is_ready` accepts.
    fn time(&mut self, buttons: Buttons, mut is_ready: impl FnMut(&mut Native) -> bool) -> f64 {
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
        let is_arrow = key.intersects(Buttons::UP | Buttons::DOWN | Buttons::LEFT | Buttons::RIGHT);
        let down = self.time(key, |_| true);
        self.hold(key, 3);
        let up = self.time(Buttons::NONE, |_| true);
        self.hold(Buttons::NONE, 3);
        if is_arrow { down } else { up.max(down) }
    }

    fn worst_response(&mut self, keys: &[Buttons], rounds: u32) -> f64 {
        let mut worst = 0.0_f64;
        for round in 0..rounds {
            for &key in keys {
                // Varies where the press falls among the clock's and the search's own frames.
                self.hold(Buttons::NONE, round % 7);
                worst = worst.max(self.response(key));
            }
        }
        worst
    }
}

fn report(what: &str, milliseconds: f64, budget: f64) {
    println!("{what:<44}{milliseconds:>8.1} ms   budget {budget} ms");
    assert!(milliseconds <= budget, "{what} is over its budget");
}

const UP: Buttons = Buttons::UP;
const DOWN: Buttons = Buttons::DOWN;
const LEFT: Buttons = Buttons::LEFT;
const RIGHT: Buttons = Buttons::RIGHT;
const SELECT: Buttons = Buttons::SELECT;
const BACK: Buttons = Buttons::BACK;
const TO_QUEENS: [Buttons; 4] = [DOWN, DOWN, DOWN, SELECT];
const ALL_IN_TURBO: [Buttons; 9] = [DOWN, LEFT, LEFT, LEFT, DOWN, DOWN, LEFT, LEFT, LEFT];

#[test]
fn reset_to_menu() {
    // The chip's first sleep is skipped whole, so this is up to a tick too long.
    report("Reset to menu", Bench::new(1).now_ms(), 300.0);
}

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_response_to_keys() {
    let mut bench = Bench::new(1);
    report(
        "Key to picture: menu",
        bench.worst_response(&[DOWN, UP], 10),
        40.0,
    );
    bench.press(&[SELECT]);
    bench.hold(Buttons::NONE, 300);
    let keys = [
        RIGHT,
        Buttons::TWO,
        DOWN,
        Buttons::ONE | Buttons::FOUR,
        BACK,
        BACK,
        RIGHT,
    ];
    report(
        "Key to picture: Sudoku",
        bench.worst_response(&keys, 60),
        40.0,
    );

    // Hints play a Hard game to its end, with every move being saved meanwhile.
    let mut bench = Bench::new(1);
    bench.press(&[DOWN, DOWN, SELECT]);
    bench.hold(Buttons::NONE, 1000);
    report(
        "Key to picture: hints",
        bench.worst_response(&[BACK | UP], 180),
        40.0,
    );

    let mut bench = Bench::new(1);
    bench.press(&[DOWN, SELECT]);
    bench.hold(Buttons::NONE, 300);
    bench.press(&[BACK, UP, UP, SELECT, UP, UP, UP]);
    report(
        "Key to picture: Watch, Turbo",
        bench.worst_response(&[SELECT, UP, SELECT], 10),
        40.0,
    );

    for (name, size) in [("8", [].as_slice()), ("12", &[RIGHT; 4])] {
        let mut bench = Bench::new(1);
        bench.press(&[&TO_QUEENS, size, &ALL_IN_TURBO, &[SELECT]].concat());
        let stepping = bench.worst_response(&[RIGHT, RIGHT, LEFT, RIGHT], 60);
        report(
            &format!("Key to picture: {name} queens, stepping"),
            stepping,
            40.0,
        );
        let running = bench.worst_response(&[SELECT, UP, SELECT], if name == "8" { 3 } else { 60 });
        report(
            &format!("Key to picture: {name} queens, Turbo"),
            running,
            40.0,
        );
    }
}

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_response_in_a_fully_pencilled_game() {
    let mut bench = Bench::new(1);
    bench.press(&[DOWN, SELECT]);
    bench.hold(Buttons::NONE, 300);
    bench.press(&[BACK | DOWN]);
    let solver = Solver::new(&bench.native.sudoku().unwrap());
    for cell in Cell::all() {
        for digit in solver.candidates(cell).iter() {
            bench.press(&[Buttons::from_bits(digit.get().into())]);
        }
        bench.press(&[RIGHT, DOWN][..if cell.column() == 8 { 2 } else { 1 }]);
    }
    let keys = [RIGHT, Buttons::TWO, Buttons::TWO, DOWN, RIGHT];
    report(
        "Key to picture: all candidates noted",
        bench.worst_response(&keys, 40),
        40.0,
    );
}

#[test]
fn turbo() {
    /// 15,720 tries, 1,964 backtracks, 92 solutions and the end.
    const STEPS: f64 = 17_777.0;
    let mut bench = Bench::new(1);
    bench.press(&[&TO_QUEENS[..], &ALL_IN_TURBO, &[SELECT]].concat());
    bench.hold(SELECT, 6);
    let mut last = None;
    let time = bench.time(Buttons::NONE, |native| {
        let frame = native.view().unwrap().frame;
        last.replace(frame.clone()) == Some(frame)
    });
    println!(
        "{:<44}{:>8.0} steps a second",
        "Turbo",
        STEPS * 1000.0 / time
    );
    report("Turbo: all 92 solutions", time, 1000.0);
}

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_cancelling_a_puzzle() {
    let mut worst = 0.0_f64;
    for seed in 0..20 {
        let mut bench = Bench::new(seed);
        bench.press(&[DOWN, DOWN, SELECT]);
        bench.hold(Buttons::NONE, 50 + 10 * seed);
        bench.hold(BACK, 6);
        worst = worst.max(bench.time(Buttons::NONE, |_| true));
    }
    report("Key to picture: cancelling a Hard puzzle", worst, 40.0);
}

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_a_check_that_gives_up() {
    let grid = "..2...5.8..47.................21..4...........6....9....1........3.218..7........";
    let mut image = backtrail_machine::BLANK;
    backtrail_core::offer_puzzle(&mut image, &grid.parse().unwrap()).unwrap();
    let time = Bench::with_image(image).time(Buttons::NONE, |native| native.is_settled().unwrap());
    report("A check that cannot tell", time, 60_000.0);
}

/// The waits for a level's puzzle, shortest first, and the least stack gap seen.
fn waits(level: usize) -> (Vec<f64>, i32) {
    let (mut waits, mut gap) = (Vec::new(), i32::MAX);
    for seed in 0..SEEDS {
        let mut bench = Bench::new(seed);
        bench.press(&[DOWN; 2][..level]);
        bench.hold(SELECT, 6);
        waits.push(bench.time(Buttons::NONE, |native| native.sudoku().is_ok()));
        gap = gap.min(bench.chip.board.stack_gap());
    }
    waits.sort_by(f64::total_cmp);
    (waits, gap)
}

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_wait_for_easy_and_medium() {
    for (level, name) in ["Easy", "Medium"].into_iter().enumerate() {
        report(
            &format!("Wait for {name}: worst of {SEEDS}"),
            waits(level).0[SEEDS as usize - 1],
            1000.0,
        );
    }
}

#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_wait_for_hard() {
    let (waits, gap) = waits(2);
    println!(
        "{:<44}{gap:>8} bytes budget at least 128",
        "Stack gap while making a puzzle"
    );
    assert!(gap >= 128);
    report(
        &format!("Wait for Hard: median of {SEEDS}"),
        waits[waits.len() / 2],
        1500.0,
    );
    report(
        "Wait for Hard: 95th percentile",
        waits[waits.len() * 95 / 100 - 1],
        4000.0,
    );
}
