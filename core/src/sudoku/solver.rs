use super::candidates::Candidates;
use super::{Cell, Deduction, Digit, DigitSet, Grid, Level, Technique, Unit, UnitKind, techniques};

// A sweep is a fixed list of looks, each one technique in one unit or band, from the simplest up.
const HIDDEN_SINGLES_IN_LINES: u8 = 9;
const NAKED_SINGLES: u8 = 27;
const CROSSINGS: u8 = NAKED_SINGLES + 9;
const PAIRS: u8 = CROSSINGS + 6;
const SWEEP_END: u8 = PAIRS + 27;

/// How far along the sweep a solver may go.
#[derive(Clone, Copy)]
pub(crate) struct Reach(u8);

impl Reach {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn of(level: Level) -> Self {
        Self(match level {
            Level::Easy => HIDDEN_SINGLES_IN_LINES,
            Level::Medium => CROSSINGS,
            Level::Hard | Level::Expert => SWEEP_END,
        })
    }

    pub(crate) fn without_pairs(self) -> Self {
        Self(self.0.min(PAIRS))
    }
}

/// Work, in units of about 100 cycles of the ATmega324.
pub(crate) type Cost = u8;

const SINGLE_COST: Cost = 4;
const CROSSING_COST: Cost = 20;
const PAIR_COST: Cost = 18;
const APPLY_COST: Cost = 17;
const MOST_ADVANCE_COST: Cost = 150;
pub(super) const LOAD_COST: Cost = 190;

/// Solves a Sudoku as a person would, one deduction at a time and never by guessing.
#[derive(Clone)]
#[repr(C)] // The small fields first: the AVR reaches 63 bytes past a pointer in one instruction.
pub struct Solver {
    look: u8,
    /// Whether the present level's part of the sweep has found anything.
    progressed: bool,
    needed: Level,
    candidates: Candidates,
    grid: Grid,
}

impl Solver {
    pub(crate) const IDLE: Self = Self {
        look: 0,
        progressed: false,
        needed: Level::Easy,
        candidates: Candidates::NONE,
        grid: Grid::EMPTY,
    };

    /// Starts from `grid`, with nothing ruled out but by its digits.
    pub fn new(grid: &Grid) -> Self {
        let mut solver = Self::IDLE;
        solver.load(grid);
        solver
    }

    /// The puzzle with the digits placed so far.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The digits that `cell` may still hold; none if it is filled.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell]
    }

    /// A deduction of the simplest kind that the present state allows.
    pub fn next_deduction(&self) -> Option<Deduction> {
        (0..SWEEP_END).find_map(|look| self.find(look))
    }

    /// Carries out a deduction from [`next_deduction`](Self::next_deduction).
    #[inline(never)]
    pub fn apply(&mut self, deduction: &Deduction) {
        match deduction.placement() {
            Some((cell, digit)) => self.place(cell, digit),
            None => {
                let digits = deduction.ruled_out();
                deduction
                    .targets()
                    .for_each(|cell| self.candidates.rule_out(cell, digits));
            }
        }
        self.needed = self.needed.max(deduction.level());
    }

    /// Like [`new`](Self::new), but in place: the chip's stack has no room for a second solver.
    #[inline(never)]
    pub(crate) fn load(&mut self, grid: &Grid) {
        self.grid.clone_from(grid);
        self.candidates.reset(grid);
        (self.look, self.progressed, self.needed) = (0, false, Level::Easy);
    }

    /// Places a digit that no deduction gave, and starts the sweep again.
    pub(crate) fn guess(&mut self, cell: Cell, digit: Digit) {
        self.place(cell, digit);
        self.look = 0;
    }

    /// The first blank cell with the fewest candidates.
    #[inline(never)]
    pub(crate) fn tightest_blank(&self) -> Option<Cell> {
        let (mut tightest, mut fewest) = (None, u8::MAX);
        for cell in Cell::all().filter(|&cell| self.grid[cell].is_none()) {
            let count = self.candidates[cell].len_up_to(fewest);
            if count < fewest {
                (tightest, fewest) = (Some(cell), count);
            }
        }
        tightest
    }

    /// Whether each digit stands or may stand in each unit. Cells alone can hide such a dead end
    /// in a sparse grid for millions of guesses.
    #[inline(never)]
    pub(super) fn has_room_for_every_digit(&self) -> bool {
        (0..27).map(Unit::at).all(|unit| {
            let add = |digits: DigitSet, cell| digits | self.candidates[cell];
            unit.cells().fold(self.grid.digits_in(unit), add) == DigitSet::ALL
        })
    }

    /// Makes the sweep begin at the box of `cell`, for a caller who waits for that cell alone.
    pub(crate) fn focus(&mut self, cell: Cell) {
        // Claiming progress brings the sweep back for the boxes that it skips.
        (self.look, self.progressed) = (cell.unit(UnitKind::Box).number(), true);
    }

    /// The level of the hardest deduction since the grid was loaded.
    pub(crate) fn needed(&self) -> Level {
        self.needed
    }

    /// Looks for a while, and applies the first thing that it finds. Returns the cost, or `None` if the techniques
    /// within `reach` can find nothing more.
    ///
    /// A level is entered only when those below it are stuck, so [`needed`](Self::needed) never
    /// overstates. Within a level the sweep goes on from its last find, which is several times
    /// quicker than asking for the simplest deduction each time.
    #[inline(never)]
    pub(crate) fn advance(&mut self, reach: Reach) -> Option<Cost> {
        let mut cost = 0;
        while cost < MOST_ADVANCE_COST {
            if self.progressed
                && matches!(
                    self.look,
                    HIDDEN_SINGLES_IN_LINES | CROSSINGS | PAIRS | SWEEP_END
                )
            {
                (self.look, self.progressed) = (0, false);
            }
            cost += match self.look {
                look if look >= reach.0 => return (cost > 0).then_some(cost),
                ..CROSSINGS => SINGLE_COST,
                CROSSINGS..PAIRS => CROSSING_COST,
                PAIRS.. => PAIR_COST,
            };
            if let Some(deduction) = &self.find(self.look) {
                self.apply(deduction);
                self.progressed = true;
                return Some(cost + APPLY_COST);
            }
            self.look += 1;
        }
        Some(cost)
    }

    #[cfg_attr(target_arch = "avr", inline(never))]
    fn find(&self, look: u8) -> Option<Deduction> {
        let candidates = &self.candidates;
        match look {
            ..CROSSINGS => {
                let (unit, technique) = match look.checked_sub(NAKED_SINGLES) {
                    None => (look, Technique::HiddenSingle),
                    Some(unit) => (unit, Technique::NakedSingle),
                };
                techniques::single(candidates, Unit::at(unit), technique)
            }
            CROSSINGS..PAIRS => techniques::crossing(candidates, look - CROSSINGS),
            PAIRS.. => techniques::pair(candidates, Unit::at(look - PAIRS)),
        }
    }

    fn place(&mut self, cell: Cell, digit: Digit) {
        self.grid[cell] = Some(digit);
        self.candidates.place(cell, digit);
    }
}
