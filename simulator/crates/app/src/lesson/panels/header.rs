//! The title and the counters.

use crate::lesson::moment::{Board, Moment};
use crate::lesson::theme::{INK, MUTED};
use crate::lesson::words;
use crate::paint::{Canvas, Text};

pub fn paint(canvas: &mut Canvas, moment: &Moment) {
    let (language, counters) = (moment.language, moment.search.counters());
    let title = match moment.board {
        Board::Queens(queens) => language.fill(words::QUEENS_TITLE, &[&queens.size()]),
        Board::Sudoku { .. } => language.say(words::SUDOKU_TITLE).into(),
    };
    Text::new(48.0, INK)
        .fitted(&title, 400.0)
        .paint_from(canvas, &title, 14.0, 32.0);

    for (left, label, value) in [
        (440.0, words::TRIES, language.number(counters.tries)),
        (630.0, words::BRUTE_FORCE, brute_force(moment)),
        (
            1000.0,
            words::BACKTRACKS,
            language.number(counters.backtracks),
        ),
        (
            1170.0,
            words::SOLUTIONS,
            language.number(counters.solutions),
        ),
    ] {
        Text::new(20.0, MUTED).paint_from(canvas, language.say(label), left, 15.0);
        Text::new(32.0, INK).paint_from(canvas, &value, left, 43.0);
    }
}

/// Every choice at every level: a power, and its value if that can be read out.
fn brute_force(moment: &Moment) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    const MOST_WRITTEN_OUT: u64 = 10_u64.pow(13);
    let exponent: String = (moment.levels.to_string().bytes())
        .map(|digit| RAISED[usize::from(digit - b'0')])
        .collect();
    let power = format!("{}{exponent}", moment.choices);
    match u64::from(moment.choices).checked_pow(moment.levels.into()) {
        Some(boards @ ..MOST_WRITTEN_OUT) => {
            format!("{power} = {}", moment.language.number(boards))
        }
        _ => power,
    }
}
