//! Tells what one line of text is. Whatever could be a puzzle is one, if only a damaged one.

use lazy_regex::{regex, regex_is_match, regex_replace, regex_replace_all};

use super::cells::{self, FEWEST_CLUES, PENCIL_MARKS, SHORTEST_PUZZLE};
use super::entry::Puzzle;
use super::table::{self, Table};
use super::{row, words};

pub enum Line {
    /// Nothing, or only a comment.
    Empty,
    /// Part of a grid's frame.
    Rule,
    Title,
    /// Has no word, or a row's worth of cells. Alone it is a title, but many are an unreadable grid.
    Scrap,
    Row(String),
    Puzzle(Puzzle),
}

pub fn classify(text: &str, table: &mut Table) -> Line {
    let text = without_decoration(text);
    let (fields, symbols) = (table::split(&text), cells::symbols(&text));

    let rule = regex!(r"^([*_]+|--+\d\d?--+|[+*.:]?[-=~─-╿][-=~─-╿+*.:]*)$");
    let [digits, cells, length] = cells::count(&symbols);

    // A line that no layout explains is a title only if it has few digits for its words.
    let has_many_digits = digits >= FEWEST_CLUES
        && (3 * cells >= 2 * length || length >= 81)
        && !words::is_hash(&symbols);
    if has_pencil_marks(&text) {
        Line::Row(PENCIL_MARKS.into())
    } else if table.take_header(&fields) || (is_date(&symbols) && symbols.len() != 9) {
        Line::Title
    } else if let Some(puzzle) = table.puzzle(&fields) {
        Line::Puzzle(puzzle)
    } else if rule.is_match(&symbols) && !regex_is_match!(r"^([-\d]{9}|[*_]{9})$", &symbols) {
        Line::Rule
    } else if let Some(row) = row::in_fields(&fields)
        .filter(|_| cells != 81)
        .or_else(|| row::between_bars(&text))
        .or_else(|| row::written_out(&symbols))
    {
        Line::Row(row)
    } else if has_many_digits || cells >= length.max(SHORTEST_PUZZLE) {
        Line::Puzzle(cells::grid(&symbols))
    } else if symbols.is_empty() {
        Line::Empty
    } else if letters_outside_markup(&text) <= 3 || cells >= 9 {
        Line::Scrap
    } else {
        Line::Title
    }
}

fn letters_outside_markup(text: &str) -> usize {
    let words = regex_replace_all!(r"<[^>]*>|\\\w+", text, "");
    words.matches(char::is_alphabetic).count()
}

fn without_decoration(text: &str) -> String {
    // Markdown's quotation, and the byte-order marks that joining files leaves.
    let text = text.trim_start_matches(['\u{FEFF}', '>']);
    // `#12, …` numbers a puzzle, and `#REF!` is a value that a spreadsheet has lost.
    let value = regex!(r#"^[\s"]*#([^ -/:-~]{1,8}[\s",;:].{60}|[A-Z/0]+[!?]|N/A|[\d#]{80}$)"#);
    if regex_is_match!(r#"^[\s"]*(#|//)"#, text) && !value.is_match(text) {
        return String::new();
    }
    let comment = text.find("# ").or_else(|| text.find(" //"));
    let comment = comment.filter(|&at| at > 80 || words::search(&text[at..]).is_empty());
    let text = &text[..comment.unwrap_or(text.len())];
    // Source code has a name before an array, and a comma after a row.
    let array = regex!(r"^(?:[^,]{0,60}[=(:])?\s*[\[{](.*?)([\]}][\]}),;\s]*)?$");
    let array = array.replace(text, "$1");
    regex_replace!(r"^\s*(?:row|r)\s*(\d):?|^\s*(\w):\s"i, &array, "$1$2 ").into()
}

/// Whether it has nine words that list candidates: `245`, or in slots, `.2.45....`.
fn has_pencil_marks(text: &str) -> bool {
    let words = Vec::from_iter(text.split([' ', '|']).filter(|word| !word.is_empty()));
    let lists = |word: &&str| regex_is_match!("^1?2?3?4?5?6?7?8?9?$", word);
    let slots = |word: &&str| regex_is_match!("^[1.][2.][3.][4.][5.][6.][7.][8.][9.]$", word);
    let has_marks = words.len() == 9 && words.concat().replace('.', "").len() > 9;
    has_marks && (words.iter().all(lists) || words.iter().all(slots))
}

/// As in `25.12.1999`, `1/12/26` or `2026-12-25`.
pub fn is_date(text: &str) -> bool {
    regex_is_match!(r"^([0-3]?\d[./-]){2}(\d\d){1,2}$", text)
        || regex_is_match!(r"^[12]\d{3}([./-][0-3]?\d){2}$", text)
}
