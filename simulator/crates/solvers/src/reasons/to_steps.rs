//! Sets arguments in the positions in which a reader meets them.

use backtrail_core::sudoku::Cell;

use super::argument::{Argument, Inference};
use super::candidate::{Candidate, CandidateSet};
use super::pencil_grid::{PencilGrid, placed_in};
use super::requirement::rivals;
use super::step::{ChainLink, Claim, Step, Technique};

pub(super) fn to_steps(mut position: PencilGrid, arguments: Vec<Argument>) -> Vec<Step> {
    let next_step = |argument: Argument| {
        let before = position.clone();
        argument.apply(&mut position);
        step(argument, before)
    };
    arguments.into_iter().map(next_step).collect()
}

fn step(argument: Argument, before: PencilGrid) -> Step {
    let Inference { needs, rules_out } = argument.inference;
    let (open, grid) = (before.open(), before.grid());
    let pattern: Vec<_> = (argument.pattern & open).iter().collect();
    let (blockers, removes) = match argument.places {
        Some(_) => {
            let in_blanks = needs.iter().filter(|need| grid[need.cell].is_none());
            (causes(in_blanks.collect(), placed_in(grid)), Vec::new())
        }
        None => (Vec::new(), (rules_out & open).iter().collect()),
    };
    Step {
        technique: argument.technique,
        cells: cells(&argument, &pattern),
        digits: argument.digits,
        units: argument.units,
        crossed: argument.crossed,
        pattern,
        blockers,
        removed_earlier: (needs & PencilGrid::new(grid).open()).iter().collect(),
        chain: links(&argument.chain, &before),
        removes,
        places: argument.places,
        before,
    }
}

fn cells(argument: &Argument, pattern: &[Candidate]) -> Vec<Cell> {
    let mut cells: Vec<_> = pattern.iter().map(|candidate| candidate.cell).collect();
    cells.dedup();
    if let (Technique::XyWing, &[_, y, z]) = (argument.technique, &argument.digits[..]) {
        let has = |cell, digit| pattern.contains(&Candidate { cell, digit });
        cells.sort_by_key(|&cell| (has(cell, z), has(cell, y)));
    }
    cells
}

fn links(chain: &[Claim], start: &PencilGrid) -> Vec<ChainLink> {
    let (mut position, open) = (start.clone(), start.open());
    let link = |(index, &claim): (usize, &Claim)| {
        let before = position.clone();
        if let Some(placed) = claim.placement() {
            position.place(placed);
        }
        let lost = Inference::of(claim).needs & open;
        let earlier = chain[..index].iter().filter_map(|claim| claim.placement());
        ChainLink {
            claim,
            before,
            lost: lost.iter().collect(),
            causes: causes(lost, earlier),
        }
    };
    chain.iter().enumerate().map(link).collect()
}

/// Few of the digits `placed` that rule out as much of `gone` as all of them do, in their order.
fn causes(mut gone: CandidateSet, placed: impl Iterator<Item = Candidate>) -> Vec<Candidate> {
    let placed: Vec<_> = placed.map(|digit| (digit, rivals(digit))).collect();
    let mut chosen = Vec::new();
    loop {
        let taken = |index: &usize| (placed[*index].1 & gone).iter().count();
        let best = (0..placed.len()).max_by_key(taken);
        let Some(best) = best.filter(|best| taken(best) > 0) else {
            chosen.sort_unstable();
            return chosen
                .into_iter()
                .map(|index: usize| placed[index].0)
                .collect();
        };
        gone = gone - placed[best].1;
        chosen.push(best);
    }
}
