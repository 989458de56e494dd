//! A Sudoku. Level k is its k-th blank in reading order, and its choices are the digits.

use std::rc::Rc;

use backtrail_core::sudoku::{Cell, Digit, Grid, Level, UnitKind, generate};
use backtrail_solvers::solve::unique_solution;

use super::squares::{Square, Squares};
use crate::game::grid_of;
use crate::language::{Language, Phrase, phrases};
use crate::lesson::subject::{Clash, Kind, Knob, Position, Spot, Subject};
use crate::lesson::vector::Vector;
use crate::options::{Fault, Options};
use crate::paint::{Canvas, Fill, Shape, Text};
use crate::ui::figures::outlined;
use crate::ui::theme::{AMBER, BLUE, GROUND, INK, MUTED, PALE_AMBER, PALE_RED, RED, RULE, WHITE};

/// With so few blanks, this seed's puzzle still needs a backtrack.
const EXAMPLE_SEED: u32 = 5;
const USUAL_BLANKS: usize = 7;
const UNITS: [(UnitKind, &str, Phrase); 3] = [
    (
        UnitKind::Row,
        "row",
        Phrase::new("its row has that digit", "cifra apare deja pe linie"),
    ),
    (
        UnitKind::Column,
        "column",
        Phrase::new("its column has that digit", "cifra apare deja pe coloană"),
    ),
    (
        UnitKind::Box,
        "box",
        Phrase::new("its box has that digit", "cifra apare deja în careu"),
    ),
];

phrases! {
    NAME: "Sudoku", "Sudoku";
    TASK: "Fill the blanks, so that no row, column or box has a digit twice.",
        "Completăm căsuțele goale, fără ca o cifră să se repete pe o linie, pe o coloană sau într-un careu.";
    MEANING: "x[k] is the digit in the k-th blank, in reading order.", "x[k] este cifra din a k-a căsuță goală, în ordinea citirii.";
    CELL: "Row {}, column {}", "Linia {}, coloana {}";
    DIGIT: "digit {}", "cifra {}";
    TEST: "for each other cell c in the\nrow, column or box of blank k\n  if c holds x[k]\n    return true\nreturn false",
        "pentru orice altă căsuță c din\nlinia, coloana sau careul lui k\n  dacă c conține x[k]\n    întoarce adevărat\nîntoarce fals";
    BLANKS: "Blanks: {}", "Căsuțe goale: {}";
    FULL: "that Sudoku has no blank to fill", "acel Sudoku nu are nicio căsuță goală";
    REPEATS: "that Sudoku repeats the {} in row {}, column {}", "acel Sudoku repetă cifra {} de pe linia {}, coloana {}";
    CHANGED: "the given in row {}, column {} has been changed", "cifra dată de pe linia {}, coloana {} a fost schimbată";
}

pub const KIND: Kind = Kind {
    id: "sudoku",
    name: NAME,
    read,
};

struct Sudoku {
    puzzle: Grid,
    blanks: Vec<Blank>,
}

struct Blank {
    cell: Cell,
    /// For each digit, the unit in which a given has it.
    given_in: [Option<&'static str>; 9],
    /// The levels of the blanks that share a unit with it, and that unit.
    peers: Vec<(u8, &'static str)>,
}

fn read(options: &mut Options) -> Result<Rc<dyn Subject>, Fault> {
    let puzzle = options
        .text("puzzle")?
        .map(|cells| grid_of(&cells))
        .transpose()?;
    let puzzle = puzzle.unwrap_or_else(|| example(USUAL_BLANKS));
    for (cell, digit) in Cell::all().filter_map(|cell| Some((cell, puzzle[cell]?))) {
        if given_against(&puzzle, cell, digit.get()).is_some() {
            return Err(Fault::new(
                REPEATS,
                &[&digit.get(), &(cell.row() + 1), &(cell.column() + 1)],
            ));
        }
    }
    let cells: Vec<_> = Cell::all().filter(|&cell| puzzle[cell].is_none()).collect();
    let blank = |&cell: &Cell| Blank {
        cell,
        given_in: std::array::from_fn(|index| {
            given_against(&puzzle, cell, index as u8 + 1).and_then(|given| shared_unit(cell, given))
        }),
        peers: (1..)
            .zip(&cells)
            .filter_map(|(level, &other)| Some((level, shared_unit(cell, other)?)))
            .collect(),
    };
    match cells.iter().map(blank).collect::<Vec<_>>() {
        blanks if blanks.is_empty() => Err(Fault::new(FULL, &[])),
        blanks => Ok(Rc::new(Sudoku { puzzle, blanks })),
    }
}

/// An easy puzzle, with no more than so many of its blanks left, box by box.
fn example(blanks: usize) -> Grid {
    let puzzle = generate(Level::Easy, EXAMPLE_SEED).expect("easy puzzles can be made");
    let mut grid = unique_solution(&puzzle).expect("the generator makes proper puzzles");
    let mut cells: Vec<_> = Cell::all().filter(|&cell| puzzle[cell].is_none()).collect();
    cells.sort_by_key(|cell| cell.unit(UnitKind::Box).number());
    cells
        .into_iter()
        .take(blanks)
        .for_each(|cell| grid[cell] = None);
    grid
}

fn shared_unit(one: Cell, other: Cell) -> Option<&'static str> {
    let shared = UNITS
        .iter()
        .find(|&&(kind, ..)| one != other && one.unit(kind) == other.unit(kind));
    shared.map(|&(_, word, _)| word)
}

fn given_against(puzzle: &Grid, cell: Cell, digit: u8) -> Option<Cell> {
    let mut peers = UNITS.iter().flat_map(|&(kind, ..)| cell.unit(kind).cells());
    peers.find(|&other| other != cell && puzzle[other] == Digit::new(digit))
}

fn square(cell: Cell) -> Square {
    (cell.row() + 1, cell.column() + 1)
}

impl Subject for Sudoku {
    fn options(&self) -> Options {
        Options::of(KIND.id).with("puzzle", Some(self.puzzle.to_string().replace('.', "0")))
    }

    fn knobs(&self, language: Language) -> Vec<Knob> {
        let (blanks, most) = (self.blanks.len(), 81 - usize::from(example(81).filled()));
        let with = |blanks| Options::of(KIND.id).with("puzzle", Some(example(blanks)));
        // A puzzle of the person's own has no neighbours.
        let range = if self.puzzle == example(blanks) {
            (1, most)
        } else {
            (blanks, blanks)
        };
        vec![Knob::new(
            language.fill(BLANKS, &[&blanks]),
            blanks,
            range,
            with,
        )]
    }

    fn levels(&self) -> u8 {
        self.blanks.len() as u8
    }

    fn choices(&self) -> u8 {
        9
    }

    fn takes_any_order(&self) -> bool {
        true
    }

    fn clash(&self, x: &Vector, level: u8, choice: u8) -> Option<Clash> {
        let blank = self.blank(level);
        if let Some(reason) = blank.given_in[usize::from(choice - 1)] {
            return Some(Clash { with: None, reason });
        }
        let &(peer, reason) = blank.peers.iter().find(|&&(peer, _)| x[peer] == choice)?;
        Some(Clash {
            with: Some(peer),
            reason,
        })
    }

    fn title(&self, language: Language) -> String {
        language.say(NAME).into()
    }

    fn task(&self, language: Language) -> String {
        language.say(TASK).into()
    }

    fn meaning(&self, language: Language) -> String {
        language.say(MEANING).into()
    }

    fn level_name(&self, level: u8, language: Language) -> String {
        let (row, column) = square(self.blank(level).cell);
        language.fill(CELL, &[&row, &column])
    }

    fn choice_name(&self, choice: u8, language: Language) -> String {
        language.fill(DIGIT, &[&choice])
    }

    fn why(&self, _: &Vector, _: u8, clash: Clash, language: Language) -> String {
        let unit = UNITS.iter().find(|&&(_, word, _)| word == clash.reason);
        unit.map_or_else(String::new, |&(.., phrase)| language.say(phrase).into())
    }

    fn test(&self, language: Language) -> String {
        language.say(TEST).into()
    }

    fn paint(&self, canvas: &mut Canvas, position: &Position) {
        let marked = position.mark.map(|mark| self.blank(mark.level).cell);
        let squares = Squares::framed(canvas, 9, position, marked.map(square));
        let culprit = position.mark.and_then(|mark| match mark.clash?.with {
            Some(level) => Some(self.blank(level).cell),
            None => given_against(&self.puzzle, marked?, position.x[mark.level]),
        });
        let reason = position.mark.and_then(|mark| Some(mark.clash?.reason));
        let kind = UNITS.iter().find(|&&(_, word, _)| Some(word) == reason);
        let unit = marked.zip(kind).map(|(cell, &(kind, ..))| cell.unit(kind));
        for cell in Cell::all() {
            let ground = match self.puzzle[cell] {
                _ if culprit == Some(cell) => RED,
                _ if unit.is_some_and(|unit| cell.unit(unit.kind()) == unit) => PALE_RED,
                Some(_) => GROUND,
                None => WHITE,
            };
            squares.shape(square(cell)).fill_pixels(canvas, ground);
        }
        paint_rules(canvas, squares);
        for (level, blank) in (1..).zip(&self.blanks) {
            let shape = squares.shape(square(blank.cell));
            if position.stuck == Some(level) {
                outlined(canvas, shape, 3.0, AMBER, PALE_AMBER);
            } else if position.selected == Some(level) {
                outlined(canvas, shape, 4.0, INK, WHITE);
            }
            squares.highlight(canvas, square(blank.cell), position, level);
        }
        // Givens are larger, and on grey, so that colour need not tell them apart.
        for (cell, digit) in Cell::all().filter_map(|cell| Some((cell, self.puzzle[cell]?))) {
            let ((x, y), ink) = (
                squares.centre(square(cell)),
                if culprit == Some(cell) { WHITE } else { INK },
            );
            Text::new(41.0, ink).paint(canvas, &digit.get().to_string(), x, y);
        }
        for (level, blank) in (1..).zip(&self.blanks) {
            paint_blank(canvas, squares.shape(square(blank.cell)), position, level);
        }
        if let Some((mark, cell)) = position.mark.zip(marked) {
            squares.stamp(canvas, square(cell), position, mark.level);
        }
    }

    fn spots(&self, _: &Vector) -> Vec<Spot> {
        let spot = |(level, blank): (u8, &Blank)| Spot {
            area: Squares::numbered(9).shape(square(blank.cell)),
            level,
            choice: None,
        };
        (1..).zip(&self.blanks).map(spot).collect()
    }

    /// A whole grid, in any layout that a puzzle may have.
    fn read_pictures(&self, text: &str) -> Option<Result<Vec<Vec<u8>>, Fault>> {
        let grid = grid_of(text).ok()?;
        let changed = Cell::all()
            .find(|&cell| self.puzzle[cell].is_some() && self.puzzle[cell] != grid[cell]);
        Some(match changed.map(square) {
            Some((row, column)) => Err(Fault::new(CHANGED, &[&row, &column])),
            None => Ok(vec![
                self.blanks
                    .iter()
                    .filter_map(|blank| Some(grid[blank.cell]?.get()))
                    .collect(),
            ]),
        })
    }
}

impl Sudoku {
    fn blank(&self, level: u8) -> &Blank {
        &self.blanks[usize::from(level - 1)]
    }
}

fn paint_rules(canvas: &mut Canvas, squares: Squares) {
    let board = squares.area;
    for number in [1, 2, 4, 5, 7, 8, 3, 6] {
        let (width, color) = if number % 3 == 0 {
            (4.0, INK)
        } else {
            (1.5, RULE)
        };
        let corner = squares.shape((number, number));
        Shape::new(corner.right(), board.y, width, board.height, 0.0)
            .paint(canvas, Fill::solid(color));
        Shape::new(board.x, corner.bottom(), board.width, width, 0.0)
            .paint(canvas, Fill::solid(color));
    }
}

/// Its digit, or else the digits that are left to it, laid out like a phone's keys.
fn paint_blank(canvas: &mut Canvas, area: Shape, position: &Position, level: u8) {
    if position.x[level] != 0 {
        let ink = Some(position.colors(level).0)
            .filter(|&ink| ink != INK)
            .unwrap_or(BLUE);
        Text::new(35.0, ink).paint(canvas, &position.x[level].to_string(), area.x, area.y);
    }
    for digit in position.left_to(level).unwrap_or_default() {
        let offset = |index: u8| (f32::from(index) - 1.0) * area.width * 0.29;
        let (x, y) = (
            area.x + offset((digit - 1) % 3),
            area.y + offset((digit - 1) / 3),
        );
        Text::new(17.0, MUTED).paint(canvas, &digit.to_string(), x, y);
    }
}
