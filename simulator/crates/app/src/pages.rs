//! A text may have more values than a screen has room for buttons.

use backtrail_words::msg;

use crate::command::{Button, Command};

/// At `most` so many buttons. If there are more, the last leads to the next `page` of them.
pub fn page_of(buttons: Vec<Button>, most: usize, page: usize) -> Vec<Button> {
    if buttons.len() <= most {
        return buttons;
    }
    let size = most - 1;
    let first = page % buttons.len().div_ceil(size) * size;
    // The last page is as full as the others, so that no button moves.
    let first = first.min(buttons.len() - size);
    let more = Button::new("…", Command::MoreValues).named(msg!("lesson-more-values"));
    let shown = buttons.into_iter().skip(first).take(size);
    shown.chain([more]).collect()
}

/// The buttons in rows, each with so many `across` at most.
pub fn rows_of(mut buttons: Vec<Button>, across: usize) -> Vec<Vec<Button>> {
    let rows = 0..buttons.len().div_ceil(across);
    rows.map(|_| buttons.drain(..across.min(buttons.len())).collect())
        .collect()
}
