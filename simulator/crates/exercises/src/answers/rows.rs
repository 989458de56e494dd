//! How a line is cut into the cells of a picture.

use std::collections::HashSet;

use backtrail_problems::Plan;

use super::form::{Form, Kind};
use super::tokens::is_integer;

const PUNCTUATION: &str = ",;[](){}\"'|│\u{FE0F}";

/// How the cells of a row are told apart.
#[derive(Clone, Copy)]
pub enum Cutting {
    /// `0 1 0 0`
    Words,
    /// `.Q..`
    Signs,
    /// `| |Q| | |`
    Bars,
    /// `[' ', 'Q', ' ', ' ']` and `[ ][Q][ ][ ]`
    Enclosed([char; 2]),
}

impl Cutting {
    pub const ALL: [Self; 5] = [
        Self::Words,
        Self::Signs,
        Self::Bars,
        Self::Enclosed(['"', '\'']),
        Self::Enclosed(['[', ']']),
    ];

    /// The cells of a line, after any label or prompt.
    pub fn cells(self, line: &str, width: usize) -> Vec<&str> {
        let line = line.rsplit([':', '=', '?', '：']).next().unwrap_or(line);
        let is_between = |sign: char| sign.is_whitespace() || PUNCTUATION.contains(sign);
        let words = line.split(is_between).filter(|word| !word.is_empty());
        match self {
            Self::Words => words.collect(),
            Self::Signs => words
                .flat_map(|word| word.split_inclusive(|_| true))
                .collect(),
            Self::Bars => {
                let cells = Vec::from_iter(line.split('|').map(str::trim));
                // A bar may also stand before the first cell, and after the last.
                let is_closed = cells.len() > width && cells.last() == Some(&"");
                let is_opened = cells.len() > width + usize::from(is_closed) && cells[0].is_empty();
                cells[usize::from(is_opened)..cells.len() - usize::from(is_closed)].into()
            }
            Self::Enclosed(signs) => line
                .split(signs)
                .skip(1)
                .step_by(2)
                .map(str::trim)
                .collect(),
        }
    }
}

/// What the lines of a picture look like.
#[derive(Clone)]
pub struct Rows {
    pub cutting: Cutting,
    /// The commonest cell.
    pub background: String,
    /// Whether rows and columns have their numbers beside them.
    pub has_coordinates: bool,
}

impl Rows {
    /// The rows in a line, if it is of a picture. The background of a queen comes out empty.
    pub fn records<'a>(
        &self,
        plan: &Plan,
        form: &Form,
        line: &'a str,
        is_within_answer: bool,
    ) -> Option<Vec<Vec<&'a str>>> {
        let (width, _) = form.picture_size(plan)?;
        let mut cells = self.cutting.cells(line, width);
        if self.has_coordinates {
            let counts_from = |first| {
                cells
                    .iter()
                    .map(|it| it.parse())
                    .eq((first..first + width).map(Ok))
            };
            if counts_from(0) || counts_from(1) {
                return Some(Vec::new());
            }
            cells
                .drain(..1.min(cells.len()))
                .next()
                .filter(|it| is_integer(it))?;
        }
        let is_plain = |cell: &&str| *cell == self.background;
        let plain = cells.iter().copied().filter(is_plain).count();
        let is_picture = if matches!(form.kind, Kind::Queens) {
            cells
                .iter_mut()
                .filter(|it| is_plain(it))
                .for_each(|it| *it = "");
            // Such as `----` between two boards is no row.
            let is_rule = plain == cells.len()
                && self.background.contains(['-', '_', '*', '#'])
                && !is_within_answer;
            2 * plain >= cells.len() && !is_rule
        } else {
            // Beside numbers: a blank of a Sudoku, or a maze's wall, free square and way.
            let signs = HashSet::<&&str>::from_iter(cells.iter().filter(|it| !is_integer(it)));
            signs.len() <= 3 && (plain > 0 || cells.iter().any(|it| is_integer(it)))
        };
        let is_whole = !cells.is_empty() && cells.len().is_multiple_of(width);
        (is_picture && is_whole).then(|| cells.chunks(width).map(Vec::from).collect())
    }
}
