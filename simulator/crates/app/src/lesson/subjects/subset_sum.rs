//! Items that add up to a target. Level k is item k: choice 1 takes it, and 2 leaves it.

use std::rc::Rc;

use backtrail_core::search::Event;

use crate::language::{Language, phrases};
use crate::lesson::subject::{Clash, Kind, Knob, PICTURE, Position, Subject};
use crate::lesson::vector::{Vector, joined};
use crate::options::{Fault, Options, number_in};
use crate::paint::{Canvas, Fill, Shape, Text, line};
use crate::ui::figures::outlined;
use crate::ui::theme::{AMBER, GROUND, INK, MUTED, RULE, WHITE};

const TAKE: u8 = 1;
const MOST_ITEMS: usize = 16;
const LARGEST_ITEM: u32 = 1_000_000;
const USUAL_ITEMS: [u32; 4] = [3, 5, 6, 7];
const USUAL_TARGET: u32 = 15;
const OVER: &str = "over";
const GAUGE: Shape = Shape::between(16.0, 330.0, 444.0, 384.0, 0.0);

phrases! {
    NAME: "Subset sum", "Sumă dată";
    TITLE: "Subset sum {}", "Suma {}";
    TASK: "Take some of {}, so that they add up to {}.", "Alegem dintre {} câteva numere cu suma {}.";
    MEANING: "x[k] is 1 if item k is taken, and 2 if it is left.", "x[k] este 1 dacă luăm elementul k și 2 dacă îl lăsăm.";
    ITEM: "Item {} ({})", "Elementul {} ({})";
    TAKEN: "taken", "luat";
    LEFT: "left out", "lăsat";
    TAKE_IT: "Take it", "Îl iau";
    LEAVE_IT: "Leave it", "Îl las";
    TOO_MUCH: "the sum would be {}, which is more than {}", "suma ar fi {}, mai mare decât {}";
    TOO_LITTLE: "the sum could reach only {}, which is less than {}", "suma ar ajunge cel mult la {}, mai puțin decât {}";
    TEST: "s ← sum of the items taken\nr ← sum of the items after k\nif s > {}\n  return true\nif s + r < {}\n  return true\nreturn false",
        "s ← suma celor luate\nr ← suma celor după k\ndacă s > {}\n  întoarce adevărat\ndacă s + r < {}\n  întoarce adevărat\nîntoarce fals";
    ITEMS: "Items: {}", "Elemente: {}";
    TARGET: "Target: {}", "Ținta: {}";
    SUM: "Sum: {}", "Suma: {}";
    KEY: "In x: 1 = taken, 2 = left out", "În x: 1 = luat, 2 = lăsat";
    TO_COME: "Still to come: {}", "Rămas: {}";
    TOO_MANY: "there may be {} items at most, not {}", "pot fi cel mult {} elemente, nu {}";
    IMPOSSIBLE: "the target {} is more than all the items together, which make {}", "ținta {} este mai mare decât toate elementele la un loc, care fac {}";
    NO_TARGET: "items of your own need a target too", "elementele proprii au nevoie și de o țintă (target)";
}

pub const KIND: Kind = Kind {
    id: "subset-sum",
    name: NAME,
    read,
};

struct SubsetSum {
    items: Vec<u32>,
    target: u32,
}

fn read(options: &mut Options) -> Result<Rc<dyn Subject>, Fault> {
    let target = options.number("target", 1..=LARGEST_ITEM * MOST_ITEMS as u32)?;
    let (items, target) = match options.list("items")? {
        None => (USUAL_ITEMS.into(), target.unwrap_or(USUAL_TARGET)),
        Some(items) if items.len() > MOST_ITEMS => {
            return Err(Fault::new(TOO_MANY, &[&MOST_ITEMS, &items.len()]));
        }
        Some(items) => {
            let items = (1..).zip(&items).map(|(place, item): (u8, _)| {
                number_in(&format!("items[{place}]"), item, &(1..=LARGEST_ITEM))
            });
            (
                items.collect::<Result<Vec<_>, _>>()?,
                target.ok_or(Fault::new(NO_TARGET, &[]))?,
            )
        }
    };
    match items.iter().sum::<u32>() {
        all if all < target => Err(Fault::new(IMPOSSIBLE, &[&target, &all])),
        _ => Ok(Rc::new(SubsetSum { items, target })),
    }
}

impl Subject for SubsetSum {
    fn options(&self) -> Options {
        Options::of(KIND.id)
            .with("items", Some(joined(&self.items, ",")))
            .with("target", Some(self.target))
    }

    fn knobs(&self, language: Language) -> Vec<Knob> {
        let with_count = |count: usize| {
            let mut items = self.items.clone();
            items.resize(count, (items[items.len() - 1] + 2).min(LARGEST_ITEM));
            let target = self.target.min(items.iter().sum());
            Self { items, target }.options()
        };
        let with_target = |target| {
            Self {
                items: self.items.clone(),
                target,
            }
            .options()
        };
        vec![
            Knob::new(
                language.fill(ITEMS, &[&self.items.len()]),
                self.items.len(),
                (1, MOST_ITEMS),
                with_count,
            ),
            Knob::new(
                language.fill(TARGET, &[&self.target]),
                self.target,
                (1, self.after(0)),
                with_target,
            ),
        ]
    }

    fn levels(&self) -> u8 {
        self.items.len() as u8
    }

    fn choices(&self) -> u8 {
        2
    }

    fn clash(&self, x: &Vector, level: u8, choice: u8) -> Option<Clash> {
        let reason = match self.taken(&x.with(level, choice), level) {
            sum if sum > self.target => OVER,
            sum if sum + self.after(level) < self.target => "short",
            _ => return None,
        };
        Some(Clash { with: None, reason })
    }

    fn title(&self, language: Language) -> String {
        language.fill(TITLE, &[&self.target])
    }

    fn task(&self, language: Language) -> String {
        language.fill(TASK, &[&joined(&self.items, ", "), &self.target])
    }

    fn meaning(&self, language: Language) -> String {
        language.say(MEANING).into()
    }

    fn level_name(&self, level: u8, language: Language) -> String {
        language.fill(ITEM, &[&level, &self.item(level)])
    }

    fn choice_name(&self, choice: u8, language: Language) -> String {
        language
            .say(if choice == TAKE { TAKEN } else { LEFT })
            .into()
    }

    fn choice_label(&self, choice: u8, language: Language) -> String {
        language
            .say(if choice == TAKE { TAKE_IT } else { LEAVE_IT })
            .into()
    }

    fn why(&self, x: &Vector, level: u8, clash: Clash, language: Language) -> String {
        let sum = self.taken(x, level);
        if clash.reason == OVER {
            language.fill(TOO_MUCH, &[&sum, &self.target])
        } else {
            language.fill(TOO_LITTLE, &[&(sum + self.after(level)), &self.target])
        }
    }

    fn test(&self, language: Language) -> String {
        language.fill(TEST, &[&self.target, &self.target])
    }

    fn paint(&self, canvas: &mut Canvas, position: &Position) {
        let mut area = PICTURE.grown(-16.0);
        if !position.is_stamp {
            let key = area.take_top(26.0, 8.0);
            Text::new(25.0, MUTED).paint(canvas, position.language.say(KEY), key.x, key.y);
            area = area.take_top(222.0, 0.0);
            self.paint_gauge(canvas, position);
        }
        let rows = self.items.len().div_ceil(4);
        let tiles = area
            .at_most(f32::MAX, 130.0 * rows as f32)
            .rows(rows, 10.0)
            .flat_map(|row| row.columns(4, 10.0));
        for (level, tile) in (1..=self.levels()).zip(tiles) {
            paint_item(
                canvas,
                position,
                level,
                self.item(level),
                tile.rounded(10.0),
            );
        }
    }

    fn caption(
        &self,
        solution: &Vector,
        _: &mut dyn Iterator<Item = &Vector>,
        _: Language,
    ) -> Option<String> {
        let taken = solution.filled().filter(|&(_, choice)| choice == TAKE);
        Some(joined(taken.map(|(level, _)| self.item(level)), " + "))
    }
}

impl SubsetSum {
    fn item(&self, level: u8) -> u32 {
        self.items[usize::from(level - 1)]
    }

    /// The sum of the items taken, up to and including `level`.
    fn taken(&self, x: &Vector, level: u8) -> u32 {
        (1..=level)
            .filter(|&level| x[level] == TAKE)
            .map(|level| self.item(level))
            .sum()
    }

    fn after(&self, level: u8) -> u32 {
        self.items[level.into()..].iter().sum()
    }

    /// The items taken lie end to end, and those to come after them, against the target.
    fn paint_gauge(&self, canvas: &mut Canvas, position: &Position) {
        let reached = position.x.filled().count() as u8;
        let (sum, to_come) = (self.taken(&position.x, reached), self.after(reached));
        let x_of = |sum: u32| GAUGE.left() + GAUGE.width * sum as f32 / self.after(0) as f32;
        let span =
            |from, to| Shape::between(x_of(from), GAUGE.top(), x_of(to), GAUGE.bottom(), 3.0);
        outlined(canvas, GAUGE.grown(3.0), 1.5, RULE, WHITE);
        span(sum, sum + to_come).paint(canvas, Fill::solid(GROUND));
        for level in (1..=reached).filter(|&level| position.x[level] == TAKE) {
            let end = self.taken(&position.x, level);
            let (block, label) = (
                span(end - self.item(level), end),
                self.item(level).to_string(),
            );
            outlined(canvas, block, 1.0, WHITE, position.edge(level));
            let style = Text::new(30.0, WHITE);
            if style.width(&label) < block.width - 4.0 {
                style.paint(canvas, &label, block.x, block.y);
            }
        }
        let (language, mark) = (position.language, x_of(self.target));
        line(
            canvas,
            (mark, GAUGE.top() - 16.0),
            (mark, GAUGE.bottom() + 12.0),
            4.0,
            INK,
        );
        let (style, target) = (Text::new(28.0, INK), language.fill(TARGET, &[&self.target]));
        let half = style.width(&target) / 2.0;
        style.paint(
            canvas,
            &target,
            mark.clamp(GAUGE.left() + half, GAUGE.right() - half),
            GAUGE.top() - 32.0,
        );
        let (sum, to_come) = (
            language.fill(SUM, &[&sum]),
            language.fill(TO_COME, &[&to_come]),
        );
        style
            .fitted(&sum, 170.0)
            .paint_from(canvas, &sum, GAUGE.left(), GAUGE.bottom() + 38.0);
        Text::new(28.0, MUTED).fitted(&to_come, 240.0).paint_to(
            canvas,
            &to_come,
            GAUGE.right(),
            GAUGE.bottom() + 38.0,
        );
    }
}

/// An item that is taken is solid, and one that is left is struck through.
fn paint_item(canvas: &mut Canvas, position: &Position, level: u8, item: u32, tile: Shape) {
    let (color, tint) = position.colors(level);
    let (edge, ground, ink) = match position.x[level] {
        0 if position.stuck == Some(level) => (AMBER, GROUND, INK),
        0 if position.selected == Some(level) => (INK, GROUND, INK),
        0 => (GROUND, GROUND, INK),
        TAKE if position.event_at(level) != Some(Event::Backtrack) => (color, color, WHITE),
        _ if position.event_at(level).is_some() => (color, tint, color),
        _ => (RULE, WHITE, MUTED),
    };
    outlined(canvas, tile, 3.0, edge, ground);
    let label = item.to_string();
    Text::new(tile.height.min(90.0) * 0.75, ink)
        .fitted(&label, tile.width - 14.0)
        .paint(canvas, &label, tile.x, tile.y);
    if position.x[level] > TAKE {
        let inside = tile.grown(-12.0);
        line(
            canvas,
            (inside.left(), inside.bottom()),
            (inside.right(), inside.top()),
            3.0,
            ink,
        );
    }
    position.stamp(
        canvas,
        level,
        (tile.right() - 5.0, tile.bottom() - 5.0),
        13.0,
    );
}
