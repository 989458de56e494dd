//! What is wanted too seldom to stay on screen.

use backtrail_core::search::Event;

use super::controls::PREDICT;
use crate::command::Command;
use crate::language::phrases;
use crate::lesson::action::{Action, Sheet};
use crate::lesson::search::{Aim, Player};
use crate::paint::{Fill, Text};
use crate::ui::theme::{GROUND, INK};
use crate::ui::{Button, Host, Ui, row};

phrases! {
    SLOWER: "Slower", "Mai lent";
    FASTER: "Faster", "Mai rapid";
    DELAY: "{} ms a step", "{} ms pe pas";
    TURBO: "Turbo", "Turbo";
    TO_BACKTRACK: "To next backtrack", "Următoarea revenire";
    TO_SOLUTION: "To next solution", "Următoarea soluție";
    CHECK: "Check an answer", "Verifică un răspuns";
    PRINT: "Print worksheet", "Tipărește fișa";
    SAVE: "Save worksheet", "Salvează fișa";
    FULL_SCREEN: "Full screen", "Ecran complet";
    CLOSE: "Close", "Închide";
}

pub fn paint(ui: &mut Ui<Action>, player: &Player) {
    ui.withdraw_all();
    ui.canvas.tint(INK, 0.6);
    let (gap, language) = (ui.gap(), ui.context.language);
    let card = ui.area.grown(-gap).at_most(
        ui.near_or_far(380.0, 620.0),
        5.0 * ui.button_height() + 8.0 * gap,
    );
    card.rounded(14.0).paint(ui.canvas, Fill::solid(GROUND));
    let button = |phrase, action: Action, key| Button::new(language.say(phrase), action).key(key);
    let worksheet = if ui.context.host == Host::Page {
        PRINT
    } else {
        SAVE
    };
    let rows = [
        vec![
            button(TO_BACKTRACK, Action::Jump(Aim::Next(Event::Backtrack)), "1"),
            button(TO_SOLUTION, Action::Jump(Aim::Next(Event::Solution)), "2"),
        ],
        vec![
            button(PREDICT, Action::TogglePredict, "M"),
            button(FULL_SCREEN, Command::ToggleFullScreen.into(), "F11"),
        ],
        vec![
            button(CHECK, Action::Open(Sheet::Check), ""),
            button(worksheet, Command::PrintWorksheet.into(), ""),
        ],
        vec![button(CLOSE, Action::Close, "Esc").primary()],
    ];
    let mut inside = card.grown(-2.0 * gap);
    let mut pace = inside.take_top(ui.button_height(), gap);
    button(SLOWER, Action::Pace(1), "↓").paint(ui, pace.take_left(inside.width * 0.3, gap));
    button(FASTER, Action::Pace(-1), "↑").paint(ui, pace.take_right(inside.width * 0.3, gap));
    let delay = match player.delay_ms() {
        0 => language.say(TURBO).into(),
        delay => language.fill(DELAY, &[&delay]),
    };
    Text::new(ui.near_or_far(18.0, 26.0), INK).paint_centred(ui.canvas, &delay, pace);
    for (place, buttons) in inside.rows(rows.len(), gap).zip(rows) {
        row(ui, place, buttons);
    }
}
