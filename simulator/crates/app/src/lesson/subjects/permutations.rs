//! Every order of 1 to n. Level k is position k, and its choices are the numbers.

use std::rc::Rc;

use crate::language::{Language, phrases};
use crate::lesson::subject::{Clash, Kind, Knob, PICTURE, Position, Spot, Subject};
use crate::lesson::vector::Vector;
use crate::options::Options;
use crate::paint::{Canvas, Shape, Text, line};
use crate::ui::figures::outlined;
use crate::ui::theme::{AMBER, GROUND, INK, MUTED, RED, RULE, WHITE};

const SIZES: (u8, u8) = (1, 9);
const SLOTS_Y: f32 = 160.0;
const POOL_Y: f32 = 370.0;

phrases! {
    NAME: "Permutations", "Permutări";
    TITLE: "Permutations of {}", "Permutări de {}";
    TASK: "Put the numbers 1 to {} in a row, each of them once.", "Așezăm în șir numerele de la 1 la {}, fiecare o singură dată.";
    MEANING: "x[k] is the number in position k.", "x[k] este numărul de pe poziția k.";
    POSITION: "Position {}", "Poziția {}";
    NUMBER: "number {}", "numărul {}";
    USED: "that number is already in position {}", "numărul este deja pe poziția {}";
    TEST: "for i ← 1 to k − 1\n  if x[i] = x[k]\n    return true\nreturn false",
        "pentru i ← 1, k − 1\n  dacă x[i] = x[k]\n    întoarce adevărat\nîntoarce fals";
    POSITIONS: "Positions", "Poziții";
    NOT_USED: "Numbers not used yet", "Numere încă nefolosite";
}

pub const KIND: Kind = Kind {
    id: "permutations",
    name: NAME,
    read: |options| {
        Ok(Rc::new(Permutations(
            options.number("n", SIZES.0..=SIZES.1)?.unwrap_or(3),
        )))
    },
};

struct Permutations(u8);

impl Subject for Permutations {
    fn options(&self) -> Options {
        Options::of(KIND.id).with("n", Some(self.0))
    }

    fn knobs(&self, _: Language) -> Vec<Knob> {
        vec![Knob::new(
            format!("n = {}", self.0),
            self.0,
            SIZES,
            |size| Self(size).options(),
        )]
    }

    fn levels(&self) -> u8 {
        self.0
    }

    fn choices(&self) -> u8 {
        self.0
    }

    fn clash(&self, x: &Vector, level: u8, choice: u8) -> Option<Clash> {
        let earlier = (1..level).find(|&earlier| x[earlier] == choice)?;
        Some(Clash {
            with: Some(earlier),
            reason: "used",
        })
    }

    fn title(&self, language: Language) -> String {
        language.fill(TITLE, &[&self.0])
    }

    fn task(&self, language: Language) -> String {
        language.fill(TASK, &[&self.0])
    }

    fn meaning(&self, language: Language) -> String {
        language.say(MEANING).into()
    }

    fn level_name(&self, level: u8, language: Language) -> String {
        language.fill(POSITION, &[&level])
    }

    fn choice_name(&self, choice: u8, language: Language) -> String {
        language.fill(NUMBER, &[&choice])
    }

    fn why(&self, _: &Vector, _: u8, clash: Clash, language: Language) -> String {
        language.fill(USED, &[&clash.with.unwrap_or_default()])
    }

    fn test(&self, language: Language) -> String {
        language.say(TEST).into()
    }

    fn paint(&self, canvas: &mut Canvas, position: &Position) {
        let slots_y = if position.is_stamp {
            PICTURE.y
        } else {
            SLOTS_Y
        };
        if let Some((culprit, mark)) = position.culprit().zip(position.mark) {
            let [from, to] = [culprit, mark.level].map(|level| self.tile(level, slots_y));
            let below = from.bottom() + 24.0;
            line(canvas, (from.x - 2.5, below), (to.x + 2.5, below), 5.0, RED);
            for tile in [from, to] {
                line(canvas, (tile.x, tile.y), (tile.x, below), 5.0, RED);
            }
        }
        for level in 1..=self.0 {
            let (tile, (ink, ground)) = (self.tile(level, slots_y), position.colors(level));
            match position.x[level] {
                0 if position.stuck == Some(level) => outlined(canvas, tile, 3.0, AMBER, GROUND),
                0 => outlined(canvas, tile, 1.5, RULE, GROUND),
                number => {
                    outlined(canvas, tile, 3.0, position.edge(level), ground);
                    Text::new(tile.width * 0.9, ink).paint(
                        canvas,
                        &number.to_string(),
                        tile.x,
                        tile.y,
                    );
                }
            }
            position.stamp(
                canvas,
                level,
                (tile.right() - 4.0, tile.bottom() - 4.0),
                12.0,
            );
        }
        if !position.is_stamp {
            self.paint_pool(canvas, position);
        }
    }

    fn spots(&self, x: &Vector) -> Vec<Spot> {
        let spots_of = |level| {
            (1..=self.0).map(move |number| Spot {
                area: self.tile(number, POOL_Y),
                level,
                choice: Some(number),
            })
        };
        x.unfilled().take(1).flat_map(spots_of).collect()
    }
}

impl Permutations {
    fn tile(&self, place: u8, y: f32) -> Shape {
        let pitch = ((PICTURE.width - 12.0) / f32::from(self.0)).min(112.0);
        let x = PICTURE.x + (f32::from(place) - f32::from(self.0 + 1) / 2.0) * pitch;
        Shape::new(x, y, pitch * 0.88, (pitch * 0.88).max(70.0), 9.0)
    }

    fn paint_pool(&self, canvas: &mut Canvas, position: &Position) {
        let (label, half) = (Text::new(27.0, MUTED), self.tile(1, 0.0).height / 2.0);
        label.paint(
            canvas,
            position.language.say(POSITIONS),
            PICTURE.x,
            SLOTS_Y - half - 58.0,
        );
        label.paint(
            canvas,
            position.language.say(NOT_USED),
            PICTURE.x,
            POOL_Y - half - 26.0,
        );
        for number in 1..=self.0 {
            let (tile, text) = (self.tile(number, POOL_Y), number.to_string());
            label.paint(canvas, &text, tile.x, SLOTS_Y - half - 20.0);
            let is_used = position.x.filled().any(|(_, choice)| choice == number);
            let ink = if is_used { GROUND } else { INK };
            outlined(canvas, tile, 2.0, ink, WHITE);
            Text::new(tile.width * 0.9, ink).paint(canvas, &text, tile.x, tile.y);
        }
    }
}
