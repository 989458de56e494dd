//! N queens. Level k is row k, and its choices are the columns.

use std::rc::Rc;

use backtrail_core::search::Event;
use embedded_graphics::pixelcolor::Rgb888;

use super::squares::{CHEQUER, Squares};
use super::symmetry::{self, Likeness};
use crate::language::{Language, phrases};
use crate::lesson::subject::{Clash, Kind, Knob, Position, Spot, Subject};
use crate::lesson::vector::Vector;
use crate::options::{Fault, Options};
use crate::paint::{Canvas, Fill, Shape, rgb};
use crate::ui::figures::{cross, outlined, queen};
use crate::ui::theme::{AMBER, MUTED, RED, WHITE};

const SIZES: (u8, u8) = (4, 12);
const SHADED: [Rgb888; 2] = [rgb(0xC9CBD1), rgb(0xB5B3B0)];
const LIFTED: Rgb888 = rgb(0xDDA25A);
const COLUMN: &str = "column";

phrases! {
    NAME: "Queens", "Regine";
    TITLE: "{} queens", "{} regine";
    TASK: "Put one queen in each row, so that no two share a column or a diagonal.",
        "Punem câte o regină pe fiecare linie, fără ca două să fie pe aceeași coloană sau diagonală.";
    MEANING: "x[k] is the column of the queen in row k.", "x[k] este coloana reginei de pe linia k.";
    ROW: "Row {}", "Linia {}";
    IN_COLUMN: "column {}", "coloana {}";
    SAME_COLUMN: "the queen of row {} is in the same column", "regina de pe linia {} este pe aceeași coloană";
    SAME_DIAGONAL: "the queen of row {} is on the same diagonal", "regina de pe linia {} este pe aceeași diagonală";
    TEST: "for each filled row i ≠ k\n  if x[i] = x[k]\n    return true\n  if |x[i] − x[k]| = |i − k|\n    return true\nreturn false",
        "pentru fiecare linie ocupată i ≠ k\n  dacă x[i] = x[k]\n    întoarce adevărat\n  dacă |x[i] − x[k]| = |i − k|\n    întoarce adevărat\nîntoarce fals";
    NEW: "new", "nouă";
    ROTATION: "#{} turned", "#{} rotită";
    REFLECTION: "#{} mirrored", "#{} oglindită";
    BAD_ROW: "line {} must have {} squares and exactly one Q", "linia {} trebuie să aibă {} pătrate și exact un Q";
}

pub const KIND: Kind = Kind {
    id: "queens",
    name: NAME,
    read: |options| {
        Ok(Rc::new(Queens(
            options.number("n", SIZES.0..=SIZES.1)?.unwrap_or(SIZES.0),
        )))
    },
};

pub struct Queens(pub u8);

impl Subject for Queens {
    fn options(&self) -> Options {
        Options::of(KIND.id).with("n", Some(self.0))
    }

    fn knobs(&self, language: Language) -> Vec<Knob> {
        vec![Knob::new(self.title(language), self.0, SIZES, |size| {
            Self(size).options()
        })]
    }

    fn levels(&self) -> u8 {
        self.0
    }

    fn choices(&self) -> u8 {
        self.0
    }

    fn takes_any_order(&self) -> bool {
        true
    }

    fn clash(&self, x: &Vector, level: u8, choice: u8) -> Option<Clash> {
        x.filled()
            .filter(|&(row, _)| row != level)
            .find_map(|(row, column)| {
                let reason = match column.abs_diff(choice) {
                    0 => COLUMN,
                    across if across == row.abs_diff(level) => "diagonal",
                    _ => return None,
                };
                Some(Clash {
                    with: Some(row),
                    reason,
                })
            })
    }

    fn title(&self, language: Language) -> String {
        language.fill(TITLE, &[&self.0])
    }

    fn task(&self, language: Language) -> String {
        language.say(TASK).into()
    }

    fn meaning(&self, language: Language) -> String {
        language.say(MEANING).into()
    }

    fn level_name(&self, level: u8, language: Language) -> String {
        language.fill(ROW, &[&level])
    }

    fn choice_name(&self, choice: u8, language: Language) -> String {
        language.fill(IN_COLUMN, &[&choice])
    }

    fn why(&self, _: &Vector, _: u8, clash: Clash, language: Language) -> String {
        let phrase = if clash.reason == COLUMN {
            SAME_COLUMN
        } else {
            SAME_DIAGONAL
        };
        language.fill(phrase, &[&clash.with.unwrap_or_default()])
    }

    fn test(&self, language: Language) -> String {
        language.say(TEST).into()
    }

    fn paint(&self, canvas: &mut Canvas, position: &Position) {
        let marked = position
            .mark
            .map(|mark| (mark.level, position.x[mark.level]));
        let squares = Squares::framed(canvas, self.0, position, marked);
        self.paint_squares(canvas, squares, position);
        for square @ (row, _) in position.x.filled() {
            squares.highlight(canvas, square, position, row);
        }
        if let Some((culprit, square)) = position.culprit().zip(marked) {
            squares.attack(canvas, (culprit, position.x[culprit]), square);
        }
        for square @ (row, _) in position.x.filled() {
            let ((x, y), is_lifted) = (
                squares.centre(square),
                position.event_at(row) == Some(Event::Backtrack),
            );
            let color = if is_lifted {
                LIFTED
            } else {
                position.colors(row).0
            };
            if position.is_stamp {
                // At that size a disc reads better than a crown.
                Shape::circle(x, y, squares.side * 0.42).paint(canvas, Fill::solid(color));
            } else {
                queen(canvas, (x, y), squares.side * 0.94, color);
                squares.stamp(canvas, square, position, row);
            }
        }
    }

    fn spots(&self, _: &Vector) -> Vec<Spot> {
        let squares = Squares::numbered(self.0);
        let spot = |square @ (level, column)| Spot {
            area: squares.shape(square),
            level,
            choice: Some(column),
        };
        squares.all().map(spot).collect()
    }

    fn caption(
        &self,
        solution: &Vector,
        earlier: &mut dyn Iterator<Item = &Vector>,
        language: Language,
    ) -> Option<String> {
        Some(
            match symmetry::original(solution.as_slice(), earlier.map(Vector::as_slice)) {
                None => language.say(NEW).into(),
                Some((index, Likeness::Rotation)) => language.fill(ROTATION, &[&(index + 1)]),
                Some((index, Likeness::Reflection)) => language.fill(REFLECTION, &[&(index + 1)]),
            },
        )
    }

    /// Boards in Q and X, as `backtrail queens` prints them.
    fn read_pictures(&self, text: &str) -> Option<Result<Vec<Vec<u8>>, Fault>> {
        let is_square = |sign: &char| "QqXx.".contains(*sign);
        let rows: Vec<_> = (1..)
            .zip(text.lines())
            .filter_map(|(number, line)| {
                let signs = || {
                    line.chars()
                        .filter(|sign| !sign.is_whitespace() && !",;|".contains(*sign))
                };
                let (squares, all): (String, usize) =
                    (signs().filter(is_square).collect(), signs().count());
                // A row with a slip of the finger in it is still a row, and no title.
                (squares.len() * 2 > all).then_some((number, squares, all))
            })
            .collect();
        let column_of = |(number, squares, all): &(usize, String, usize)| {
            let queens: Vec<_> = squares.match_indices(['Q', 'q']).collect();
            match queens[..] {
                [(index, _)] if [squares.len(), *all] == [self.0.into(); 2] => Ok(index as u8 + 1),
                _ => Err(Fault::new(BAD_ROW, &[number, &self.0])),
            }
        };
        let boards = rows
            .chunks(self.0.into())
            .map(|board| board.iter().map(column_of).collect());
        text.contains(['Q', 'q'])
            .then(|| boards.collect())
            .filter(|_| !rows.is_empty())
    }
}

impl Queens {
    /// Shades what forward checking has ruled out, and crosses out a row that has nothing left.
    fn paint_squares(&self, canvas: &mut Canvas, squares: Squares, position: &Position) {
        for square @ (row, column) in squares.all() {
            let is_ruled_out = position
                .left_to(row)
                .is_some_and(|left| !left.contains(&column));
            squares.chequer(canvas, square, if is_ruled_out { SHADED } else { CHEQUER });
            let (x, y) = squares.centre(square);
            if position.stuck == Some(row) {
                let is_refused = position
                    .mark
                    .is_some_and(|mark| mark.event == Event::Conflict);
                // A cross is attacked. A ring was safe, and has been tried.
                if self.clash(&position.x, row, column).is_some() {
                    cross(
                        canvas,
                        (x, y),
                        squares.side * 0.16,
                        if is_refused { RED } else { AMBER },
                    );
                } else {
                    outlined(
                        canvas,
                        Shape::circle(x, y, squares.side * 0.2),
                        squares.side * 0.06,
                        AMBER,
                        WHITE,
                    );
                }
            } else if is_ruled_out {
                Shape::circle(x, y, (squares.side * 0.05).max(2.5))
                    .paint(canvas, Fill::solid(MUTED));
            }
        }
    }
}
