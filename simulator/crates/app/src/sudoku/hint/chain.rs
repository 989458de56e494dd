//! A supposition, followed link by link to its contradiction.

use backtrail_solvers::reasons::{Candidate, Claim, Link, Step};

use super::page::Page;
use crate::language::{Language, phrases};
use crate::sudoku::marks::{Marks, share_a_unit};
use crate::sudoku::words::{self, OR};

phrases! {
    TRY: "Try a digit", "Încearcă o cifră";
    FOLLOW: "Follow it", "Urmează firul";
    STUCK: "Dead end", "Fundătură";
    SUPPOSE: "No pattern helps here, so try something. Suppose that {} is {}, and see what follows.",
        "Niciun tipar nu ajută aici, așa că încercăm ceva. Presupunem că în {} este {} și vedem ce urmează.";
    ONE_DIGIT: "Then {} can no longer be {}. That leaves only {}.", "Atunci în {} nu mai poate fi {}. Rămâne doar {}.";
    ONE_PLACE: "Then {} loses its other places for {}. That leaves only {}.", "Atunci {} își pierde celelalte locuri pentru {}. Rămâne doar {}.";
    NO_DIGIT: "But then {} can no longer be {}, and no digit is left for it.",
        "Dar atunci în {} nu mai poate fi {} și nu rămâne nicio cifră.";
    NO_PLACE: "But then {} loses all its places for {}.", "Dar atunci {} își pierde toate locurile pentru {}.";
    TAKEN: " One place holds a supposed digit already.", " Un loc are deja o cifră presupusă.";
}

pub fn link(step: &Step, index: usize, language: Language) -> Page {
    let (chain, grid) = (&step.chain, step.before.grid());
    let Link {
        claim,
        lost,
        causes,
        ..
    } = &chain[index];
    let mut marks = Marks {
        supposed: chain[..index.max(1)]
            .iter()
            .filter_map(|link| link.claim.placement())
            .collect(),
        struck: lost.clone(),
        ..Marks::default()
    };
    for &taken in lost {
        let takes =
            |cause: &&Candidate| cause.digit == taken.digit && share_a_unit(cause.cell, taken.cell);
        let is_filled = marks
            .supposed
            .iter()
            .any(|supposed| supposed.cell == taken.cell);
        let cause = causes.iter().find(takes).filter(|_| !is_filled);
        marks.rays.extend(cause.map(|cause| (cause.cell, taken)));
    }
    if let Some(placed) = claim.placement().filter(|_| index > 0) {
        (marks.cells, marks.kept) = (vec![placed.cell], vec![placed]);
    }
    match *claim {
        Claim::Suppose(_) => {}
        Claim::NakedSingle(Candidate { cell, .. }) | Claim::NoCandidate(cell) => {
            let is_gone =
                |it: &Candidate| grid.clash(cell, it.digit).is_none() && !step.before.allows(*it);
            marks.gone.extend(
                words::digits()
                    .map(|digit| Candidate { cell, digit })
                    .filter(is_gone),
            );
        }
        Claim::HiddenSingle(Candidate { digit, .. }, unit) | Claim::NoPlace(unit, digit) => {
            marks.units.push(unit);
            marks.account_for(digit, unit, grid);
        }
    }
    let place = |cell| words::cell(language, cell);
    let lost_digits = words::list(language, lost.iter().map(|lost| lost.digit.get()), OR);
    let (title, mut sentence) = match *claim {
        Claim::Suppose(Candidate { cell, digit }) => {
            (TRY, language.fill(SUPPOSE, &[&place(cell), &digit.get()]))
        }
        Claim::NakedSingle(Candidate { cell, digit }) => (
            FOLLOW,
            language.fill(ONE_DIGIT, &[&place(cell), &lost_digits, &digit.get()]),
        ),
        Claim::HiddenSingle(Candidate { cell, digit }, unit) => (
            FOLLOW,
            language.fill(
                ONE_PLACE,
                &[&words::unit(language, unit), &digit.get(), &place(cell)],
            ),
        ),
        Claim::NoCandidate(cell) => {
            marks.broken.push(cell);
            (
                STUCK,
                language.fill(NO_DIGIT, &[&place(cell), &lost_digits]),
            )
        }
        Claim::NoPlace(unit, digit) => {
            marks.broken.extend(lost.iter().map(|lost| lost.cell));
            (
                STUCK,
                language.fill(NO_PLACE, &[&words::unit(language, unit), &digit.get()]),
            )
        }
    };
    // A place that is lost to another digit is hidden under it.
    let is_filled = |lost: &Candidate| marks.supposed.iter().any(|filled| filled.cell == lost.cell);
    if lost.iter().any(is_filled) {
        sentence += language.say(TAKEN);
    }
    Page {
        title: language.say(title),
        sentence,
        marks,
    }
}
