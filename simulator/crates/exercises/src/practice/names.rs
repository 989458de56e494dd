//! A class list, typed or saved from a spreadsheet.

use backtrail_words::{Fault, msg, quoted};

/// The most pupils in a set.
pub const MOST_NAMES: usize = 200;
const LONGEST_NAME: usize = 100;
/// A first line of only such words is the heading of a column.
const HEADINGS: &str = "name names first last full given family surname pupil pupils student students \
    no number id class email e mail nume numele prenume prenumele și şi si elev elevi elevului nr crt clasa";

/// A name from each line that has one. Of a row with several cells, it is those that have letters.
pub fn read_names(text: &str) -> Result<Vec<String>, Fault> {
    let (text, mut names) = (
        text.replace('\u{FEFF}', "").replace("\r\n", "\n"),
        Vec::new(),
    );
    let rows = (1_usize..)
        .zip(text.split(['\n', '\r']))
        .filter(|(_, row)| row.contains(char::is_alphanumeric));
    let mut cells_in_first = 0;
    for (index, (line, row)) in rows.enumerate() {
        let cells = cells_of(row);
        let name = name_of(&cells);
        let is_heading = |word: &str| word.is_empty() || HEADINGS.split(' ').any(|it| it == word);
        if index == 0
            && name
                .to_lowercase()
                .split(|sign: char| !sign.is_alphanumeric())
                .all(is_heading)
        {
            continue;
        } else if names.len() == MOST_NAMES {
            return Err(Fault(msg!("names-too-many", most = MOST_NAMES)));
        } else if name.chars().count() > LONGEST_NAME {
            return Err(Fault(msg!("names-too-long", line, most = LONGEST_NAME)));
        } else if names.contains(&name) {
            return Err(Fault(msg!("names-twice", line, name = quoted(&name))));
        }
        cells_in_first = cells.len();
        names.push(name);
    }
    match names.len() {
        0 => Err(Fault(msg!("names-none"))),
        1 if cells_in_first > 2 => Err(Fault(msg!("names-in-a-row"))),
        _ => Ok(names),
    }
}

/// Those that hold part of a name. A spreadsheet puts a comma, a semicolon or a tab between two.
fn cells_of(row: &str) -> Vec<String> {
    let between = [b'\t', b';']
        .into_iter()
        .find(|&sign| row.contains(char::from(sign)));
    let mut reader = csv::ReaderBuilder::new();
    let mut reader = reader
        .has_headers(false)
        .delimiter(between.unwrap_or(b','))
        .from_reader(row.trim_start_matches(' ').as_bytes());
    let record = reader.records().flatten().next().unwrap_or_default();
    let cells = Vec::from_iter(
        record
            .iter()
            .filter(|cell| !cell.trim().is_empty())
            .map(String::from),
    );
    let is_address = |cell: &str| {
        cell.split_once('@')
            .is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
    };
    let named = Vec::from_iter(
        cells
            .iter()
            .filter(|cell| cell.contains(char::is_alphabetic) && !is_address(cell))
            .cloned(),
    );
    if named.is_empty() { cells } else { named }
}

fn name_of(cells: &[String]) -> String {
    // A person who types "Pop, Ana" leaves a space after the comma, and a spreadsheet does not.
    let joint = |cell: &String| if cell.starts_with(' ') { "," } else { " " };
    let name = String::from_iter(cells.iter().flat_map(|cell| [joint(cell), cell]));
    let name = name.trim_start_matches(',').replace(char::is_control, " ");
    let mut words = Vec::from_iter(name.split_whitespace());
    let is_numbering = |word: &str| {
        word.strip_suffix(['.', ')'])
            .is_some_and(|it| it.parse::<u8>().is_ok())
    };
    if words.len() > 1 && is_numbering(words[0]) {
        words.remove(0);
    }
    words.join(" ")
}
