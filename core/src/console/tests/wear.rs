use super::support::solutions;
use crate::save::{Save, State};
use crate::sudoku::{Cell, Digit, Grid, Level, generate};
use crate::{STORAGE_BYTES, Storage};

struct Worn {
    bytes: [u8; STORAGE_BYTES],
    writes: [u32; STORAGE_BYTES],
}

impl Storage for Worn {
    fn read(&mut self, address: u16) -> u8 {
        self.bytes.read(address)
    }

    fn write(&mut self, address: u16, byte: u8) {
        self.writes[usize::from(address)] += 1;
        self.bytes.write(address, byte);
    }
}

/// Games of 100 moves, with every move saved by itself and the clock saved once more between two.
#[test]
#[ignore = "run `cargo xtask test --slow`"]
fn slow_half_a_million_moves_write_no_byte_100_000_times() {
    let puzzles =
        [Level::Easy, Level::Medium, Level::Hard].map(|level| generate(level, 1).unwrap());
    let answers = puzzles.each_ref().map(|puzzle| solutions(puzzle).remove(0));
    let mut random = fastrand::Rng::with_seed(1);
    let mut eeprom = Worn {
        bytes: [0xFF; _],
        writes: [0; _],
    };
    let (mut save, mut state) = (Save::EMPTY, State::BLANK);
    save.load(&mut eeprom, &mut state, &mut { Grid::EMPTY });

    for game in 0..5000 {
        save.draw_seed(random.u16(..));
        state
            .game
            .start(Level::Easy, &puzzles[game % 3], &answers[game % 3]);
        let blanks: Vec<_> = Cell::all()
            .filter(|&cell| !state.game.is_given(cell))
            .collect();
        for turn in 0..200 {
            if turn % 2 == 0 {
                let cell = *random.choice(&blanks).unwrap();
                let other = Digit::new(Digit::or_zero(state.game.grid()[cell]) % 9 + 1);
                state.game.enter(cell, other, random.bool());
            } else {
                while !state.game.tick() {}
            }
            save.request();
            while !save.is_stored() {
                save.tick(&mut eeprom, &mut state);
            }
        }
    }
    let most = eeprom.writes.iter().max().unwrap();
    println!("the most worn byte was written {most} times");
    assert!(*most < 100_000);
}
