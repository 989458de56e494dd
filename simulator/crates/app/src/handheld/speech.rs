//! The LCD in words, for a screen reader.

use backtrail_core::search::Event;
use backtrail_core::{Console, Search};
use backtrail_machine::Frame;
use backtrail_problems::joined;
use backtrail_problems::narration::event_name;
use backtrail_words::{Message, msg};
use embedded_graphics::prelude::*;

/// The widest letter, and the gap after it.
const LONGEST_STEP: i32 = 6;

/// Letters that follow each other on a line.
struct Phrase {
    start: Point,
    last_x: i32,
    text: String,
}

/// The cursor's cell, then what is marked, then the rest of the text, the left half first.
pub fn describe(console: &Console, frame: &Frame) -> Message {
    if let Some(search) = console.search() {
        return search_step(&search, console.is_search_running());
    }
    let mut runs: Vec<Phrase> = Vec::new();
    console.read_text(|place, letter| {
        let follows = |run: &&mut Phrase| {
            run.start.y == place.y && (1..=LONGEST_STEP).contains(&(place.x - run.last_x))
        };
        match runs.last_mut().filter(follows) {
            Some(run) => {
                run.text.push(letter);
                run.last_x = place.x;
            }
            None => runs.push(Phrase {
                start: place,
                last_x: place.x,
                text: letter.into(),
            }),
        }
    });
    let is_marked =
        |run: &Phrase| frame.is_dark((run.start.x - 1).max(0) as usize, run.start.y as usize);
    runs.sort_by_key(|run| {
        (
            !is_marked(run),
            run.start.x > frame.size().width as i32 / 3,
            run.start.y,
        )
    });

    let cell = console.cursor().zip(console.sudoku()).map(|(cell, grid)| {
        let digit = grid[cell].map_or(msg!("sudoku-empty"), |digit| digit.get().into());
        msg!(
            "handheld-cell",
            row = cell.row() + 1,
            column = cell.column() + 1,
            digit
        )
    });
    let is_running_clock = |line: &str| {
        cell.is_some()
            && line
                .split(':')
                .nth(1)
                .is_some_and(|seconds| seconds.parse::<u8>().is_ok())
    };
    // Capitals would be spelt out, and the arrows named as signs.
    let lines = runs.iter().map(|run| {
        run.text
            .replace(['<', '>', '^', 'v'], "")
            .trim()
            .to_lowercase()
    });
    let lines: Vec<_> = lines
        .filter(|line| !line.is_empty() && !is_running_clock(line))
        .collect();
    Message::from(cell).then(lines.join(", "))
}

/// A running search is too quick to follow, but for its solutions.
fn search_step(search: &Search, is_running: bool) -> Message {
    let (event, solutions) = (search.event(), search.counters().solutions);
    let columns = search.queens().map(|queens| joined(queens.columns(), " "));
    match (event, columns) {
        (Event::Solution, Some(x)) => msg!("solutions-entry", number = solutions, x),
        (Event::Solution | Event::Done, _) => Message::join(
            [event_name(event), msg!("handheld-solutions", solutions)],
            ". ",
        ),
        _ if is_running => msg!("lesson-searching").then(msg!("handheld-solutions", solutions)),
        (Event::Start, _) => event_name(event),
        (_, columns) => {
            let (level, choice) = (search.level(), search.choice());
            let place = match columns {
                Some(_) => Message::join(
                    [
                        msg!("queens-level", row = level),
                        msg!("queens-choice", column = choice),
                    ],
                    ", ",
                ),
                None => msg!("blanks-choice", digit = choice),
            };
            Message::join([event_name(event), place], ". ")
        }
    }
}
