//! The work so far.

use backtrail_problems::Run;
use backtrail_problems::narration::amount;
use backtrail_ui::theme::{INK, MUTED};
use backtrail_ui::{Shape, Text};
use backtrail_words::{Message, msg};

use crate::command::Pass;

/// Beside the tries stand the vectors that they have settled, and not all that there are, so a
/// search that is under way or stopped is compared with the same work.
pub fn paint(pass: &mut Pass, mut area: Shape, run: &Run) {
    let (counts, width) = (run.counts(), area.width);
    let [covered, all] = [run.vectors_covered(), run.vectors_under(0)].map(amount);
    let count = Message::grouped;
    let small = Text::new(pass.near_or_far(14.0, 20.0), MUTED);
    let large = Text::new(pass.near_or_far(20.0, 32.0), INK);
    let settled = msg!("counter-of", covered, all);
    for (share, label, value) in [
        (0.19, msg!("counter-tries"), count(counts.tries)),
        (0.23, msg!("counter-backtracks"), count(counts.backtracks)),
        (0.2, msg!("counter-solutions"), count(counts.solutions)),
        (0.38, msg!("counter-covered"), settled),
    ] {
        let mut column = area.take_left(width * share, 0.0);
        let (above, room) = (column.take_top(area.height * 0.42, 0.0), column.width - 8.0);
        small.paint_fitted(pass.canvas, pass.say(label), room, above);
        large.paint_fitted(pass.canvas, pass.say(value), room, column);
    }
}
