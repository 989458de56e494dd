//! A step of reasoning, in a sentence and on the grid.

use std::mem;

use backtrail_core::sudoku::{Digit, Unit};
use backtrail_solvers::reasons::{Candidate, Step, Technique};

use super::page::Page;
use crate::language::{Language, Phrase, phrases};
use crate::sudoku::marks::Marks;
use crate::sudoku::words::{self, AND, OR};

phrases! {
    LOOK: "Where to look", "Unde să te uiți";
    LOOK_IN_UNIT: "In {}, the {} has only one place to go. Can you find it?",
        "În {}, cifra {} are un singur loc. Îl găsești?";
    LOOK_AT_CELL: "Only one digit fits in {}. Can you find it?", "În {} se potrivește o singură cifră. O găsești?";
    LAST_BLANK: "There is one empty cell left in {}, and the digit that it lacks is {}.",
        "În {} a rămas o singură căsuță goală, iar cifra care lipsește este {}.";
    ONE_PLACE: "In {}, the digit {} cannot go in any other empty cell, so it goes in {}.",
        "În {}, cifra {} nu poate sta în nicio altă căsuță goală, deci stă în {}.";
    ONE_DIGIT: "Every digit but {} is ruled out in {}.",
        "Toate cifrele în afară de {} sunt excluse în {}.";
    LOCKED: "In {}, the digit {} fits only in the marked cells, which all lie in {}. So the rest of {} has no {}.",
        "În {}, cifra {} încape doar în căsuțele marcate, aflate toate în {}. Deci în rest {} nu are {}.";
    NAKED: "The marked cells can hold only {}, so between them they use up these digits. No other cell in {} can be {}.",
        "Căsuțele marcate pot avea doar {}, deci împreună folosesc toate aceste cifre. Nicio altă căsuță din {} nu poate fi {}.";
    HIDDEN: "In {}, the digits {} fit only in the marked cells. They fill those cells, so no other digit can go there.",
        "În {}, cifrele {} încap doar în căsuțele marcate. Le ocupă pe toate, deci nicio altă cifră nu poate sta acolo.";
    FISH: "In {}, the digit {} fits only in the marked cells. So {} each get their {} there, and nowhere else.",
        "În {}, cifra {} încape doar în căsuțele marcate. Deci {} își primesc cifra {} acolo și nicăieri altundeva.";
    WING: "The cell in {} is {} or {}. Either way, one of the other two marked cells must be {}. So no cell that shares a row, column or box with both of them can be {}.",
        "În {} este {} sau {}. Oricum, una dintre celelalte două căsuțe marcate trebuie să fie {}. Deci nicio căsuță de pe o linie, coloană sau careu cu amândouă nu poate fi {}.";
    TAKE_BACK: "Trying {} in {} led to a dead end. So take it all back, and strike that {} out.",
        "Încercarea cu {} în {} a dus într-o fundătură. Așa că luăm totul înapoi și tăiem acel {}.";
    GIVEN_AWAY: "No reason was found for any digit. The solution has {} in {}.",
        "Nu s-a găsit un motiv pentru nicio cifră. Soluția are {} în {}.";
}

fn title(technique: Technique) -> Phrase {
    match technique {
        Technique::HiddenSingle => Phrase::new("Hidden single", "Un singur loc"),
        Technique::NakedSingle => Phrase::new("Naked single", "O singură cifră"),
        Technique::Pointing => Phrase::new("Pointing", "Aliniere în careu"),
        Technique::Claiming => Phrase::new("Claiming", "Grupare în careu"),
        Technique::NakedPair => Phrase::new("Naked pair", "Pereche vizibilă"),
        Technique::HiddenPair => Phrase::new("Hidden pair", "Pereche ascunsă"),
        Technique::NakedTriple => Phrase::new("Naked triple", "Triplet vizibil"),
        Technique::HiddenTriple => Phrase::new("Hidden triple", "Triplet ascuns"),
        Technique::XWing => Phrase::new("X-Wing", "X-Wing"),
        Technique::Swordfish => Phrase::new("Swordfish", "Swordfish"),
        Technique::XyWing => Phrase::new("XY-Wing", "XY-Wing"),
        Technique::Chain => Phrase::new("Backtrack", "Revenire"),
        Technique::GivenAway => Phrase::new("Given away", "Cifră dezvăluită"),
    }
}

/// Where to look for a single, without giving it away.
pub fn nudge(step: &Step, language: Language) -> Page {
    let mut marks = Marks::default();
    let sentence = if let [unit] = step.units[..] {
        marks.units.push(unit);
        language.fill(
            LOOK_IN_UNIT,
            &[&words::unit(language, unit), &step.digits[0].get()],
        )
    } else {
        marks.cells.clone_from(&step.cells);
        language.fill(LOOK_AT_CELL, &[&words::cell(language, step.cells[0])])
    };
    Page {
        title: language.say(LOOK),
        sentence,
        marks,
    }
}

pub fn conclusion(step: &Step, language: Language) -> Page {
    let mut marks = Marks {
        units: step.units.clone(),
        crossed: step.crossed.clone(),
        cells: step.cells.clone(),
        witnesses: step.blockers.iter().map(|blocker| blocker.cell).collect(),
        kept: step.pattern.clone(),
        struck: step.removes.clone(),
        gone: step.removed_earlier.clone(),
        found: step.places,
        ..Marks::default()
    };
    match step.technique {
        Technique::HiddenSingle => {
            marks.struck = other_places(step)
                .filter(|place| !step.removed_earlier.contains(place))
                .collect();
        }
        Technique::Pointing
        | Technique::Claiming
        | Technique::HiddenPair
        | Technique::HiddenTriple
        | Technique::XWing
        | Technique::Swordfish => {
            for &unit in &step.units {
                step.digits
                    .iter()
                    .for_each(|&digit| marks.account_for(digit, unit, step.before.grid()));
            }
        }
        // Its links have shown what it needs, and its cell has failed.
        Technique::Chain => (marks.broken, marks.gone) = (mem::take(&mut marks.cells), Vec::new()),
        Technique::NakedSingle
        | Technique::NakedPair
        | Technique::NakedTriple
        | Technique::XyWing
        | Technique::GivenAway => {}
    }
    let sentence = sentence(step, language);
    Page {
        title: language.say(title(step.technique)),
        sentence,
        marks,
    }
}

/// A hidden single's digit, in each other blank of its unit.
fn other_places(step: &Step) -> impl Iterator<Item = Candidate> {
    let cells = step.units.iter().flat_map(|unit| unit.cells());
    let blanks =
        cells.filter(|cell| step.before.grid()[*cell].is_none() && !step.cells.contains(cell));
    blanks.map(|cell| Candidate {
        cell,
        digit: step.digits[0],
    })
}

fn sentence(step: &Step, language: Language) -> String {
    let names = |units: &[Unit]| {
        words::list(
            language,
            units.iter().map(|&unit| words::unit(language, unit)),
            AND,
        )
    };
    let digits = |last| words::list(language, step.digits.iter().copied().map(Digit::get), last);
    let cell = |index: usize| words::cell(language, step.cells[index]);
    let (units, crossed, digit) = (names(&step.units), names(&step.crossed), digits(AND));
    match step.technique {
        Technique::HiddenSingle if other_places(step).count() == 0 => {
            language.fill(LAST_BLANK, &[&units, &digit])
        }
        Technique::HiddenSingle => language.fill(ONE_PLACE, &[&units, &digit, &cell(0)]),
        Technique::NakedSingle => language.fill(ONE_DIGIT, &[&digit, &cell(0)]),
        Technique::Pointing | Technique::Claiming => {
            language.fill(LOCKED, &[&units, &digit, &crossed, &crossed, &digit])
        }
        Technique::NakedPair | Technique::NakedTriple => {
            language.fill(NAKED, &[&digit, &units, &digits(OR)])
        }
        Technique::HiddenPair | Technique::HiddenTriple => language.fill(HIDDEN, &[&units, &digit]),
        Technique::XWing | Technique::Swordfish => {
            language.fill(FISH, &[&units, &digit, &crossed, &digit])
        }
        Technique::XyWing => {
            let [x, y, z] = [0, 1, 2].map(|index| step.digits[index].get());
            language.fill(WING, &[&cell(0), &x, &y, &z, &z])
        }
        Technique::Chain => language.fill(TAKE_BACK, &[&digit, &cell(0), &digit]),
        Technique::GivenAway => language.fill(GIVEN_AWAY, &[&digit, &cell(0)]),
    }
}
