//! Puts the steps that solve a puzzle into words.

use std::fmt::{self, Display, Formatter};

use backtrail_core::sudoku::{Cell, Digit, Grid, Unit, UnitKind};
use backtrail_solvers::reasons::{Candidate, Claim, Link, Step, Technique, walkthrough};

use super::level::level_name;

/// Sets the links of a chain under the words of its step.
const NEW_LINK: &str = "\n       ";

pub struct Explanation<'a> {
    pub puzzle: &'a Grid,
    pub solution: &'a Grid,
}

impl Display for Explanation<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { puzzle, solution } = *self;
        writeln!(f, "Puzzle: {puzzle} ({})", level_name(puzzle.level()))?;
        for (step, number) in walkthrough(puzzle, solution).iter().zip(1..) {
            writeln!(f, "{number:3}. {}", reason(step))?;
        }
        write!(f, "Solution: {solution}")
    }
}

fn reason(step: &Step) -> String {
    let units = |units: &[Unit]| list(units.iter().copied().map(unit_name), "and");
    let cells = |conjunction| list(step.cells.iter().copied().map(cell_name), conjunction);
    let digits = |conjunction| list(step.digits.iter().copied().map(digit_name), conjunction);
    let (unit, crossed) = (units(&step.units), units(&step.crossed));
    let (digit, place) = (digits("or"), cells("or"));
    let mut losers: Vec<_> = step
        .removes
        .iter()
        .map(|gone| cell_name(gone.cell))
        .collect();
    losers.dedup();
    let losers = list(losers.into_iter(), "and");

    let crossing = |name| {
        format!(
            "{name}: in {unit}, {digit} must be at {place}, so the rest of {crossed} has no \
             {digit}. That rules it out at {losers}."
        )
    };
    let naked = |name, none| {
        format!(
            "{name}: {} must each be {digit}, so the rest of {unit} has {none}. That rules them \
             out at {losers}.",
            cells("and")
        )
    };
    let hidden = |name| {
        let (digits, cells) = (digits("and"), cells("and"));
        format!("{name}: in {unit}, {digits} fit only at {cells}, so no other digit goes there.")
    };
    let fish = |name| {
        format!(
            "{name}: in {unit}, {digit} fits only in {crossed}, so each of those has its {digit} \
             there. That rules it out at {losers}."
        )
    };
    match step.technique {
        Technique::HiddenSingle => {
            format!("Hidden single: {unit} has one place left for {digit}, so {place} is {digit}.")
        }
        Technique::NakedSingle => {
            format!("Naked single: every other digit is ruled out, so {place} is {digit}.")
        }
        Technique::Pointing => crossing("Pointing"),
        Technique::Claiming => crossing("Claiming"),
        Technique::NakedPair => naked("Naked pair", "neither"),
        Technique::HiddenPair => hidden("Hidden pair"),
        Technique::NakedTriple => naked("Naked triple", "none of them"),
        Technique::HiddenTriple => hidden("Hidden triple"),
        Technique::XWing => fish("X-Wing"),
        Technique::Swordfish => fish("Swordfish"),
        Technique::XyWing => {
            let [pivot, first, second] = [0, 1, 2].map(|index| cell_name(step.cells[index]));
            let [x, y, z] = [0, 1, 2].map(|index| digit_name(step.digits[index]));
            format!(
                "XY-Wing: {pivot} is {x} or {y}. If {x}, then {first} is {z}; if {y}, then \
                 {second} is {z}. Either way, that rules out {z} at {losers}."
            )
        }
        Technique::Chain => {
            let links: Vec<_> = step.chain.iter().map(link_words).collect();
            format!(
                "Chain: {}{NEW_LINK}That cannot be, so take it all back: {place} is not {digit}.",
                links.join(NEW_LINK)
            )
        }
        Technique::GivenAway => {
            format!("Too hard: no simple step is left. The solution has {digit} at {place}.")
        }
    }
}

fn link_words(link: &Link) -> String {
    let names = |Candidate { cell, digit }| (cell_name(cell), digit_name(digit));
    let cause = |&cause| {
        let (cell, digit) = names(cause);
        format!("{digit} at {cell}")
    };
    let causes = list(link.causes.iter().map(cause), "and");
    match link.claim {
        Claim::Suppose(supposed) => {
            let (cell, digit) = names(supposed);
            format!("suppose that {cell} is {digit}.")
        }
        Claim::NakedSingle(forced) => {
            let (cell, digit) = names(forced);
            format!("With {causes}, {cell} can only be {digit}.")
        }
        Claim::HiddenSingle(forced, unit) => {
            let ((cell, digit), unit) = (names(forced), unit_name(unit));
            format!("With {causes}, {unit} has one place left for {digit}, at {cell}.")
        }
        Claim::NoCandidate(cell) => {
            format!("With {causes}, {} has no digit left.", cell_name(cell))
        }
        Claim::NoPlace(unit, digit) => {
            let (unit, digit) = (unit_name(unit), digit_name(digit));
            format!("With {causes}, {unit} has no place left for {digit}.")
        }
    }
}

/// The first digit that repeats among the clues, and where.
pub fn clash(puzzle: &Grid) -> Option<String> {
    Cell::all().find_map(|cell| {
        let digit = puzzle[cell]?;
        let (other, unit) = puzzle.clash(cell, digit)?;
        let (digit, unit) = (digit_name(digit), unit_name(unit));
        let (first, second) = (cell_name(cell), cell_name(other));
        Some(format!(
            "{digit} repeats in {unit}, at {first} and {second}"
        ))
    })
}

fn digit_name(digit: Digit) -> String {
    digit.get().to_string()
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
