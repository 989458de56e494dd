//! Judges steps by the rules of Sudoku alone. It has its own geometry and candidates, never sees
//! the solution, and knows no technique's trick: it tries every way to fill what a step names.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use backtrail_core::sudoku::{Cell, Digit, Grid, Unit, UnitKind};

use crate::reasons::{Candidate, Claim, PencilGrid, Step, Technique};

/// A cell's index, and a digit.
type Mark = (usize, u8);
type Marks = BTreeSet<Mark>;

#[derive(Clone)]
pub struct Checker {
    board: Board,
    /// As `board`, without what steps have removed.
    plain: Board,
}

impl Checker {
    pub fn new(grid: &Grid) -> Self {
        let mut board = Board {
            digits: [0; 81],
            open: [[true; 10]; 81],
        };
        for cell in Cell::all() {
            grid[cell].inspect(|digit| board.place((cell.index(), digit.get())));
        }
        let plain = board.clone();
        Self { board, plain }
    }

    /// Carries the step out, if it is sound and says truly what it rests on.
    pub fn check(&mut self, step: &Step) -> Result<()> {
        self.board.compare(&step.before)?;
        let removes = marks(&step.removes);
        ensure!(removes.is_empty() == step.places.is_some(), "no one effect");
        let mut changes = removes.iter().copied().chain(step.places.map(mark));
        ensure!(changes.all(|m| self.board.allows(m)), "already ruled out");
        match step.technique {
            Technique::GivenAway if step.places.is_some() => {}
            Technique::Chain => self.check_chain(step)?,
            _ => self.check_pattern(step)?,
        }
        for (cell, digit) in removes {
            self.board.open[cell][usize::from(digit)] = false;
        }
        if let Some(placed) = step.places.map(mark) {
            self.board.place(placed);
            self.plain.place(placed);
        }
        Ok(())
    }

    fn check_pattern(&self, step: &Step) -> Result<()> {
        let choices = named_choices(step)?;
        let left = Vec::from_iter(choices.iter().map(|choice| self.board.left_of(choice)));
        let pattern = Marks::from_iter(left.iter().flatten().copied());
        ensure!(pattern == marks(&step.pattern), "another pattern");
        let cells = BTreeSet::from_iter(step.cells.iter().map(|cell| cell.index()));
        ensure!(
            cells == pattern.iter().map(|m| m.0).collect(),
            "other cells"
        );
        let digits = BTreeSet::from_iter(step.digits.iter().map(|digit| digit.get()));
        ensure!(
            digits == pattern.iter().map(|m| m.1).collect(),
            "other digits"
        );

        // Only the removals that it names are granted to it.
        let earlier = marks(&step.removed_earlier);
        let mut granted = Vec::from_iter(choices.iter().map(|choice| self.plain.left_of(choice)));
        let is_removal = |m: &Mark| granted.concat().contains(m) && !self.board.allows(*m);
        ensure!(earlier.iter().all(is_removal), "no such removal");
        granted
            .iter_mut()
            .for_each(|choice| choice.retain(|m| !earlier.contains(m)));
        let ways = ways_to_choose(&granted);
        ensure!(!ways.is_empty(), "the pattern cannot be filled");
        for way in &ways {
            for gone in marks(&step.removes) {
                ensure!(
                    way.iter().any(|&m| clash(m, gone)),
                    "{way:?} allows {gone:?}"
                );
            }
            ensure!(
                step.places.is_none_or(|placed| way.contains(&mark(placed))),
                "not forced"
            );
        }
        let is_crossed = |c: &Candidate| step.crossed.iter().any(|&u| lies_in(u, c.cell.index()));
        ensure!(
            step.crossed.is_empty() || step.removes.iter().chain(&step.pattern).all(is_crossed),
            "outside the crossed units"
        );

        let mut blocked = choices.iter().flatten().filter(|&&m| !self.plain.allows(m));
        let blockers = marks(&step.blockers);
        ensure!(
            blockers
                .iter()
                .all(|&(cell, digit)| self.board.digits[cell] == digit),
            "no such blocker"
        );
        let is_shown =
            |&m: &Mark| self.board.digits[m.0] != 0 || blockers.iter().any(|&b| clash(b, m));
        ensure!(
            step.places.is_none() || blocked.all(is_shown),
            "a blocker is missing"
        );
        Ok(())
    }

    fn check_chain(&self, step: &Step) -> Result<()> {
        let [first, forced @ .., last] = &step.chain[..] else {
            bail!("too short a chain");
        };
        let Claim::Suppose(supposed) = first.claim else {
            bail!("no supposition");
        };
        ensure!(
            step.removes == [supposed],
            "it removes what it did not suppose"
        );
        self.board.compare(&first.before)?;
        let mut trial = self.clone();
        let (mut placed, mut earlier) = (vec![mark(supposed)], Marks::new());
        for (index, link) in forced.iter().chain([last]).enumerate() {
            trial.board.place(placed[index]);
            trial.plain.place(placed[index]);
            trial.board.compare(&link.before)?;
            let (choice, single) = match link.claim {
                Claim::Suppose(_) => bail!("a second supposition"),
                Claim::NakedSingle(c) => (digits_of(c.cell), Some(mark(c))),
                Claim::HiddenSingle(c, unit) => (places_of(unit, c.digit), Some(mark(c))),
                Claim::NoCandidate(cell) => (digits_of(cell), None),
                Claim::NoPlace(unit, digit) => (places_of(unit, digit), None),
            };
            ensure!(
                single.is_none() == (index == forced.len()),
                "no contradiction at the end"
            );
            let is_made = |&(cell, digit): &Mark| trial.board.digits[cell] == digit;
            ensure!(!choice.iter().any(is_made), "already filled");
            ensure!(
                trial.board.left_of(&choice) == Vec::from_iter(single),
                "not forced"
            );

            let is_other = |m: &Mark| Some(*m) != single;
            let lost = Marks::from_iter(self.board.left_of(&choice).into_iter().filter(is_other));
            ensure!(lost == marks(&link.lost), "it lost other candidates");
            let causes = marks(&link.causes);
            ensure!(
                causes.iter().all(|cause| placed.contains(cause)),
                "no such cause"
            );
            ensure!(
                lost.iter().all(|&m| causes.iter().any(|&c| clash(c, m))),
                "a cause is missing"
            );
            earlier.extend(trial.plain.left_of(&choice).into_iter().filter(is_other));
            placed.extend(single);
        }
        ensure!(
            earlier == marks(&step.removed_earlier),
            "it rests on other removals"
        );
        Ok(())
    }
}

/// Lists of marks, of each of which the rules demand one.
fn named_choices(step: &Step) -> Result<Vec<Vec<Mark>>> {
    use Technique::*;

    let of_cells = || Vec::from_iter(step.cells.iter().map(|&cell| digits_of(cell)));
    let in_unit = |&unit| step.digits.iter().map(move |&digit| places_of(unit, digit));
    let of_units = || Vec::from_iter(step.units.iter().flat_map(in_unit));
    let (choices, size) = match step.technique {
        NakedSingle => (of_cells(), 1),
        NakedPair => (of_cells(), 2),
        NakedTriple | XyWing => (of_cells(), 3),
        HiddenSingle | Pointing | Claiming => (of_units(), 1),
        HiddenPair | XWing => (of_units(), 2),
        HiddenTriple | Swordfish => (of_units(), 3),
        Chain | GivenAway => bail!("no pattern"),
    };
    let is_its_size = choices.len() == size;
    is_its_size.then_some(choices).context("another size")
}

fn ways_to_choose(choices: &[Vec<Mark>]) -> Vec<Vec<Mark>> {
    let Some((choice, others)) = choices.split_first() else {
        return vec![Vec::new()];
    };
    let mut ways = Vec::new();
    for way in ways_to_choose(others) {
        let fitting = choice
            .iter()
            .filter(|&&new| way.iter().all(|&old| !clash(old, new)));
        ways.extend(fitting.map(|&new| [&way[..], &[new]].concat()));
    }
    ways
}

#[derive(Clone)]
struct Board {
    digits: [u8; 81],
    open: [[bool; 10]; 81],
}

impl Board {
    fn allows(&self, (cell, digit): Mark) -> bool {
        self.open[cell][usize::from(digit)]
    }

    fn left_of(&self, choice: &[Mark]) -> Vec<Mark> {
        choice.iter().copied().filter(|&m| self.allows(m)).collect()
    }

    fn place(&mut self, (cell, digit): Mark) {
        (self.digits[cell], self.open[cell]) = (digit, [false; 10]);
        for other in (0..81).filter(|&other| see_each_other(cell, other)) {
            self.open[other][usize::from(digit)] = false;
        }
    }

    fn compare(&self, shown: &PencilGrid) -> Result<()> {
        for cell in Cell::all() {
            let open = (1..=9).filter(|&digit| self.allows((cell.index(), digit)));
            ensure!(
                shown.candidates(cell).map(Digit::get).eq(open)
                    && shown.grid()[cell].map_or(0, Digit::get) == self.digits[cell.index()],
                "another position"
            );
        }
        Ok(())
    }
}

fn mark(candidate: Candidate) -> Mark {
    (candidate.cell.index(), candidate.digit.get())
}

fn marks(candidates: &[Candidate]) -> Marks {
    candidates.iter().copied().map(mark).collect()
}

fn digits_of(cell: Cell) -> Vec<Mark> {
    (1..=9).map(|digit| (cell.index(), digit)).collect()
}

fn places_of(unit: Unit, digit: Digit) -> Vec<Mark> {
    let cells = (0..81).filter(|&cell| lies_in(unit, cell));
    cells.map(|cell| (cell, digit.get())).collect()
}

fn lies_in(unit: Unit, cell: usize) -> bool {
    usize::from(unit.number())
        == match unit.kind() {
            UnitKind::Row => cell / 9,
            UnitKind::Column => cell % 9,
            UnitKind::Box => box_of(cell),
        }
}

fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}

fn see_each_other(a: usize, b: usize) -> bool {
    a / 9 == b / 9 || a % 9 == b % 9 || box_of(a) == box_of(b)
}

fn clash(a: Mark, b: Mark) -> bool {
    a != b && (a.0 == b.0 || a.1 == b.1 && see_each_other(a.0, b.0))
}
