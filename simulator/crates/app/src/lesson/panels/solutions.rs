//! Small pictures of the latest solutions. A tap on one goes to its step.

use super::board;
use crate::language::phrases;
use crate::lesson::action::Action;
use crate::lesson::narration::spelt;
use crate::lesson::search::{Aim, Player};
use crate::lesson::subject::Position;
use crate::paint::{Fill, Shape, Text};
use crate::ui::theme::{GREEN, INK, MUTED, PALE_GREEN};
use crate::ui::{Role, Trigger, Ui};

const COLUMNS: usize = 3;

phrases! {
    NONE_YET: "None so far", "Niciuna până acum";
    SOLUTION: "Solution {}: {}", "Soluția {}: {}";
}

pub fn paint(ui: &mut Ui<Action>, area: Shape, player: &Player) {
    let (language, subject, step) = (
        ui.context.language,
        &*player.plan().subject,
        player.run().step(),
    );
    let solutions = player.timeline().solutions();
    let found = solutions.partition_point(|solution| solution.step <= step);
    let size = ui.near_or_far(15.0, 21.0);
    if found == 0 {
        Text::new(1.3 * size, MUTED).paint(ui.canvas, language.say(NONE_YET), area.x, area.y);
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
            place.rounded(8.0).paint(ui.canvas, Fill::solid(PALE_GREEN));
        }
        let mut earlier = solutions[..index].iter().map(|solution| &solution.x);
        let caption = subject
            .caption(&solution.x, &mut earlier, language)
            .unwrap_or_default();
        let heading = format!(
            "#{}  {}",
            index + 1,
            spelt(&solution.x).replace('\u{A0}', "")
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
            style
                .fitted(&shown, line.width)
                .paint(ui.canvas, &shown, line.x, line.y);
        }
        let position = Position {
            is_stamp: true,
            ..Position::of(solution.x, language)
        };
        board::paint(ui.canvas, inside.square(), subject, &position);
        let name = language.fill(SOLUTION, &[&(index + 1), &solution.x]);
        ui.offer(
            place,
            name,
            Role::Button,
            Trigger::Tap(Action::Jump(Aim::Step(solution.step))),
        );
    }
}
