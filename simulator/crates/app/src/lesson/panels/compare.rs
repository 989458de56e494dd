//! The tries of each strategy, as bars. A tap on one switches to it.

use backtrail_problems::{Comparison, Plan};
use backtrail_ui::theme::{BLUE, INK, MUTED, PALE_BLUE, RULE};
use backtrail_ui::{Fill, Role, Shape, Text, Trigger};
use backtrail_words::{Message, msg};

use crate::command::Pass;
use crate::lesson::action::Action;

pub fn paint(pass: &mut Pass, mut area: Shape, plan: &Plan, comparison: &Comparison) {
    let size = pass.near_or_far(17.0, 26.0);
    let heading = match (plan.first, plan.given.is_empty()) {
        (None, true) => msg!("compare-for-all"),
        (None, false) => msg!("compare-for-all-kept"),
        (Some(number), true) => msg!("compare-for-first", number),
        (Some(number), false) => msg!("compare-for-first-kept", number),
    };
    let heading = pass.say(heading);
    let place = area.take_top(size, 3.0);
    Text::new(size * 0.9, MUTED).paint_fitted(pass.canvas, &heading, place.width, place);

    let tallies: Vec<_> = comparison.tallies().collect();
    let most = tallies
        .iter()
        .map(|tally| tally.counts.tries)
        .fold(1, u64::max);
    let rows = area
        .take_top(area.height.min(4.2 * size * tallies.len() as f32), 0.0)
        .rows(tallies.len(), 0.0);
    for (tally, row) in tallies.into_iter().zip(rows) {
        let (is_present, (name, about)) = (
            tally.strategy == plan.strategy,
            (tally.strategy.name(), tally.strategy.about()),
        );
        if is_present {
            row.rounded(8.0).outline(pass.canvas, 2.0, BLUE, PALE_BLUE);
        }
        let has_room_to_explain = row.height > 3.1 * size;
        let mut inside = row.at_most(
            row.width - 2.0 * pass.gap(),
            size * if has_room_to_explain { 2.9 } else { 1.9 },
        );
        let (title, name) = (inside.take_top(size * 1.15, 0.0), &pass.say(name));
        let tries = Message::grouped(tally.counts.tries);
        let tries = pass.say(if tally.is_finished {
            tries
        } else {
            msg!("compare-more-than", tries)
        });
        Text::new(size, INK).paint_from(pass.canvas, name, title.left(), title.y);
        Text::new(size, INK).paint_to(pass.canvas, &tries, title.right(), title.y);
        let mut track = inside.take_top(size * 0.7, 0.0).rounded(1.5);
        let bar = track.take_left(
            (track.width * tally.counts.tries as f32 / most as f32).max(3.0),
            0.0,
        );
        bar.paint(
            pass.canvas,
            Fill::solid(if tally.is_finished { BLUE } else { RULE }),
        );
        if has_room_to_explain {
            let about = &pass.say(about);
            Text::new(size * 0.82, MUTED)
                .fitted(about, inside.width)
                .paint_from(pass.canvas, about, inside.left(), inside.y + 2.0);
        }
        let action = Action::Search(plan.changed(|plan| plan.strategy = tally.strategy));
        pass.offer(
            row,
            Message::join([name.as_str(), &tries], ": "),
            Role::Toggle(is_present),
            Trigger::Tap(action.into()),
        );
    }
}
