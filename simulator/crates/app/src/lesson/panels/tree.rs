//! The search tree: whole if that fits, and else the present path.

use backtrail_core::search::Event;
use backtrail_problems::{Fork, JumpTarget, Player, Run, Tree};
use backtrail_ui::theme::{GREEN, GROUND, INK, MUTED, PALE_RED, RED, WHITE};
use backtrail_ui::{Canvas, Fill, Shape, Text};
use backtrail_words::{Message, msg};

use crate::command::Pass;
use crate::lesson::action::Action;
use crate::lesson::step_style::StepStyle;

/// What has become of a choice. Each differs in more than its colour.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Branch {
    Path,
    Tried,
    Pruned,
    Waiting,
    Solution,
}

const LEGEND: [(Branch, Message); 5] = [
    (Branch::Path, msg!("tree-path")),
    (Branch::Tried, msg!("tree-tried")),
    (Branch::Pruned, msg!("tree-pruned")),
    (Branch::Waiting, msg!("tree-waiting")),
    (Branch::Solution, msg!("tree-solved")),
];

pub fn paint(pass: &mut Pass, mut area: Shape, player: &Player) {
    let (plan, run) = (player.plan(), player.run());
    let small = pass.near_or_far(14.0, 20.0);
    legend(pass, area.take_bottom(small + 2.0, pass.gap()), small);
    let (least_width, least_height) = (pass.near_or_far(11.5, 14.0), pass.near_or_far(24.0, 36.0));
    let most_rows = ((area.height / least_height) as usize).max(2);
    let whole = player
        .timeline()
        .end()
        .and_then(|end| Tree::whole(plan, end, area.width / least_width));
    let tree = whole
        .filter(|tree| tree.height() <= most_rows)
        .unwrap_or_else(|| {
            let note = &pass.say(msg!("tree-only-the-path"));
            let place = area.take_top(small, 2.0);
            Text::new(small, MUTED).paint_fitted(pass.canvas, &note, place.width, place);
            Tree::of_path(plan, run)
        });
    let rows = if tree.forks.len() == tree.height() {
        most_rows.min(run.depths().into())
    } else {
        tree.height()
    };
    let drawing = Drawing::new(&tree, area, rows, pass.near_or_far(34.0, 46.0));
    drawing.paint(pass.canvas, run, false);
    for (fork, choice, shape) in drawing
        .choices()
        .filter(|(fork, ..)| !run.is_before(&fork.path))
    {
        pass.offer_shortcut(
            shape,
            Action::Jump(JumpTarget::Try([&fork.path[..], &[choice]].concat())),
        );
    }
}

/// A tree, fitted into an area. It is laid out for the finished search, so nothing moves as it grows.
pub struct Drawing<'a> {
    tree: &'a Tree,
    area: Shape,
    /// The size of a choice, and the distance from row to row.
    width: f32,
    height: f32,
    pitch: f32,
    /// The rows that a deep path has scrolled out of sight.
    hidden: usize,
}

impl<'a> Drawing<'a> {
    pub fn new(tree: &'a Tree, area: Shape, rows: usize, largest: f32) -> Self {
        let pitch = (area.height / (rows as f32 - 0.2)).min(2.4 * largest);
        let width = (area.width / tree.width).min(largest).min(pitch * 0.8);
        Self {
            tree,
            area,
            width,
            height: (width * 1.45).min(pitch * 0.62).min(largest),
            pitch,
            hidden: tree.height().saturating_sub(rows),
        }
    }

    /// With `shows_blanks`, the forks that `run` has not reached are there to be filled in.
    pub fn paint(&self, canvas: &mut Canvas, run: &Run, shows_blanks: bool) {
        let (front, path) = (run.front(), run.path());
        let on_path = if run.event() == Event::Backtrack {
            &path[..path.len() - 1]
        } else {
            &path[..]
        };
        for fork in self.forks().filter(|fork| fork.path <= front) {
            let first = self.choice(fork, 1);
            let last = self.choice(fork, fork.is_pruned.len() as u8);
            if let Some(&choice) = fork.path.last().filter(|_| fork.path.len() > self.hidden) {
                let from = self.place(fork.parent_left, fork.path.len() - 1, choice);
                let to = if fork.left == fork.parent_left {
                    from.x
                } else {
                    first.x.midpoint(last.x)
                };
                let (width, color) = if on_path.starts_with(&fork.path) {
                    (3.0, INK)
                } else {
                    (1.4, MUTED)
                };
                let (from, to) = ((from.x, from.bottom() - 1.0), (to, first.top() + 1.0));
                canvas.line(from, to, width, color);
            }
            let label = format!("x[{}]", fork.level);
            let style = Text::new(self.height * 0.75, MUTED);
            if self.tree.width <= fork.is_pruned.len() as f32
                && first.left() - self.area.left() > style.width(&label)
            {
                style.paint_to(canvas, &label, first.left() - 6.0, first.y);
            }
        }
        let is_found = |own: &Vec<u8>| *own != path || run.event() != Event::Place;
        let mut present = None;
        for (fork, choice, shape) in self
            .choices()
            .filter(|(fork, ..)| shows_blanks || fork.path <= front)
        {
            let own = [&fork.path[..], &[choice]].concat();
            let branch = match fork.is_pruned[usize::from(choice - 1)] {
                _ if own > front => Branch::Waiting,
                true => Branch::Pruned,
                false if is_found(&own) && fork.is_solution[usize::from(choice - 1)] => {
                    Branch::Solution
                }
                false if on_path.starts_with(&own) => Branch::Path,
                false => Branch::Tried,
            };
            let label = &fork.labels[usize::from(choice - 1)];
            paint_branch(canvas, shape, branch, label);
            present = present.or((own == path).then_some((shape, branch, label)));
        }
        // The present choice comes last, so that nothing covers its ring.
        if let Some((shape, branch, label)) = present {
            shape
                .grown(3.5)
                .rounded(4.0)
                .paint(canvas, Fill::solid(StepStyle::of(run.event()).color));
            paint_branch(canvas, shape, branch, label);
        }
    }

    fn forks(&self) -> impl Iterator<Item = &Fork> {
        self.tree
            .forks
            .iter()
            .filter(|fork| fork.path.len() >= self.hidden)
    }

    fn choices(&self) -> impl Iterator<Item = (&Fork, u8, Shape)> {
        self.forks().flat_map(move |fork| {
            (1..=fork.is_pruned.len() as u8)
                .map(move |choice| (fork, choice, self.choice(fork, choice)))
        })
    }

    fn choice(&self, fork: &Fork, choice: u8) -> Shape {
        self.place(fork.left, fork.path.len(), choice)
    }

    fn place(&self, left: f32, row: usize, choice: u8) -> Shape {
        let x = self.area.x + (left + f32::from(choice) - 0.5 - self.tree.width / 2.0) * self.width;
        let y = self.area.top() + 4.0 + self.height / 2.0 + (row - self.hidden) as f32 * self.pitch;
        Shape::new(x, y, self.width, self.height, 0.0)
    }
}

fn paint_branch(canvas: &mut Canvas, shape: Shape, branch: Branch, label: &str) {
    let (edge, ground, ink) = match branch {
        Branch::Path => (INK, INK, WHITE),
        Branch::Tried => (INK, WHITE, INK),
        Branch::Pruned => (WHITE, PALE_RED, RED),
        Branch::Waiting => (WHITE, GROUND, MUTED),
        Branch::Solution => (GREEN, GREEN, WHITE),
    };
    let shape = shape.rounded(if branch == Branch::Solution {
        shape.width.min(shape.height) / 2.0
    } else {
        0.0
    });
    let width = if branch == Branch::Tried { 1.4 } else { 0.7 };
    shape.outline(canvas, width, edge, ground);
    Text::new(shape.height * 0.92, ink).paint_fitted(canvas, &label, shape.width - 2.5, shape);
    if branch == Branch::Pruned {
        canvas.strike_through(shape.grown(-1.5), 1.0, RED);
    }
}

fn legend(pass: &mut Pass, area: Shape, size: f32) {
    let style = Text::new(size, MUTED);
    let width = |name: &str| style.width(name) + 1.9 * size;
    let mut left = area.x
        - LEGEND
            .map(|(_, name)| width(&pass.say(name)))
            .iter()
            .sum::<f32>()
            / 2.0;
    for (branch, name) in LEGEND {
        let name = &pass.say(name);
        let sample = Shape::new(left + size * 0.8, area.y, size * 0.9, size * 0.9, 0.0);
        paint_branch(pass.canvas, sample, branch, "");
        style.paint_from(pass.canvas, name, left + size * 1.5, area.y);
        left += width(name);
    }
}
