//! The knight's tour from the top left corner. Level k is move k, and its choices are the eight ways
//! to jump.

use std::rc::Rc;

use backtrail_core::search::Event;
use embedded_graphics::pixelcolor::Rgb888;

use super::squares::{CHEQUER, Square, Squares};
use crate::language::{Language, phrases};
use crate::lesson::look::Look;
use crate::lesson::subject::{Clash, Kind, Knob, PICTURE, Position, Spot, Subject};
use crate::lesson::vector::Vector;
use crate::options::Options;
use crate::paint::{Canvas, Fill, Shape, Text, line, polygon};
use crate::ui::figures::{Place, badge, cross, outlined};
use crate::ui::theme::{INK, MUTED, RED, WHITE};

const SIZES: (u8, u8) = (3, 8);
/// Rows down and columns to the right, clockwise.
const JUMPS: [(i16, i16); 8] = [
    (-2, 1),
    (-1, 2),
    (1, 2),
    (2, 1),
    (2, -1),
    (1, -2),
    (-1, -2),
    (-2, -1),
];
const START: Landing = (1, 1);
const OUTSIDE: &str = "outside";
/// The room around the board, in which a jump off it ends.
const MARGIN: f32 = 34.0;

/// A row and a column, which may be off the board.
type Landing = (i16, i16);

phrases! {
    NAME: "Knight's tour", "Turul calului";
    TITLE: "Knight on {}×{}", "Calul pe {}×{}";
    TASK: "Jump with the knight from the corner, so that it visits every square once.",
        "Calul pleacă din colț și trebuie să treacă o singură dată prin fiecare pătrat.";
    MEANING: "x[k] is the k-th jump. Jump 1 is two up and one right, and 2 to 8 follow clockwise.",
        "x[k] este săritura a k-a. Săritura 1 este două în sus și una la dreapta, iar 2–8 urmează în sens orar.";
    MOVE: "Move {}", "Mutarea {}";
    JUMP: "jump {} ({} {}, {} {})", "săritura {} ({} {}, {} {})";
    UP: "up", "sus";
    DOWN: "down", "jos";
    LEFT: "left", "stânga";
    RIGHT: "right", "dreapta";
    OFF_THE_BOARD: "that is off the board", "ar ieși de pe tablă";
    VISITED: "the knight has been there already", "calul a fost deja acolo";
    TEST: "p ← the square after jump x[k]\nif p is off the board\n  return true\nif p has been visited\n  return true\nreturn false",
        "p ← pătratul de după săritura x[k]\ndacă p este în afara tablei\n  întoarce adevărat\ndacă p a fost vizitat\n  întoarce adevărat\nîntoarce fals";
}

pub const KIND: Kind = Kind {
    id: "knight",
    name: NAME,
    read: |options| {
        Ok(Rc::new(Knight(
            options.number("n", SIZES.0..=SIZES.1)?.unwrap_or(SIZES.0),
        )))
    },
};

struct Knight(u8);

impl Subject for Knight {
    fn options(&self) -> Options {
        Options::of(KIND.id).with("n", Some(self.0))
    }

    fn knobs(&self, _: Language) -> Vec<Knob> {
        vec![Knob::new(
            format!("{0}×{0}", self.0),
            self.0,
            SIZES,
            |size| Self(size).options(),
        )]
    }

    fn levels(&self) -> u8 {
        self.0 * self.0 - 1
    }

    fn choices(&self) -> u8 {
        JUMPS.len() as u8
    }

    fn clash(&self, x: &Vector, level: u8, choice: u8) -> Option<Clash> {
        let earlier = &x.as_slice()[..usize::from(level - 1)];
        let landing = jumped(trail(earlier).last()?, choice);
        if self.square(landing).is_none() {
            return Some(Clash {
                with: None,
                reason: OUTSIDE,
            });
        }
        let visit = trail(earlier).position(|visited| visited == landing)? as u8;
        Some(Clash {
            with: (visit > 0).then_some(visit),
            reason: "visited",
        })
    }

    fn title(&self, language: Language) -> String {
        language.fill(TITLE, &[&self.0, &self.0])
    }

    fn task(&self, language: Language) -> String {
        language.say(TASK).into()
    }

    fn meaning(&self, language: Language) -> String {
        language.say(MEANING).into()
    }

    fn level_name(&self, level: u8, language: Language) -> String {
        language.fill(MOVE, &[&level])
    }

    fn choice_name(&self, choice: u8, language: Language) -> String {
        let (down, right) = JUMPS[usize::from(choice - 1)];
        let upwards = language.say(if down < 0 { UP } else { DOWN });
        let sideways = language.say(if right < 0 { LEFT } else { RIGHT });
        language.fill(
            JUMP,
            &[&choice, &down.abs(), &upwards, &right.abs(), &sideways],
        )
    }

    fn why(&self, _: &Vector, _: u8, clash: Clash, language: Language) -> String {
        language
            .say(if clash.reason == OUTSIDE {
                OFF_THE_BOARD
            } else {
                VISITED
            })
            .into()
    }

    fn test(&self, language: Language) -> String {
        language.say(TEST).into()
    }

    fn paint(&self, canvas: &mut Canvas, position: &Position) {
        let squares = self.squares().bordered(canvas, 2.0);
        squares
            .all()
            .for_each(|square| squares.chequer(canvas, square, CHEQUER));
        // Brute force jumps on after it has left the board, where there is nothing to draw.
        let jumps = &position.x.as_slice()[..position
            .mark
            .map_or(position.x.filled().count(), |mark| mark.level.into())];
        let mut trail: Vec<_> = trail(jumps).collect();
        trail.truncate(
            trail
                .iter()
                .take_while(|&&landing| self.square(landing).is_some())
                .count()
                + 1,
        );
        let place = |landing: Landing| {
            let ((x, y), edge) = (squares.centre(landing), PICTURE.grown(-MARGIN / 2.0));
            (
                x.clamp(edge.left(), edge.right()),
                y.clamp(edge.top(), edge.bottom()),
            )
        };
        let radius = (squares.side * 0.3).min(30.0);
        for (level, jump) in (1..).zip(trail.windows(2)) {
            let (width, color) = match position.event_at(level) {
                Some(event) => (7.0, Look::of(event).color),
                None => (if position.is_stamp { 7.0 } else { 2.5 }, MUTED),
            };
            line(canvas, place(jump[0]), place(jump[1]), width, color);
        }
        if position.is_stamp {
            return;
        }
        let last = trail.len() as u8 - 1;
        let has_failed = last > 0
            && position
                .event_at(last)
                .is_some_and(|event| event != Event::Place);
        let knight_at = if has_failed || self.square(trail[usize::from(last)]).is_none() {
            last - 1
        } else {
            last
        };
        // The key to the numbers in the stack and the tree: each jump that stays on the board.
        for choice in 1..=self.choices() {
            if let Some(square) = self.square(jumped(trail[usize::from(knight_at)], choice)) {
                let (corner, color) = (
                    squares.shape(square).grown(-squares.side * 0.16),
                    Look::OWN.color,
                );
                badge(
                    canvas,
                    (corner.left(), corner.top()),
                    (squares.side * 0.13).clamp(9.0, 14.0),
                    &choice.to_string(),
                    color,
                );
            }
        }
        for (level, &landing) in (0..).zip(&trail) {
            let (x, y) = place(landing);
            let (edge, (ink, ground)) = if level == 0 {
                (INK, (INK, WHITE))
            } else {
                (position.edge(level), position.colors(level))
            };
            if self.square(landing).is_none() {
                cross(canvas, (x, y), 11.0, RED);
            } else if level == knight_at {
                outlined(
                    canvas,
                    Shape::circle(x, y, squares.side * 0.46),
                    3.0,
                    edge,
                    ground,
                );
                knight(canvas, (x, y), squares.side * 0.8, ink);
            } else if level < knight_at || position.event_at(level) == Some(Event::Backtrack) {
                outlined(canvas, Shape::circle(x, y, radius), 2.0, edge, ground);
                Text::new(radius * 1.45, ink).paint(canvas, &level.to_string(), x, y);
            }
        }
        if let Some((level, square)) = position
            .mark
            .map(|mark| mark.level)
            .filter(|&level| level == last)
            .zip(self.square(trail[usize::from(last)]))
        {
            squares.stamp(canvas, square, position, level);
        }
    }

    fn spots(&self, x: &Vector) -> Vec<Spot> {
        let Some((level, from)) = x.unfilled().next().zip(trail(x.as_slice()).last()) else {
            return Vec::new();
        };
        let spot = |choice| {
            let area = self.squares().shape(self.square(jumped(from, choice))?);
            Some(Spot {
                area,
                level,
                choice: Some(choice),
            })
        };
        (1..=self.choices()).filter_map(spot).collect()
    }
}

impl Knight {
    fn squares(&self) -> Squares {
        Squares::within(PICTURE.grown(-MARGIN), self.0)
    }

    fn square(&self, (row, column): Landing) -> Option<Square> {
        let on_board = |number: i16| {
            u8::try_from(number)
                .ok()
                .filter(|number| (1..=self.0).contains(number))
        };
        on_board(row).zip(on_board(column))
    }
}

fn jumped((row, column): Landing, choice: u8) -> Landing {
    let (down, right) = JUMPS[usize::from(choice - 1)];
    (row + down, column + right)
}

/// The start, and where each jump lands.
fn trail(jumps: &[u8]) -> impl Iterator<Item = Landing> {
    let landings = jumps
        .iter()
        .take_while(|&&choice| choice != 0)
        .scan(START, |at, &choice| {
            *at = jumped(*at, choice);
            Some(*at)
        });
    [START].into_iter().chain(landings)
}

/// A horse's head for a square of this `size`.
fn knight(canvas: &mut Canvas, (x, y): Place, size: f32, color: Rgb888) {
    // In hundredths of the square, from its centre.
    #[rustfmt::skip]
    const HEAD: [(i8, i8); 19] = [
        (-26, 38), (-26, 30), (-18, 27), (-13, 14), (0, 1), (-2, -5), (-13, 0), (-23, 8), (-32, 4),
        (-34, -4), (-17, -25), (-13, -39), (-5, -31), (9, -30), (22, -18), (28, 2), (25, 27), (30, 30),
        (30, 38),
    ];
    let place = |(across, down): (i8, i8)| {
        (
            x + f32::from(across) * size / 100.0,
            y + f32::from(down) * size / 100.0,
        )
    };
    polygon(canvas, &HEAD.map(place), color);
    let (x, y) = place((-11, -16));
    Shape::circle(x, y, size * 0.03).paint(canvas, Fill::solid(WHITE));
}
