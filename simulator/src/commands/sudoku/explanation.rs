//! Puts the steps of the console's hints into words.

use std::fmt::{self, Display, Formatter};

use backtrail_core::sudoku::{Cell, Deduction, DigitSet, Grid, Solver, Technique, Unit, UnitKind};

use super::level::level_name;

pub struct Explanation<'a> {
    pub puzzle: &'a Grid,
    pub solution: &'a Grid,
}

impl Display for Explanation<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { puzzle, solution } = *self;
        writeln!(f, "Puzzle: {puzzle} ({})", level_name(puzzle.level()))?;
        let mut solver = Solver::new(puzzle);
        let mut eliminations = Vec::new();
        for step in 1.. {
            let blanks = Cell::all().filter(|&cell| solver.grid()[cell].is_none());
            let Some(last_blank) = blanks.last() else {
                break;
            };
            let words = if let Some(deduction) = solver.next_deduction() {
                let words = reason(&deduction, &solver);
                solver.apply(&deduction);
                if deduction.placement().is_none() {
                    eliminations.push(deduction);
                }
                words
            } else {
                let mut grid = solver.grid().clone();
                grid[last_blank] = solution[last_blank];
                solver = Solver::new(&grid);
                eliminations.iter().for_each(|known| solver.apply(known));
                let digit = solution[last_blank].map_or(0, |digit| digit.get());
                let cell = cell_name(last_blank);
                format!("Too hard: no simple step is left. The solution has {digit} at {cell}.")
            };
            writeln!(f, "{step:3}. {words}")?;
        }
        write!(f, "Solution: {}", solver.grid())
    }
}

/// `solver` has not applied the deduction yet.
fn reason(deduction: &Deduction, solver: &Solver) -> String {
    let (unit, crossed) = (
        unit_name(deduction.unit()),
        unit_name(deduction.target_unit()),
    );
    let may_hold = |cell: Cell, digits: DigitSet| !(solver.candidates(cell) & digits).is_empty();
    let places = |conjunction| {
        let cells = deduction
            .pattern()
            .filter(|&cell| may_hold(cell, deduction.digits()));
        list(cells.map(cell_name), conjunction)
    };
    let digits = |conjunction| {
        list(
            deduction
                .digits()
                .iter()
                .map(|digit| digit.get().to_string()),
            conjunction,
        )
    };
    let losers = deduction
        .targets()
        .filter(|&cell| may_hold(cell, deduction.ruled_out()));
    let losers = list(losers.map(cell_name), "and");
    let (digit, place) = (digits("or"), places("or"));
    let crossing = |name| {
        format!(
            "{name}: in {unit}, {digit} must be at {place}, so the rest of {crossed} has no \
             {digit}. That rules it out at {losers}."
        )
    };
    match deduction.technique() {
        Technique::HiddenSingle => {
            format!("Hidden single: {unit} has one place left for {digit}, so {place} is {digit}.")
        }
        Technique::NakedSingle => {
            format!("Naked single: every other digit is ruled out, so {place} is {digit}.")
        }
        Technique::Pointing => crossing("Pointing"),
        Technique::Claiming => crossing("Claiming"),
        Technique::NakedPair => format!(
            "Naked pair: {} must each be {digit}, so the rest of {unit} has neither. That rules \
             them out at {losers}.",
            places("and")
        ),
        Technique::HiddenPair => format!(
            "Hidden pair: in {unit}, {} fit only at {}, so no other digit goes there.",
            digits("and"),
            places("and")
        ),
        // The core may gain techniques.
        other => format!("{other:?}: in {unit}, {digit} must be at {place}."),
    }
}

fn cell_name(cell: Cell) -> String {
    format!("r{}c{}", cell.row() + 1, cell.column() + 1)
}

fn unit_name(unit: Unit) -> String {
    let kind = match unit.kind() {
        UnitKind::Box => "box",
        UnitKind::Row => "row",
        UnitKind::Column => "column",
    };
    format!("{kind} {}", unit.number() + 1)
}

/// As in "a, b or c".
fn list(items: impl Iterator<Item = String>, conjunction: &str) -> String {
    match &items.collect::<Vec<_>>()[..] {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        one => one.concat(),
    }
}
