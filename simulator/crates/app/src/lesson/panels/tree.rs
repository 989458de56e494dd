//! The search tree of a small board, whole. It is laid out for the finished search, so that no
//! node moves as it grows.

use backtrail_core::Search;
use backtrail_core::search::Event;
use backtrail_machine::timeline::step_of;

use super::branch::{Branch, halo};
use crate::lesson::moment::Moment;
use crate::lesson::theme::{INK, RULE, card};
use crate::lesson::words;
use crate::paint::{Canvas, Shape, line};

/// Five queens have 167 pruned branches, too many to give each a place. On such a board, one
/// shows only while it is being tried.
const LARGEST_WITH_PRUNED: u8 = 4;
/// A pruned branch's width, in leaves.
const PRUNED_WIDTH: f32 = 0.6;

/// One try.
struct Node {
    parent: Option<usize>,
    level: u8,
    choice: u8,
    step: u64,
    is_pruned: bool,
    has_safe_child: bool,
    /// The span of its subtree, in leaves.
    left: f32,
    right: f32,
}

pub fn paint(canvas: &mut Canvas, moment: &Moment, area: Shape) {
    card(canvas, area, moment.language.say(words::TREE));
    let mut left = area.left() + 180.0;
    for branch in [
        Branch::Path,
        Branch::Tried,
        Branch::Pruned,
        Branch::DeadEnd,
        Branch::Solution,
    ] {
        left += branch.explain(canvas, moment.language, (left, area.top() + 17.0));
    }

    let shows_pruned = moment.levels <= LARGEST_WITH_PRUNED;
    let (nodes, leaves) = lay_out(
        moment.timeline.start().clone(),
        if shows_pruned { PRUNED_WIDTH } else { 0.0 },
    );
    let root = (area.x, area.top() + 38.0);
    let (across, down) = (
        (area.width - 28.0) / leaves,
        (area.height - 55.0) / f32::from(moment.levels),
    );
    let radius = (across * 0.6).min(down * 0.42).min(12.0);
    let place = |node: &Node| {
        let x = area.left() + 14.0 + node.left.midpoint(node.right) * across;
        (x, root.1 + f32::from(node.level) * down)
    };

    let grown = &nodes[..nodes.partition_point(|node| node.step <= moment.step)];
    let latest_at = |level: u8| grown.iter().rposition(|node| node.level == level);
    let present = latest_at(moment.level).filter(|_| moment.is_move());
    let path: Vec<_> = (1..=moment.placed.len() as u8)
        .filter_map(latest_at)
        .collect();
    let visible = (grown.iter().enumerate())
        .filter(|&(index, node)| shows_pruned || !node.is_pruned || Some(index) == present);

    for (index, node) in visible.clone() {
        let (width, color) = match index {
            _ if Some(index) == present => (3.5, moment.look.color),
            _ if path.contains(&index) => (3.5, INK),
            _ => (1.4, RULE),
        };
        let parent = node.parent.map_or(root, |parent| place(&nodes[parent]));
        line(canvas, parent, place(node), width, color);
    }
    Branch::Path.paint(canvas, root, 5.0, None);
    // The present node comes last, so that nothing covers it.
    let (last, others): (Vec<_>, Vec<_>) = visible.partition(|&(index, _)| Some(index) == present);
    for (index, node) in others.into_iter().chain(last) {
        let branch = match node {
            Node {
                is_pruned: true, ..
            } => Branch::Pruned,
            _ if node.level == moment.levels && node.step < moment.step => Branch::Solution,
            _ if path.contains(&index) => Branch::Path,
            Node {
                has_safe_child: true,
                ..
            } => Branch::Tried,
            _ => Branch::DeadEnd,
        };
        if Some(index) == present {
            halo(
                canvas,
                place(node),
                if node.is_pruned { radius * 0.5 } else { radius },
                moment.look,
            );
        }
        branch.paint(canvas, place(node), radius, Some(node.choice));
    }
}

/// Every try of the search in order, and the width of them all.
fn lay_out(mut search: Search, pruned_width: f32) -> (Vec<Node>, f32) {
    let (mut nodes, mut ancestors) = (Vec::<Node>::new(), Vec::<usize>::new());
    let mut edge: f32 = 0.0;
    while search.forward() {
        let is_pruned = match search.event() {
            Event::Place => false,
            Event::Conflict => true,
            _ => continue,
        };
        // Leaving a subtree, step past it even if it has only pruned branches of no width.
        for left_behind in ancestors.drain(usize::from(search.level() - 1)..) {
            edge = edge.max(nodes[left_behind].right);
        }
        let (left, right) = (edge, edge + if is_pruned { pruned_width } else { 1.0 });
        for &ancestor in &ancestors {
            let ancestor = &mut nodes[ancestor];
            ancestor.right = ancestor.right.max(right);
            ancestor.has_safe_child |= !is_pruned;
        }
        nodes.push(Node {
            parent: ancestors.last().copied(),
            level: search.level(),
            choice: search.choice(),
            step: step_of(&search),
            is_pruned,
            has_safe_child: false,
            left,
            right,
        });
        ancestors.push(nodes.len() - 1);
    }
    let leaves = nodes.iter().map(|node| node.right).fold(1.0, f32::max);
    (nodes, leaves)
}
