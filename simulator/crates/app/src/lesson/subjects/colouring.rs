//! Map colouring. Level k is region k, and its choices are the colours.

use std::f32::consts::TAU;
use std::rc::Rc;

use backtrail_core::search::Event;
use embedded_graphics::pixelcolor::Rgb888;

use super::australia::{BORDERS, REGIONS, Region};
use crate::language::{Language, Phrase, phrases};
use crate::lesson::subject::{Clash, Kind, Knob, PICTURE, Position, Spot, Subject};
use crate::lesson::vector::{Vector, joined};
use crate::options::{Fault, Options, quoted};
use crate::paint::{Canvas, Shape, Text, line, polygon, rgb};
use crate::ui::figures::{Place, outlined};
use crate::ui::theme::{AMBER, GROUND, INK, MUTED, RED, WHITE};

const COLOUR_COUNTS: (u8, u8) = (2, 4);
const MOST_REGIONS: u8 = 12;
/// From Okabe and Ito's set, which colour-blind people can tell apart. Each also has its number.
const COLOURS: [(Phrase, Rgb888); 4] = [
    (Phrase::new("yellow", "galben"), rgb(0xF0E442)),
    (Phrase::new("blue", "albastru"), rgb(0x56B4E9)),
    (Phrase::new("pink", "roz"), rgb(0xCC79A7)),
    (Phrase::new("green", "verde"), rgb(0x009E73)),
];

phrases! {
    NAME: "Colouring", "Colorare";
    TITLE: "Map in {} colours", "Hartă în {} culori";
    TASK: "Give each region one of {} colours, so that no two neighbours have the same.",
        "Dăm fiecărei regiuni una din {} culori, fără ca două vecine să o aibă pe aceeași.";
    MEANING: "x[k] is the colour of region k: {}.", "x[k] este culoarea regiunii k: {}.";
    REGION: "Region {}", "Regiunea {}";
    SAME: "its neighbour, region {}, has that colour", "vecina ei, regiunea {}, are această culoare";
    TEST: "for each neighbour i of k\n  if x[i] = x[k]\n    return true\nreturn false",
        "pentru fiecare vecin i al lui k\n  dacă x[i] = x[k]\n    întoarce adevărat\nîntoarce fals";
    SO_MANY: "{} colours", "{} culori";
    BAD_EDGE: "an edge joins two different regions from 1 to {}, as in 1-2, unlike {}",
        "o muchie unește două regiuni diferite de la 1 la {}, ca în 1-2, nu ca {}";
}

pub const KIND: Kind = Kind {
    id: "colouring",
    name: NAME,
    read,
};

#[derive(Clone)]
struct Colouring {
    colours: u8,
    /// Each once, with the lower region first.
    edges: Vec<(u8, u8)>,
    is_australia: bool,
}

fn read(options: &mut Options) -> Result<Rc<dyn Subject>, Fault> {
    let colours = options
        .number("colours", COLOUR_COUNTS.0..=COLOUR_COUNTS.1)?
        .unwrap_or(3);
    let given = options.list("edges")?;
    let mut edges = match &given {
        Some(edges) => edges
            .iter()
            .map(|edge| read_edge(edge))
            .collect::<Result<_, _>>()?,
        None => Vec::from(BORDERS),
    };
    edges.sort_unstable();
    edges.dedup();
    Ok(Rc::new(Colouring {
        colours,
        edges,
        is_australia: given.is_none(),
    }))
}

fn read_edge(text: &str) -> Result<(u8, u8), Fault> {
    let region = |end: &str| {
        end.parse()
            .ok()
            .filter(|region| (1..=MOST_REGIONS).contains(region))
    };
    // A word processor makes the hyphen a dash.
    match text
        .split_once(['-', '–'])
        .and_then(|(one, other)| region(one).zip(region(other)))
    {
        Some((one, other)) if one != other => Ok((u8::min(one, other), one.max(other))),
        _ => Err(Fault::new(BAD_EDGE, &[&MOST_REGIONS, &quoted(text)])),
    }
}

impl Subject for Colouring {
    fn options(&self) -> Options {
        let edges = joined(
            self.edges
                .iter()
                .map(|(one, other)| format!("{one}-{other}")),
            ",",
        );
        Options::of(KIND.id)
            .with("colours", Some(self.colours))
            .with("edges", (!self.is_australia).then_some(edges))
    }

    fn knobs(&self, language: Language) -> Vec<Knob> {
        let with = |colours| {
            Self {
                colours,
                ..self.clone()
            }
            .options()
        };
        vec![Knob::new(
            language.fill(SO_MANY, &[&self.colours]),
            self.colours,
            COLOUR_COUNTS,
            with,
        )]
    }

    fn levels(&self) -> u8 {
        let highest = self.edges.iter().map(|&(_, higher)| higher).max();
        highest
            .filter(|_| !self.is_australia)
            .unwrap_or(REGIONS.len() as u8)
    }

    fn choices(&self) -> u8 {
        self.colours
    }

    fn takes_any_order(&self) -> bool {
        true
    }

    fn clash(&self, x: &Vector, level: u8, choice: u8) -> Option<Clash> {
        let touching = self
            .edges
            .iter()
            .filter(|&&(one, other)| one == level || other == level);
        let neighbour = touching
            .map(|(one, other)| one + other - level)
            .find(|&neighbour| x[neighbour] == choice)?;
        Some(Clash {
            with: Some(neighbour),
            reason: "neighbour",
        })
    }

    fn title(&self, language: Language) -> String {
        language.fill(TITLE, &[&self.colours])
    }

    fn task(&self, language: Language) -> String {
        language.fill(TASK, &[&self.colours])
    }

    fn meaning(&self, language: Language) -> String {
        let key = (1..=self.colours).map(|colour| self.choice_label(colour, language));
        language.fill(MEANING, &[&joined(key, ", ")])
    }

    fn level_name(&self, level: u8, language: Language) -> String {
        let region = language.fill(REGION, &[&level]);
        match self.known(level) {
            Some(known) => format!("{region} ({})", language.say(known.name)),
            None => region,
        }
    }

    fn choice_name(&self, choice: u8, language: Language) -> String {
        language.say(COLOURS[usize::from(choice - 1)].0).into()
    }

    fn choice_label(&self, choice: u8, language: Language) -> String {
        format!("{choice} {}", self.choice_name(choice, language))
    }

    fn why(&self, _: &Vector, _: u8, clash: Clash, language: Language) -> String {
        language.fill(SAME, &[&clash.with.unwrap_or_default()])
    }

    fn test(&self, language: Language) -> String {
        language.say(TEST).into()
    }

    fn paint(&self, canvas: &mut Canvas, position: &Position) {
        if self.is_australia {
            paint_map(canvas, position);
        } else {
            for &(one, other) in &self.edges {
                line(canvas, self.middle(one), self.middle(other), 3.0, MUTED);
            }
        }
        if let Some((culprit, mark)) = position.culprit().zip(position.mark) {
            line(
                canvas,
                self.middle(culprit),
                self.middle(mark.level),
                9.0,
                RED,
            );
        }
        if !(self.is_australia && position.is_stamp) {
            (1..=self.levels()).for_each(|region| self.paint_node(canvas, position, region));
        }
        if self.is_australia && !position.is_stamp {
            for colour in 1..=self.colours {
                let y = PICTURE.bottom() - 28.0 * f32::from(self.colours - colour) - 20.0;
                chip(canvas, (26.0, y), colour);
                Text::new(24.0, INK).paint_from(
                    canvas,
                    &self.choice_name(colour, position.language),
                    45.0,
                    y,
                );
            }
        }
    }

    fn spots(&self, _: &Vector) -> Vec<Spot> {
        let spot = |level| {
            let (x, y) = self.middle(level);
            Spot {
                area: Shape::circle(x, y, self.known(level).map_or(40.0, |region| region.reach)),
                level,
                choice: None,
            }
        };
        (1..=self.levels()).map(spot).collect()
    }
}

impl Colouring {
    fn known(&self, region: u8) -> Option<&'static Region> {
        self.is_australia.then(|| &REGIONS[usize::from(region - 1)])
    }

    /// A graph's regions stand in a ring, where no edge can pass through a third.
    fn middle(&self, region: u8) -> Place {
        if let Some(known) = self.known(region) {
            return known.middle;
        }
        // Rounded, since platforms differ in the last bits of a sine.
        let (across, up) = (TAU * f32::from(region - 1) / f32::from(self.levels())).sin_cos();
        (
            (PICTURE.x + 180.0 * across).round(),
            (PICTURE.y - 4.0 - 180.0 * up).round(),
        )
    }

    /// The region's number, with its colour's beside it, or the colours that are left to it.
    fn paint_node(&self, canvas: &mut Canvas, position: &Position, region: u8) {
        let ((x, y), (ink, ground)) = (self.middle(region), position.colors(region));
        let radius = if self.is_australia {
            19.0
        } else {
            (260.0 / f32::from(self.levels())).min(31.0)
        };
        let is_plain = ground == WHITE || position.is_solved;
        let (width, edge) = match Some(region) {
            this if position.stuck == this => (5.0, AMBER),
            this if position.selected == this => (6.0, INK),
            _ => (if is_plain { 2.0 } else { 4.0 }, position.edge(region)),
        };
        let (ink, ground) = match colour_of(position, region) {
            Some(colour) if !self.is_australia => (INK, colour),
            _ => (ink, ground),
        };
        outlined(
            canvas,
            Shape::circle(x, y, radius + width / 2.0),
            width,
            edge,
            ground,
        );
        Text::new(radius * 1.5, ink).paint(canvas, &region.to_string(), x, y);
        position.stamp(canvas, region, (x + radius, y - radius * 0.8), 11.0);
        let own = [position.x[region]];
        let shown = position
            .left_to(region)
            .unwrap_or(if own == [0] { &[] } else { &own });
        for (index, &colour) in shown.iter().enumerate().filter(|_| !position.is_stamp) {
            let across = (index as f32 - (shown.len() - 1) as f32 / 2.0) * 22.0;
            chip(canvas, (x + across, y + radius + 8.0), colour);
        }
    }
}

/// The colour that a region is painted in. One that is being lifted has lost it.
fn colour_of(position: &Position, region: u8) -> Option<Rgb888> {
    let index = position.x[region]
        .checked_sub(1)
        .filter(|_| position.event_at(region) != Some(Event::Backtrack))?;
    Some(COLOURS[usize::from(index)].1)
}

fn chip(canvas: &mut Canvas, (x, y): Place, colour: u8) {
    outlined(
        canvas,
        Shape::new(x, y, 21.0, 21.0, 4.0),
        1.2,
        INK,
        COLOURS[usize::from(colour - 1)].1,
    );
    Text::new(20.0, INK).paint(canvas, &colour.to_string(), x, y);
}

fn paint_map(canvas: &mut Canvas, position: &Position) {
    let outlines = REGIONS.map(|region| {
        Vec::from_iter(
            region
                .outline
                .iter()
                .map(|&(x, y)| (f32::from(x), f32::from(y))),
        )
    });
    for (region, outline) in (1..).zip(&outlines) {
        polygon(
            canvas,
            outline,
            colour_of(position, region).unwrap_or(GROUND),
        );
    }
    for outline in &outlines {
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            line(
                canvas,
                from,
                to,
                if position.is_stamp { 5.0 } else { 2.0 },
                INK,
            );
        }
    }
}
