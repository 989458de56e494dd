//! Small pictures of the latest solutions. A tap on one goes to its step.

use backtrail_problems::narration::as_tuple;
use backtrail_problems::{BoardState, JumpTarget, Player};
use backtrail_ui::theme::{GREEN, INK, MUTED, PALE_GREEN};
use backtrail_ui::{Fill, Shape, Text};
use backtrail_words::msg;

use super::board;
use crate::command::Pass;
use crate::lesson::action::Action;

const COLUMNS: usize = 3;

pub fn paint(pass: &mut Pass, area: Shape, player: &Player) {
    let (language, plan, step) = (pass.context.language, player.plan(), player.run().step());
    let solutions = player.timeline().solutions();
    let found = solutions.partition_point(|solution| solution.step <= step);
    let size = pass.near_or_far(15.0, 21.0);
    if found == 0 {
        Text::new(1.3 * size, MUTED).paint(
            pass.canvas,
            language.say(msg!("solutions-none-yet")),
            area,
        );
    }
    let rows = if area.height > area.width * 0.55 {
        2
    } else {
        1
    };
    let places = area
        .rows(rows, 4.0)
        .flat_map(|row| row.columns(COLUMNS, 4.0));
    for (index, place) in (found.saturating_sub(rows * COLUMNS)..found).zip(places) {
        let (solution, mut inside) = (&solutions[index], place.grown(-3.0));
        let is_present = solution.step == step;
        if is_present {
            place
                .rounded(8.0)
                .paint(pass.canvas, Fill::solid(PALE_GREEN));
        }
        let mut earlier = solutions[..index].iter().map(|solution| &solution.x);
        let caption = language.say(plan.rules().caption(&solution.x, &mut earlier));
        let heading = format!(
            "#{}  {}",
            index + 1,
            as_tuple(plan.rules(), &solution.x).replace('\u{A0}', "")
        );
        for (words, line, ink) in [
            (
                &heading,
                inside.take_top(size, 2.0),
                if is_present { GREEN } else { INK },
            ),
            (&caption, inside.take_bottom(size, 2.0), MUTED),
        ] {
            let style = Text::new(size, ink);
            let shown = style.shortened(words, line.width * 1.2);
            style.paint_fitted(pass.canvas, &shown, line.width, line);
        }
        let position = BoardState {
            is_thumbnail: true,
            ..BoardState::of(solution.x)
        };
        board::paint(pass.canvas, inside.square(), plan, &position, language);
        let name = msg!(
            "solutions-entry",
            number = index + 1,
            x = plan.rules().written(&solution.x)
        );
        pass.offer_button(place, name, Action::Jump(JumpTarget::Step(solution.step)));
    }
}
