//! The vector `x`, and under forward checking the choices left to each empty level.

use backtrail_core::search::Event;
use backtrail_problems::{BoardState, Rules, joined};
use backtrail_ui::theme::{AMBER, GROUND, INK, MUTED, PALE_AMBER, RULE};
use backtrail_ui::{Canvas, Shape, Text};
use backtrail_words::{Language, msg};

use crate::lesson::step_style::Marking;

/// The stack is drawn this wide, and scaled to its place.
pub const WIDTH: f32 = 112.0;
const HEADING: f32 = 34.0;
const LEAST_PITCH: f32 = 34.0;
/// More choices than this are counted, and not listed.
const MOST_LISTED: usize = 4;

pub fn paint(
    canvas: &mut Canvas,
    area: Shape,
    rules: &dyn Rules,
    position: &BoardState,
    language: Language,
) {
    let zoom = area.width / WIDTH;
    canvas.zoomed((area.left(), area.top()), zoom, |canvas| {
        let mut area = Shape::between(0.0, 0.0, WIDTH, area.height / zoom - 4.0, 7.0);
        let heading = area.take_top(HEADING, 0.0);
        Text::new(23.0, MUTED).paint(canvas, language.say(msg!("stack-title")), heading);
        let levels = position.x.as_slice().len() as u8;
        let slots = levels.min((area.height / LEAST_PITCH) as u8).max(1);
        // A deep stack scrolls, to keep the present level in sight.
        let present = position
            .mark
            .map(|mark| mark.level)
            .or(position.selected)
            .or(position.x.filled().last().map(|(level, _)| level));
        let hidden = (present.unwrap_or(0) + 1).min(levels).saturating_sub(slots);
        for (level, slot) in (hidden + 1..).zip(area.rows(slots.into(), 3.0)) {
            paint_slot(
                canvas,
                slot.at_most(WIDTH, 60.0),
                rules,
                position,
                level,
                language,
            );
        }
    });
}

fn paint_slot(
    canvas: &mut Canvas,
    slot: Shape,
    rules: &dyn Rules,
    position: &BoardState,
    level: u8,
    language: Language,
) {
    let (ink, ground) = position.colors(level);
    let event = position.event_at(level);
    let label_ink = match position.x[level] {
        0 if position.stuck == Some(level) => {
            slot.outline(canvas, 2.0, AMBER, PALE_AMBER);
            AMBER
        }
        0 => {
            slot.outline(canvas, 1.0, RULE, GROUND);
            MUTED
        }
        choice => {
            let width = if event.is_some() { 3.0 } else { 1.5 };
            slot.outline(canvas, width, position.edge(level), ground);
            let x = slot.right() - 25.0;
            let style = Text::new(38.0_f32.min(slot.height - 2.0), ink);
            style.paint_fitted(canvas, rules.value(level, choice), 46.0, (x, slot.y));
            if event.is_some_and(|event| event != Event::Place) {
                canvas.line((x - 14.0, slot.y + 9.0), (x + 14.0, slot.y - 9.0), 2.0, ink);
            }
            ink
        }
    };
    let (label, style) = (format!("x[{level}]"), Text::new(21.0, label_ink));
    style.paint_from(canvas, &label, slot.left() + 6.0, slot.y);
    if let Some(left) = position.left_to(level).filter(|_| position.x[level] == 0) {
        let words = match left.len() {
            count if count > MOST_LISTED => language.say(msg!("stack-left", count)),
            _ => format!("{{{}}}", joined(left, ",")),
        };
        let room = slot.width - style.width(&label) - 14.0;
        let style = Text::new(21.0, INK).fitted(&words, room);
        style.paint_to(canvas, &words, slot.right() - 5.0, slot.y);
    }
}
