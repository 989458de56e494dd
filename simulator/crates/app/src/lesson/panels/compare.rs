//! The tries of each strategy, as bars. A tap on one switches to it.

use crate::language::phrases;
use crate::lesson::action::Action;
use crate::lesson::search::{Comparison, Plan};
use crate::paint::{Fill, Shape, Text};
use crate::ui::figures::outlined;
use crate::ui::theme::{BLUE, INK, MUTED, PALE_BLUE, RULE};
use crate::ui::{Role, Trigger, Ui};

phrases! {
    FOR_ALL: "Tries to find every solution. Tap one to watch it.", "Încercări pentru toate soluțiile. Atinge una ca să o vezi.";
    FOR_FIRST: "Tries up to solution {}. Tap one to watch it.", "Încercări până la soluția {}. Atinge una ca să o vezi.";
    MORE_THAN: "more than {}", "peste {}";
}

pub fn paint(ui: &mut Ui<Action>, mut area: Shape, plan: &Plan, comparison: &Comparison) {
    let (language, size) = (ui.context.language, ui.near_or_far(17.0, 26.0));
    let heading = plan.first.map_or(language.say(FOR_ALL).into(), |first| {
        language.fill(FOR_FIRST, &[&first])
    });
    let place = area.take_top(size, 3.0);
    Text::new(size * 0.9, MUTED)
        .fitted(&heading, place.width)
        .paint(ui.canvas, &heading, place.x, place.y);

    let tallies: Vec<_> = comparison.tallies().collect();
    let most = tallies
        .iter()
        .map(|tally| tally.counts.tries)
        .fold(1, u64::max);
    let rows = area
        .take_top(area.height.min(4.2 * size * tallies.len() as f32), 0.0)
        .rows(tallies.len(), 0.0);
    for (tally, row) in tallies.into_iter().zip(rows) {
        let (is_present, (name, about)) = (tally.strategy == plan.strategy, tally.strategy.words());
        if is_present {
            outlined(ui.canvas, row.rounded(8.0), 2.0, BLUE, PALE_BLUE);
        }
        let has_room_to_explain = row.height > 3.1 * size;
        let mut inside = row.at_most(
            row.width - 2.0 * ui.gap(),
            size * if has_room_to_explain { 2.9 } else { 1.9 },
        );
        let (title, name) = (inside.take_top(size * 1.15, 0.0), ui.say(name));
        let tries = language.number(tally.counts.tries);
        let tries = if tally.is_finished {
            tries
        } else {
            language.fill(MORE_THAN, &[&tries])
        };
        Text::new(size, INK).paint_from(ui.canvas, name, title.left(), title.y);
        Text::new(size, INK).paint_to(ui.canvas, &tries, title.right(), title.y);
        let mut track = inside.take_top(size * 0.7, 0.0).rounded(1.5);
        let bar = track.take_left(
            (track.width * tally.counts.tries as f32 / most as f32).max(3.0),
            0.0,
        );
        bar.paint(
            ui.canvas,
            Fill::solid(if tally.is_finished { BLUE } else { RULE }),
        );
        if has_room_to_explain {
            let about = ui.say(about);
            Text::new(size * 0.82, MUTED)
                .fitted(about, inside.width)
                .paint_from(ui.canvas, about, inside.left(), inside.y + 2.0);
        }
        let action = Action::Search(Plan {
            strategy: tally.strategy,
            ..plan.clone()
        });
        ui.offer(
            row,
            format!("{name}: {tries}"),
            Role::Toggle(is_present),
            Trigger::Tap(action),
        );
    }
}
