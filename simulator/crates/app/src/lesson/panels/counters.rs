//! The work so far.

use crate::language::phrases;
use crate::lesson::narration::amount;
use crate::lesson::search::Run;
use crate::paint::{Shape, Text};
use crate::ui::Ui;
use crate::ui::theme::{INK, MUTED};

phrases! {
    TRIES: "Tries", "Încercări";
    BACKTRACKS: "Backtracks", "Reveniri";
    SOLUTIONS: "Solutions", "Soluții";
    COVERED: "Vectors settled", "Vectori parcurși";
    OF: "{} of {}", "{} din {}";
}

/// Beside the tries stand the vectors that they have settled, and not all that there are, so a
/// search that is under way or stopped is compared with the same work.
pub fn paint<A>(ui: &mut Ui<A>, mut area: Shape, run: &Run) {
    let (language, counts, width) = (ui.context.language, run.counts(), area.width);
    let [covered, all] =
        [run.vectors_covered(), run.vectors_under(0)].map(|vectors| amount(vectors, language));
    for (share, label, value) in [
        (0.19, TRIES, language.number(counts.tries)),
        (0.23, BACKTRACKS, language.number(counts.backtracks)),
        (0.2, SOLUTIONS, language.number(counts.solutions)),
        (0.38, COVERED, language.fill(OF, &[&covered, &all])),
    ] {
        let mut column = area.take_left(width * share, 0.0);
        let (above, label, room) = (
            column.take_top(area.height * 0.42, 0.0),
            ui.say(label),
            column.width - 8.0,
        );
        Text::new(ui.near_or_far(14.0, 20.0), MUTED)
            .fitted(label, room)
            .paint(ui.canvas, label, above.x, above.y);
        Text::new(ui.near_or_far(20.0, 32.0), INK)
            .fitted(&value, room)
            .paint(ui.canvas, &value, column.x, column.y);
    }
}
