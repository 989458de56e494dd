//! The search tree of a large board: the present path, and the other branches at each level.

use std::cmp::Ordering;

use backtrail_core::queens::Queens;
use backtrail_core::search::{Event, Problem};

use super::branch::{Branch, halo};
use crate::lesson::moment::Moment;
use crate::lesson::theme::{INK, RULE, card};
use crate::lesson::words;
use crate::paint::{Canvas, Shape, line};

pub fn paint(canvas: &mut Canvas, moment: &Moment, area: Shape) {
    card(canvas, area, moment.language.say(words::TREE));
    let legend = [
        [Branch::Path, Branch::Tried, Branch::DeadEnd],
        [Branch::Pruned, Branch::Waiting, Branch::Solution],
    ];
    for (branches, y) in legend
        .into_iter()
        .zip([area.bottom() - 38.0, area.bottom() - 16.0])
    {
        let mut left = area.left() + 10.0;
        for branch in branches {
            left += branch.explain(canvas, moment.language, (left, y));
        }
    }

    let root = (area.x, area.top() + 40.0);
    let across = (area.width - 16.0) / f32::from(moment.choices);
    let down = (area.height - 110.0) / f32::from(moment.levels);
    let radius = (across * 0.46).min(14.0);
    let place = |level: u8, choice: u8| {
        (
            area.left() + 8.0 + (f32::from(choice) - 0.5) * across,
            root.1 + f32::from(level) * down,
        )
    };
    let levels = levels(moment);
    let mut parent = root;
    for (level, branches) in (1..).zip(&levels) {
        // Edges fanning out from the parent would hide a dozen siblings, so they hang from a rail.
        let rail = place(level, 1).1 - down / 2.0;
        let (first, last) = (place(level, 1).0, place(level, moment.choices).0);
        line(canvas, (first, rail), (last, rail), 1.2, RULE);
        line(canvas, parent, (parent.0, rail), 3.0, INK);
        for (choice, &branch) in (1..).zip(branches) {
            let (x, y) = place(level, choice);
            let is_present = moment.is_move() && (level, choice) == (moment.level, moment.choice);
            if is_present || matches!(branch, Branch::Path | Branch::Solution) {
                line(canvas, (parent.0, rail), (x, rail), 3.0, INK);
                line(canvas, (x, rail - 1.5), (x, y), 3.0, INK);
                parent = (x, y);
            } else {
                line(canvas, (x, rail), (x, y - radius * 0.7), 1.2, RULE);
            }
        }
    }
    Branch::Path.paint(canvas, root, 5.0, None);
    for (level, branches) in (1..).zip(&levels) {
        for (choice, branch) in (1..).zip(branches) {
            if moment.is_move() && (level, choice) == (moment.level, moment.choice) {
                halo(canvas, place(level, choice), radius - 1.0, moment.look);
            }
            branch.paint(canvas, place(level, choice), radius, Some(choice));
        }
    }
}

/// The branches of each level that the path reaches.
fn levels(moment: &Moment) -> Vec<Vec<Branch>> {
    // The choice that each level has come to, and what became of it.
    let mut path: Vec<_> = moment
        .placed
        .iter()
        .map(|&choice| (choice, Branch::Path))
        .collect();
    let spent = (moment.choices + 1, Branch::Waiting);
    match (moment.event, path.last_mut()) {
        (Event::Conflict, _) => path.push((moment.choice, Branch::Pruned)),
        (Event::Backtrack, _) => path.extend([(moment.choice, Branch::Tried), spent]),
        (Event::Solution | Event::Done, Some((_, last))) => *last = Branch::Solution,
        (Event::Done, None) => path.push(spent),
        _ if moment.level < moment.levels => path.push((0, Branch::Waiting)),
        _ => {}
    }

    let mut above = Queens::new(moment.levels).expect("the board on screen has this size");
    let branches = |(level, (reached, outcome)): (u8, (u8, Branch))| {
        let branch = |choice: u8| match choice.cmp(&reached) {
            Ordering::Less if above.conflict(level, choice).is_some() => Branch::Pruned,
            Ordering::Equal if outcome != Branch::Tried => outcome,
            Ordering::Greater => Branch::Waiting,
            _ if is_dead_end(above.clone(), level, choice) => Branch::DeadEnd,
            _ => Branch::Tried,
        };
        let branches = (1..=moment.choices).map(branch).collect();
        above.place(level, reached);
        branches
    };
    (1..).zip(path).map(branches).collect()
}

/// Whether a queen there leaves the next row no safe square.
fn is_dead_end(mut queens: Queens, row: u8, column: u8) -> bool {
    let size = queens.size();
    queens.place(row, column);
    row < size && (1..=size).all(|next| queens.conflict(row + 1, next).is_some())
}
