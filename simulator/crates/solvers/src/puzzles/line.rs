//! Tells what one line of text is. In doubt it is a damaged puzzle, which is reported, rather than
//! a title, which is not.

use backtrail_core::sudoku::Grid;

use super::cells::{self, EMPTY_FIELD, SHORTEST_PUZZLE, is_blank_mark, is_cell, is_rule};
use super::{Damage, fields, words};

/// Fewer digits than this, alone on a line, are a count, a year or a puzzle's number.
const SHORTEST_ROW: usize = 5;
/// After a `#`, these are a field whose value is lost, and not a comment.
const SPREADSHEET_ERRORS: [&str; 5] = ["N/A", "VALUE!", "NUM!", "REF!", "NAME?"];
const PUZZLE_HEADINGS: [&str; 5] = ["puzzle", "puzzles", "quiz", "quizzes", "question"];

pub enum Line {
    /// Nothing, or only a comment.
    Empty,
    /// Part of a grid's frame.
    Rule,
    Title,
    /// Alone, a title or a number. Many together are a grid that cannot be read.
    Scrap,
    /// Perhaps of the wrong width, or with a wrong symbol.
    Row(Vec<char>),
    Puzzle(Result<Grid, Damage>),
}

/// Remembers what a table's header and its earlier lines showed.
#[derive(Default)]
pub struct Classifier {
    puzzle_column: Option<usize>,
    /// Whether a number comes before the 81 fields of each puzzle.
    has_id_column: bool,
    /// The fields of the latest line with a puzzle, if its solution was among them.
    width_with_solution: Option<usize>,
}

impl Classifier {
    pub fn classify(&mut self, text: &str) -> Line {
        // Joining files leaves their byte-order marks at the starts of lines.
        let text = text.trim_start_matches('\u{FEFF}');
        if is_comment(text) {
            return Line::Empty;
        }
        let fields = fields::split(text);
        let mut fields: Vec<&str> = fields.iter().map(|field| field.trim()).collect();
        if let Some(last) = fields.last_mut() {
            *last = fields::without_comment(last);
        }
        let has_id = self.has_id_column && fields.len() >= SHORTEST_PUZZLE;
        if let Some(line) = cell_in_each_field(&fields[usize::from(has_id)..]) {
            return line;
        }
        if let Some(puzzle) = self.puzzle_among(&fields) {
            return Line::Puzzle(puzzle);
        }
        let line = loose_cells(&fields);
        if !matches!(line, Line::Title | Line::Scrap) || self.take_header(&fields) {
            return line;
        }
        // A title in a table is padded with empty fields.
        let is_title = |field: &str| field.starts_with(char::is_alphabetic);
        match self.headed_field(&fields) {
            Some(field) if !(is_title(field) && fields.concat() == field) => {
                Line::Puzzle(words::read(field))
            }
            _ => line,
        }
    }

    fn puzzle_among(&mut self, fields: &[&str]) -> Option<Result<Grid, Damage>> {
        let words::Found { puzzle, full_grid } = words::search(fields);
        let width = Some(fields.len()).filter(|&width| width > 1);
        let puzzle = match (puzzle, full_grid) {
            (Some(puzzle), solution) => {
                self.width_with_solution = solution.and(width);
                puzzle
            }
            (None, Some(_)) if width.is_some() && width == self.width_with_solution => {
                Err(Damage::OnlySolution)
            }
            (None, full_grid) => Ok(full_grid?),
        };
        Some(self.headed_field(fields).map_or(puzzle, words::read))
    }

    fn headed_field<'a>(&self, fields: &[&'a str]) -> Option<&'a str> {
        let column = self.puzzle_column.filter(|_| fields.len() > 1)?;
        fields.get(column).copied()
    }

    /// Returns whether the line is a header.
    fn take_header(&mut self, fields: &[&str]) -> bool {
        let is_full = fields.iter().filter(|field| !field.is_empty()).count() > 1;
        let puzzle_column = fields.iter().position(|field| is_heading(field));
        let has_id_column = fields.len() > 81 && fields[0].eq_ignore_ascii_case("id");
        let is_header = is_full && (puzzle_column.is_some() || has_id_column);
        if is_header {
            (self.puzzle_column, self.has_id_column) = (puzzle_column, has_id_column);
        }
        is_header
    }
}

fn is_heading(field: &str) -> bool {
    PUZZLE_HEADINGS
        .iter()
        .any(|name| field.eq_ignore_ascii_case(name))
}

fn is_comment(text: &str) -> bool {
    let text = text.trim_start().trim_start_matches('"');
    let Some(rest) = text.strip_prefix('#') else {
        return text.starts_with("//");
    };
    if SPREADSHEET_ERRORS.iter().any(|name| rest.starts_with(name)) {
        return false;
    }
    // In `#12, …` the mark may number a puzzle.
    let after_number = rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let is_numbered = after_number.len() < rest.len() && !after_number.starts_with(is_cell);
    !(is_numbered && words::search(&[after_number]).puzzle.is_some())
}

/// A spreadsheet's row of nine cells, or of all 81.
fn cell_in_each_field(fields: &[&str]) -> Option<Line> {
    if fields.len() < SHORTEST_ROW {
        return None;
    }
    let symbol = |field: &&str| {
        // A table with empty fields is often saved with its digits as `5.0`.
        let whole = field.strip_suffix(".0").filter(|digit| digit.len() == 1);
        let mut symbols = cells::symbols(whole.unwrap_or(field));
        let first = symbols.next().unwrap_or(EMPTY_FIELD);
        symbols.next().is_none().then_some(first)
    };
    let symbols: Vec<Option<char>> = fields.iter().map(symbol).collect();
    let run = symbols.split(Option::is_none).max_by_key(|run| run.len())?;
    let mut symbols: Vec<char> = run.iter().flatten().copied().collect();
    // A whole puzzle may have a title or a solution beside it, but padding is not a puzzle.
    if run.len() < fields.len() && (run.len() < SHORTEST_PUZZLE || cells::are_empty(&symbols)) {
        return row_with_one_wrong_field(fields);
    }
    if cells::are_empty(&symbols) {
        if symbols.len() != 81 && !(9..SHORTEST_PUZZLE).contains(&symbols.len()) {
            return Some(Line::Empty);
        }
    } else if !symbols.iter().copied().any(is_cell) {
        return None;
    }
    if symbols.len() < SHORTEST_PUZZLE {
        return Some(Line::Row(symbols));
    }
    let is_solved = |half: &[char]| half.iter().all(|symbol| matches!(symbol, '1'..='9'));
    if symbols.len() == 2 * 81 && is_solved(&symbols[81..]) {
        symbols.truncate(81);
    }
    // Where blanks are written out, the empty fields around them are padding.
    if symbols.len() > 81 && symbols.iter().any(|&s| s == '0' || is_blank_mark(s)) {
        symbols = String::from_iter(symbols).trim().chars().collect();
    }
    Some(Line::Puzzle(cells::grid(symbols)))
}

/// Taken for a title, such a row would split its grid in two.
fn row_with_one_wrong_field(fields: &[&str]) -> Option<Line> {
    let (long, short): (Vec<&str>, Vec<&str>) = fields.iter().partition(|field| field.len() > 1);
    let cell_count = short.iter().filter(|field| field.contains(is_cell)).count();
    let is_row = (9..=10).contains(&fields.len())
        && matches!(long[..], [wrong] if wrong.len() < SHORTEST_PUZZLE)
        && cell_count >= 2;
    let padded = fields.iter().map(|&field| format!("{field:1}"));
    is_row.then(|| Line::Row(String::from_iter(padded).chars().collect()))
}

/// A line with no puzzle in any one word or field.
fn loose_cells(fields: &[&str]) -> Line {
    let text: String = fields.iter().flat_map(|f| cells::symbols(f)).collect();
    let length = text.chars().count();
    let count = |test: fn(char) -> bool| text.chars().filter(|&symbol| test(symbol)).count();
    let (cell_count, marks) = (count(is_cell), count(is_blank_mark));
    let is_row = if cell_count == length {
        length >= SHORTEST_ROW || (2..length).contains(&marks)
    } else {
        // One slip of the finger, or dashes for blanks.
        let is_slip = cell_count + count(|symbol| symbol == '-') >= 8;
        length == 9 && (is_slip || cells::has_one_foreign_symbol(&text))
    };
    if length == 0 {
        Line::Empty
    } else if is_rule(&text) {
        Line::Rule
    } else if cell_count >= SHORTEST_PUZZLE && (cell_count == length || is_mostly_cells(&text)) {
        Line::Puzzle(cells::grid(text.chars()))
    } else if is_row && !is_date(&text) {
        Line::Row(text.chars().collect())
    } else if count(char::is_alphabetic) <= "Row".len() {
        Line::Scrap
    } else {
        Line::Title
    }
}

fn is_mostly_cells(text: &str) -> bool {
    let cell_count = text.chars().filter(|&symbol| is_cell(symbol)).count();
    cell_count >= 72 && 4 * cell_count >= 3 * text.chars().count()
}

/// As in `25.12.2026` or `1/12/2026`, which could pass for rows.
fn is_date(text: &str) -> bool {
    let parts = Vec::from_iter(text.split(['.', '/', '-']));
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let is_short = |part: &str| matches!(part.len(), 1 | 2);
    let [first, month, last] = parts[..] else {
        return false;
    };
    is_short(month) && ((is_short(first) && is_year(last)) || (is_year(first) && is_short(last)))
}
