//! The pseudo-code, with the running line marked and the values that led to it.

use backtrail_core::search::Event;

use crate::lesson::moment::Moment;
use crate::lesson::theme::{INK, MUTED, WHITE, card};
use crate::lesson::words;
use crate::paint::{Canvas, Fill, Shape, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Start,
    While,
    Next,
    IfSpent,
    Backtrack,
    IfConflict,
    Continue,
    IfMore,
    Descend,
    Output,
}

pub fn paint(canvas: &mut Canvas, moment: &Moment, area: Shape) {
    let language = moment.language;
    card(canvas, area, language.say(words::PROCEDURE));
    let plain = |phrase| language.say(phrase).to_owned();
    let listing = [
        (Line::Start, 0.0, plain(words::CODE_START)),
        (Line::While, 0.0, plain(words::CODE_WHILE)),
        (Line::Next, 1.0, plain(words::CODE_NEXT)),
        (
            Line::IfSpent,
            1.0,
            language.fill(words::CODE_IF_SPENT, &[&moment.choices]),
        ),
        (Line::Backtrack, 2.0, plain(words::CODE_BACKTRACK)),
        (Line::IfConflict, 1.0, plain(words::CODE_IF_CONFLICT)),
        (Line::Continue, 2.0, plain(words::CODE_CONTINUE)),
        (
            Line::IfMore,
            1.0,
            language.fill(words::CODE_IF_MORE, &[&moment.levels]),
        ),
        (Line::Descend, 2.0, plain(words::CODE_DESCEND)),
        (Line::Output, 1.0, plain(words::CODE_OUTPUT)),
    ];
    let trace = trace(moment);
    let pitch = (area.height - 35.0) / listing.len() as f32;
    for (index, (line, depth, code)) in listing.into_iter().enumerate() {
        let y = area.top() + 30.0 + (index as f32 + 0.5) * pitch;
        let value = trace.iter().find(|(run, _)| *run == line);
        let (ink, value_ink) = if trace.last().is_some_and(|(last, _)| *last == line) {
            Shape::new(area.x, y, area.width - 8.0, pitch + 1.0, 6.0)
                .paint(canvas, Fill::solid(moment.look.color));
            (WHITE, WHITE)
        } else {
            (if value.is_some() { INK } else { MUTED }, moment.look.color)
        };
        let size = pitch * 1.04;
        Text::new(size, ink).paint_from(
            canvas,
            &code,
            area.left() + 12.0 + depth * pitch * 0.85,
            y,
        );
        if let Some((_, value)) = value {
            Text::new(size, value_ink).paint_to(canvas, value, area.right() - 12.0, y);
        }
    }
}

/// The lines that the step ran, each with its outcome. The last is the running line.
fn trace(moment: &Moment) -> Vec<(Line, String)> {
    let answer = |yes| {
        moment
            .language
            .say(if yes { words::YES } else { words::NO })
            .to_owned()
    };
    let k_is = |k: u8| format!("k = {k}");
    let (level, choice) = match moment.event {
        Event::Start => return vec![(Line::Start, k_is(1))],
        Event::Done if moment.level == 0 => return vec![(Line::While, k_is(0))],
        // Stopping at a number of solutions is no part of the procedure.
        Event::Done => return Vec::new(),
        Event::Backtrack => (moment.level + 1, moment.choices + 1),
        _ => (moment.level, moment.choice),
    };
    let mut trace = vec![
        (Line::While, k_is(level)),
        (Line::Next, format!("x[{level}] = {choice}")),
        (Line::IfSpent, answer(moment.event == Event::Backtrack)),
    ];
    match moment.event {
        Event::Backtrack => trace.push((Line::Backtrack, k_is(moment.level))),
        Event::Conflict => trace.extend([
            (Line::IfConflict, answer(true)),
            (Line::Continue, String::new()),
        ]),
        _ => {
            let has_more = level < moment.levels;
            trace.extend([
                (Line::IfConflict, answer(false)),
                (Line::IfMore, answer(has_more)),
            ]);
            if has_more {
                trace.push((Line::Descend, k_is(level + 1)));
            } else if moment.event == Event::Solution {
                trace.push((Line::Output, moment.look.sign.into()));
            }
        }
    }
    trace
}
