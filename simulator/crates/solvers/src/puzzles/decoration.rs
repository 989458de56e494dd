//! Takes off a line what is no part of its puzzle: Markdown's marks, a comment, and source code.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Parser, Tag};

use super::cells::{self, BARS, is_blank};
use super::patterns::{ARRAY, ROW_LABEL, VALUE_AFTER_HASH};
use super::{table, words};

pub fn remove(line: &str) -> String {
    // Joining files leaves byte-order marks, and mail quotes with `>` as Markdown does.
    let line = line.trim_start_matches(['\u{FEFF}', '>']);
    let bare = line.trim_start_matches([' ', '\t', '"']);
    if bare.starts_with("//") || (bare.starts_with('#') && !VALUE_AFTER_HASH.is_match(bare)) {
        return String::new();
    }
    // The puzzle itself may follow, as in `Week # 3: …`.
    let comment = line.find("# ").or_else(|| line.find(" //"));
    let comment = comment.filter(|&at| at >= 81 || words::search(&line[at..]).is_empty());
    let line = &line[..comment.unwrap_or(line.len())];
    let mut line = without_markdown(line).unwrap_or_else(|| line.into());
    if line.contains('[') || line.contains('{') {
        line = ARRAY.replace(&line, "$1").into();
    }
    // A label stays as one more cell, so that the grid can check the order of its rows.
    let may_have_label = line.contains([':', 'r', 'R']);
    let Some(label) = may_have_label.then(|| ROW_LABEL.find(&line)).flatten() else {
        return line;
    };
    let (rest, delimiter) = (&line[label.end()..], table::delimiter(&line).unwrap_or(' '));
    let is_parted = rest.starts_with(delimiter);
    let gap = if is_parted { ' ' } else { delimiter };
    ROW_LABEL.replace(&line, format!("$1$2{gap}")).into()
}

/// Puts spaces for bullets and emphasis. `*`, `_` and `-` are blanks too: they are marks only if
/// Markdown explains every one, and what is left has another blank or is whole without them.
fn without_markdown(line: &str) -> Option<String> {
    let has_bullet = matches!(line.trim_start().get(..2), Some("- " | "+ "));
    (has_bullet || line.contains('*') || line.contains('_')).then_some(())?;
    let mut places = Vec::new();
    for (event, span) in Parser::new(line).into_offset_iter() {
        let (start, end) = (span.start, span.end);
        match event {
            // Stars that touch a cell, a bar or a rule are the grid's: `*5*3`, `|*|5|*|`, `*---*`.
            _ if line[end..].starts_with(char::is_numeric) => {}
            _ if matches!(line.as_bytes().get(start + 1), Some(b'|' | b'-')) => {}
            Event::Start(Tag::Emphasis) => places.extend([start, end - 1]),
            Event::Start(Tag::Strong) => places.extend([start, start + 1, end - 2, end - 1]),
            Event::Start(Tag::List(None)) => places.extend(line.find(['*', '-', '+'])),
            _ => {}
        }
    }
    let marks = BTreeSet::from_iter(places.iter().map(|&at| &line[at..=at]));
    let mut text = line.to_owned();
    (places.iter()).for_each(|&at| text.replace_range(at..=at, " "));
    let explains_all = marks.iter().all(|mark| !text.contains(mark));
    let is_whole = matches!(cells::count(&text), [_, 9 | 81, _]) || text.split(BARS).count() >= 9;
    let has_other_blank = text[*places.first()?..].contains(is_blank);
    (explains_all && (is_whole || has_other_blank)).then_some(text)
}
