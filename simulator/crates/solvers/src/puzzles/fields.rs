//! Splits a line into the fields of a table.

use std::borrow::Cow;

pub fn without_comment(field: &str) -> &str {
    // In `Puzzle #3 …` the mark numbers a puzzle that is still to come.
    let start = field.find("# ").or_else(|| field.find(" //"));
    start.map_or(field, |start| field[..start].trim_end())
}

/// Splits at the commonest of the three delimiters.
pub fn split(text: &str) -> Vec<Cow<'_, str>> {
    let text = text.trim_end_matches('\n');
    let count = |delimiter: &u8| text.bytes().filter(|byte| byte == delimiter).count();
    let delimiter = b",;\t".iter().copied().max_by_key(count).unwrap_or(b',');
    // Markdown, or a frame round every cell.
    if let Some(inside) = text.trim().strip_prefix('|')
        && text.matches('|').count() == 10
    {
        return inside.split_terminator('|').map(Cow::from).collect();
    }
    // Setting up a CSV parser costs more than solving a puzzle, and only quotes need one.
    if text.contains('"') {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        if let Some(Ok(record)) = reader.records().next() {
            return record.iter().map(|field| field.to_owned().into()).collect();
        }
    }
    text.split(char::from(delimiter)).map(Cow::from).collect()
}
