//! Small boards of the latest solutions.

use backtrail_core::search::Event;

use super::chessboard;
use crate::lesson::moment::Moment;
use crate::lesson::symmetry::{self, Likeness};
use crate::lesson::theme::{GREEN, INK, MUTED, card};
use crate::lesson::words;
use crate::paint::{Canvas, Shape, Text};

const COLUMNS: usize = 3;
/// The room for a board's number above it, and its likeness below.
const CAPTION: f32 = 22.0;

pub fn paint(canvas: &mut Canvas, moment: &Moment, area: Shape) {
    let language = moment.language;
    card(canvas, area, language.say(words::SOLUTIONS));
    let solutions = moment.timeline.solutions();
    let found = solutions.partition_point(|solution| solution.step <= moment.step);
    if found == 0 {
        Text::new(24.0, MUTED).paint(canvas, language.say(words::NONE_YET), area.x, area.y + 8.0);
    }
    let rows = if area.height > 220.0 { 2 } else { 1 };
    let (width, height) = (
        (area.width - 8.0) / COLUMNS as f32,
        (area.height - 32.0) / rows as f32,
    );
    let side = (width - 12.0).min(height - 2.0 * CAPTION - 6.0);
    for (slot, index) in (found.saturating_sub(rows * COLUMNS)..found).enumerate() {
        let x = area.left() + 4.0 + ((slot % COLUMNS) as f32 + 0.5) * width;
        let y = area.top() + 28.0 + ((slot / COLUMNS) as f32 + 0.5) * height;
        let is_present = moment.event == Event::Solution && index + 1 == found;
        let color = if is_present { GREEN } else { INK };
        chessboard::miniature(
            canvas,
            Shape::new(x, y, side, side, 0.0),
            &solutions[index].queens,
            color,
        );

        let number = |index: usize| format!("#{}", index + 1);
        let likeness = match symmetry::original(solutions, index) {
            None => language.say(words::NEW).into(),
            Some((earlier, Likeness::Rotation)) => {
                language.fill(words::ROTATION, &[&number(earlier)])
            }
            Some((earlier, Likeness::Reflection)) => {
                language.fill(words::REFLECTION, &[&number(earlier)])
            }
        };
        let reach = side.midpoint(CAPTION) + 2.0;
        Text::new(21.0, color).paint(canvas, &number(index), x, y - reach);
        Text::new(20.0, MUTED).fitted(&likeness, width - 6.0).paint(
            canvas,
            &likeness,
            x,
            y + reach,
        );
    }
}
