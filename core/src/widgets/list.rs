//! What the menus and pages share.

use super::FOOTER_Y;
use crate::gfx::{Canvas, LINE_PITCH, Phrase, Text, WIDTH, text};
use crate::input::Key;

/// The left edge of a page's text.
pub(crate) const LEFT: u8 = 3;
/// The top of a page's first line.
pub(crate) const TOP: u8 = 14;

/// Moves a cursor over `count` entries by UP and DOWN, wrapping round.
pub(crate) fn moved(cursor: u8, count: u8, key: Key) -> u8 {
    match key {
        Key::Up => previous(cursor, count),
        Key::Down => next(cursor, count),
        _ => cursor,
    }
}

/// Turns a setting with `count` values by LEFT and RIGHT, wrapping round.
#[inline(never)]
pub(crate) fn turned(value: u8, count: u8, key: Key) -> u8 {
    match key {
        Key::Left => previous(value, count),
        Key::Right => next(value, count),
        _ => value,
    }
}

pub(crate) fn next(index: u8, count: u8) -> u8 {
    if index + 1 == count { 0 } else { index + 1 }
}

pub(crate) fn previous(index: u8, count: u8) -> u8 {
    if index == 0 { count - 1 } else { index - 1 }
}

/// Writes a list of three texts: a title over a rule, a footer, and the page's lines.
#[inline(always)]
pub(crate) fn draw_page(canvas: &mut Canvas, page: impl Into<Phrase>) {
    #[inline(never)]
    fn layout(canvas: &mut Canvas, page: Text) {
        canvas.print(LEFT, 1, page).fill(0, 8, WIDTH, 1);
        canvas
            .print(LEFT, FOOTER_Y, page.nth(1))
            .print(LEFT, TOP, page.nth(2));
    }
    canvas.lay_out(page, layout);
}

/// Writes the first `count` texts of a list, a line for each.
#[inline(never)]
pub(crate) fn write_lines(canvas: &mut Canvas, mut lines: Text, count: u8) {
    for _ in 0..count {
        canvas.write(lines).write(text!("\n"));
        lines = lines.nth(1);
    }
}

/// Writes a menu's labels on an empty page, with a bar on the one at `cursor`.
#[inline(never)]
pub(crate) fn draw_entries(canvas: &mut Canvas, labels: Text, count: u8, cursor: u8) {
    write_lines(canvas.at(LEFT, TOP), labels, count);
    draw_cursor(canvas, cursor);
}

/// Puts a bar on one of a page's lines.
pub(crate) fn draw_cursor(canvas: &mut Canvas, line: u8) {
    canvas.invert(0, TOP - 1 + line * LINE_PITCH, WIDTH, LINE_PITCH);
}
