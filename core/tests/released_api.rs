//! A program written against release 0.1.0, which names all of its public API. If this stops
//! compiling, a user's program does too: mend the library, and never this file.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, IndexMut, Not};

use backtrail_core::queens::{Attack, Queens};
use backtrail_core::search::{Counters, Event, Problem, Stepper};
use backtrail_core::sudoku::{
    Cell, Deduction, Digit, DigitSet, Grid, Level, Solver, Technique, Unit, UnitKind, generate,
};
use backtrail_core::{
    Buttons, Console, Contrast, Leds, NewerFormat, Output, STORAGE_BYTES, Screen, Search, Storage,
    TICK_MS, offer_puzzle, set_seed,
};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::DrawTarget;

type Image = [u8; 1024];

macro_rules! signatures {
    ($($item:expr => $type:ty;)*) => {
        $(const _: $type = $item;)*
    };
}

macro_rules! implementations {
    ($($($type:ty),+ => $bounds:tt;)*) => {$(
        const _: () = {
            implementations!(@define $bounds);
            $(implements::<$type>();)+
        };
    )*};
    (@define [$($bounds:tt)+]) => {
        const fn implements<T: Send + Sync + $($bounds)+>() {}
    };
}

signatures! {
    STORAGE_BYTES => usize;
    TICK_MS => u8;
    offer_puzzle => fn(&mut Image, &Grid) -> Result<(), NewerFormat>;
    set_seed => fn(&mut Image, Option<u32>);
    NewerFormat => NewerFormat;
    Leds { red: true, green: true } => Leds;
    |output| (output.leds, output.changed) => fn(Output) -> (Leds, bool);
    Contrast::scaled => fn(Contrast, u8, u8) -> u8;

    Console::OFF => Console;
    Console::new => fn(&mut Own, Buttons) -> Console;
    Console::switch_on => fn(&mut Console, &mut Own, Buttons);
    Console::tick => fn(&mut Console, Buttons, &mut Own) -> Output;
    Console::screen => fn(&Console) -> Screen;
    Console::sudoku => fn(&Console) -> Option<&Grid>;
    Console::is_settled => fn(&Console) -> bool;
    Console::contrast => fn(&Console) -> Contrast;
    Console::is_asleep => fn(&Console) -> bool;
    Console::stay_awake => fn(&mut Console);
    Console::search => fn(&Console) -> Option<Search>;
    Console::restore_search => fn(&mut Console, &Search) -> bool;
    Console::is_search_running => fn(&Console) -> bool;
    Console::search_delay_ms => fn(&Console) -> u16;

    Search::of_queens => fn(Queens, u8) -> Search;
    Search::event => fn(&Search) -> Event;
    Search::level => fn(&Search) -> u8;
    Search::choice => fn(&Search) -> u8;
    Search::counters => fn(&Search) -> &Counters;
    Search::queens => fn(&Search) -> Option<&Queens>;
    Search::sudoku => fn(&Search) -> Option<&Grid>;
    Search::forward => fn(&mut Search) -> bool;
    Search::rewound => fn(&Search) -> Search;

    // Called, to show that they are still `const`.
    Buttons::from_bits(0_u16).bits() => u16;
    Buttons::NONE.is_empty() => bool;
    Buttons::NONE.intersects(Buttons::NONE) => bool;
    Queens::new(4_u8) => Option<Queens>;
    Stepper::new(Own) => Stepper<Own>;

    Queens::MAX_SIZE => u8;
    Queens::size => fn(&Queens) -> u8;
    Queens::columns => fn(&Queens) -> &[u8];
    Attack { row: 1_u8, column: 1_u8 } => Attack;

    Stepper::event => fn(&Stepper<Own>) -> Event;
    Stepper::level => fn(&Stepper<Own>) -> u8;
    Stepper::choice => fn(&Stepper<Own>) -> u8;
    Stepper::conflict => fn(&Stepper<Own>) -> Option<()>;
    Stepper::counters => fn(&Stepper<Own>) -> &Counters;
    Stepper::problem => fn(&Stepper<Own>) -> &Own;
    Stepper::forward => fn(&mut Stepper<Own>) -> bool;
    Stepper::back => fn(&mut Stepper<Own>) -> bool;
    Counters::conflicts => fn(&Counters) -> u32;
    |all| [all.tries, all.placements, all.backtracks, all.solutions] => fn(Counters) -> [u32; 4];

    generate => fn(Level, u32) -> Option<Grid>;
    Grid::EMPTY => Grid;
    Grid::filled => fn(&Grid) -> u8;
    Grid::clash => fn(&Grid, Cell, Digit) -> Option<(Cell, Unit)>;
    Grid::level => fn(&Grid) -> Level;
    Digit::new => fn(u8) -> Option<Digit>;
    Digit::get => fn(Digit) -> u8;
    DigitSet::contains => fn(DigitSet, Digit) -> bool;
    DigitSet::is_empty => fn(DigitSet) -> bool;
    |digits| digits.iter().next() => fn(DigitSet) -> Option<Digit>;
    Cell::new => fn(u8) -> Option<Cell>;
    || Cell::all().next() => fn() -> Option<Cell>;
    Cell::index => fn(Cell) -> usize;
    Cell::row => fn(Cell) -> u8;
    Cell::column => fn(Cell) -> u8;
    Cell::unit => fn(Cell, UnitKind) -> Unit;
    Unit::kind => fn(Unit) -> UnitKind;
    Unit::number => fn(Unit) -> u8;
    |unit| unit.cells().next() => fn(Unit) -> Option<Cell>;

    Solver::new => fn(&Grid) -> Solver;
    Solver::grid => fn(&Solver) -> &Grid;
    Solver::candidates => fn(&Solver, Cell) -> DigitSet;
    Solver::next_deduction => fn(&Solver) -> Option<Deduction>;
    Solver::apply => fn(&mut Solver, &Deduction);
    Deduction::technique => fn(&Deduction) -> Technique;
    Deduction::level => fn(&Deduction) -> Level;
    Deduction::unit => fn(&Deduction) -> Unit;
    Deduction::digits => fn(&Deduction) -> DigitSet;
    Deduction::placement => fn(&Deduction) -> Option<(Cell, Digit)>;
    Deduction::target_unit => fn(&Deduction) -> Unit;
    Deduction::ruled_out => fn(&Deduction) -> DigitSet;
    // The cells do not borrow the deduction.
    |step| Box::new(step.pattern()) => fn(&Deduction) -> Box<dyn Iterator<Item = Cell>>;
    |step| Box::new(step.targets()) => fn(&Deduction) -> Box<dyn Iterator<Item = Cell>>;
}

implementations! {
    Attack, Buttons, Cell, Contrast, Counters, Deduction, Digit, DigitSet, Event, Leds, Level,
        NewerFormat, Output, Screen, Technique, Unit, UnitKind => [Copy + Debug + Eq];
    Grid, Queens, Stepper<Queens> => [Clone + Debug + Eq];
    Buttons, Counters, DigitSet, Leds => [Default];
    Buttons, DigitSet => [BitOr<Output = T> + BitAnd<Output = T> + Not<Output = T>];
    Buttons => [BitOrAssign + BitXor<Output = T>];
    Level => [Ord];
    Screen => [Ord + Hash];
    Search => [Clone + Eq];
    Solver => [Clone];
    Console => [Sized];
    Grid => [Display + IndexMut<Cell, Output = Option<Digit>>];
    NewerFormat => [Error];
    Queens => [Problem<Conflict = Attack>];
    Image => [Storage];
}

/// A user's type, which a new required method in either trait would break.
struct Own;

impl Problem for Own {
    type Conflict = ();

    fn levels(&self) -> u8 {
        1
    }

    fn choices(&self) -> u8 {
        1
    }

    fn conflict(&self, _level: u8, _choice: u8) -> Option<()> {
        None
    }

    fn place(&mut self, _level: u8, _choice: u8) {}

    fn lift(&mut self, _level: u8) -> u8 {
        1
    }
}

impl Storage for Own {
    fn read(&mut self, _address: u16) -> u8 {
        0xFF
    }

    fn write(&mut self, _address: u16, _byte: u8) {}
}

fn _draw<D: DrawTarget<Color = BinaryColor>>(console: &Console, on: &mut D) -> Option<D::Error> {
    Console::draw(console, on).err()
}

/// These three may be matched with no wildcard, so they can gain no variant.
fn _match_exhaustively(event: Event, level: Level, kind: UnitKind) {
    use Event::*;
    let (Start | Place | Conflict | Backtrack | Solution | Done) = event;
    let (Level::Easy | Level::Medium | Level::Hard | Level::Expert) = level;
    let (UnitKind::Box | UnitKind::Row | UnitKind::Column) = kind;
}

#[test]
#[rustfmt::skip]
fn constants_and_variants_keep_their_values() {
    assert_eq!((STORAGE_BYTES, TICK_MS), (1024, 10));
    let buttons = [
        Buttons::ONE, Buttons::TWO, Buttons::FOUR, Buttons::EIGHT, Buttons::UP, Buttons::DOWN,
        Buttons::LEFT, Buttons::RIGHT, Buttons::SELECT, Buttons::BACK,
    ];
    assert_eq!(buttons.map(Buttons::bits), std::array::from_fn(|bit| 1 << bit));

    use Screen::*;
    let screens = [
        Menu, Making, Sudoku, Pause, Solved, QueensSetup, Queens, SelfTest, Hint, Watch, Question,
        More, OwnPuzzle, OwnMenu, Check, BestTimes, Contrast, Help,
    ];
    assert!(screens.is_sorted());
    use Technique::*;
    let techniques = [HiddenSingle, NakedSingle, Pointing, Claiming, NakedPair, HiddenPair];
    assert!(techniques.map(|technique| technique as u8).is_sorted());
    assert!([Level::Easy, Level::Medium, Level::Hard, Level::Expert].is_sorted());
}
