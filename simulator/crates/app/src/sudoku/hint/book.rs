//! The order of a hint's pages, and which one is open.

use backtrail_core::GameCopy;
use backtrail_core::sudoku::{Cell, Digit};
use backtrail_solvers::reasons::{self, Candidate, Step, Technique};
use backtrail_solvers::solve::unique_solution;

use super::page::Page;
use super::{chain, step};
use crate::language::{Language, phrases};
use crate::sudoku::marks::Marks;
use crate::sudoku::words;

phrases! {
    MISTAKE: "A mistake", "O greșeală";
    DEAD_END: "The {} in {} breaks no rule yet, but it leads to a dead end.",
        "Cifra {} din {} încă nu încalcă nicio regulă, dar duce într-o fundătură.";
    RINGED: " The ringed digits rule out the rest.", " Cifrele încercuite exclud restul.";
    EARLIER: " Grey digits were struck out earlier.", " Cifrele gri au fost tăiate mai devreme.";
    ERASE: "Erase it", "Șterge-o";
    WHY: "Tell me", "Arată-mi";
    NEXT: "Next", "Înainte";
    ENTER: "Enter {}", "Scrie {}";
    STEP: "Step {} of {}", "Pasul {} din {}";
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Leaf {
    /// Where to look, for a player who wants no more.
    Nudge,
    /// That link of the step's chain.
    Link(usize),
    Conclusion,
}

pub struct Hint {
    /// The digit to enter or, if there are no steps, to erase.
    digit: Candidate,
    steps: Vec<Step>,
    /// Each with the index of its step.
    leaves: Vec<(usize, Leaf)>,
    open: usize,
}

impl Hint {
    /// A game that is solved has none.
    pub fn find(game: &GameCopy) -> Option<Self> {
        let (digit, steps) = match reasons::hint(&game.grid, &unique_solution(&game.givens).ok()?)?
        {
            reasons::Hint::Mistake(digit) => (digit, Vec::new()),
            reasons::Hint::Digit { digit, steps } => (digit, steps),
        };
        let mut leaves = Vec::new();
        if matches!(&steps[..], [only] if only.technique != Technique::GivenAway) {
            leaves.push((0, Leaf::Nudge));
        }
        for (index, step) in steps.iter().enumerate() {
            leaves.extend((0..step.chain.len()).map(|link| (index, Leaf::Link(link))));
            leaves.push((index, Leaf::Conclusion));
        }
        Some(Self {
            digit,
            steps,
            leaves,
            open: 0,
        })
    }

    /// The move that ends it.
    pub fn result(&self) -> (Cell, Option<Digit>) {
        (
            self.digit.cell,
            (!self.steps.is_empty()).then_some(self.digit.digit),
        )
    }

    pub fn is_at_start(&self) -> bool {
        self.open == 0
    }

    pub fn is_at_end(&self) -> bool {
        self.open + 1 >= self.leaves.len()
    }

    pub fn has_chain(&self) -> bool {
        self.steps
            .iter()
            .any(|step| step.technique == Technique::Chain)
    }

    /// Returns `false` on the last page.
    pub fn turn(&mut self) -> bool {
        let has_more = !self.is_at_end();
        self.open += usize::from(has_more);
        has_more
    }

    pub fn turn_back(&mut self) {
        self.open = self.open.saturating_sub(1);
    }

    /// Passes over the links of a chain, to what it shows.
    pub fn skip(&mut self) {
        while self.turn() && self.leaves[self.open].1 != Leaf::Conclusion {}
    }

    /// The label of the button that goes on.
    pub fn onward(&self, language: Language) -> String {
        match self.leaves.get(self.open) {
            None => language.say(ERASE).into(),
            Some(_) if self.is_at_end() => language.fill(ENTER, &[&self.digit.digit.get()]),
            Some((_, Leaf::Nudge)) => language.say(WHY).into(),
            Some(_) => language.say(NEXT).into(),
        }
    }

    /// Which step is open, if there are several.
    pub fn progress(&self, language: Language) -> String {
        let step = self.leaves.get(self.open).filter(|_| self.steps.len() > 1);
        step.map_or_else(String::new, |(index, _)| {
            language.fill(STEP, &[&(index + 1), &self.steps.len()])
        })
    }

    pub fn page(&self, language: Language) -> Page {
        let Some(&(index, leaf)) = self.leaves.get(self.open) else {
            return mistake(self.digit, language);
        };
        let step = &self.steps[index];
        let mut page = match leaf {
            Leaf::Nudge => step::nudge(step, language),
            Leaf::Link(link) => chain::link(step, link, language),
            Leaf::Conclusion => step::conclusion(step, language),
        };
        for (legend, is_drawn) in [
            (RINGED, !page.marks.witnesses.is_empty()),
            (EARLIER, !page.marks.gone.is_empty()),
        ] {
            if is_drawn {
                page.sentence += language.say(legend);
            }
        }
        page.marks.outdated = self.steps[..index]
            .iter()
            .flat_map(|step| step.removes.clone())
            .collect();
        page
    }
}

fn mistake(Candidate { cell, digit }: Candidate, language: Language) -> Page {
    Page {
        title: language.say(MISTAKE),
        sentence: language.fill(DEAD_END, &[&digit.get(), &words::cell(language, cell)]),
        marks: Marks {
            broken: vec![cell],
            ..Marks::default()
        },
    }
}
