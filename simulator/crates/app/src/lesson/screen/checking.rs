//! Checks an answer that is typed, tapped or pasted.

use backtrail_core::search::Event;

use super::more::CLOSE;
use crate::language::{Language, phrases};
use crate::lesson::action::Action;
use crate::lesson::homework::{Verdict, check};
use crate::lesson::look::Look;
use crate::lesson::panels::{board, status};
use crate::lesson::search::Plan;
use crate::lesson::subject::Position;
use crate::lesson::vector::{Vector, joined};
use crate::paint::{Fill, Text};
use crate::ui::figures::outlined;
use crate::ui::theme::{INK, MUTED, WHITE};
use crate::ui::{Button, Form, Ui, row};

const KEYS_IN_A_ROW: usize = 6;

phrases! {
    ASK: "Tap or type the {} numbers of your answer.", "Atinge sau scrie răspunsul. Câte numere: {}.";
    ERASE: "Erase", "Șterge";
}

pub fn verdict(plan: &Plan, answer: &str, language: Language) -> (Look, String) {
    let verdicts = check(plan, answer, language);
    match verdicts
        .iter()
        .find(|verdict| !matches!(verdict, Verdict::Solution(_)))
        .or(verdicts.first())
    {
        Some(Verdict::Solution(words)) => (Look::of(Event::Solution), words.clone()),
        Some(Verdict::Wrong(words)) => (Look::of(Event::Conflict), words.clone()),
        Some(Verdict::Incomplete(words)) if !answer.trim().is_empty() => (Look::OWN, words.clone()),
        _ => (Look::OWN, language.fill(ASK, &[&plan.subject.levels()])),
    }
}

pub fn paint(ui: &mut Ui<Action>, plan: &Plan, answer: &str) {
    let (subject, language, gap) = (&*plan.subject, ui.context.language, ui.gap());
    let mut area = ui
        .area
        .grown(-2.0 * gap)
        .at_most(1000.0, ui.near_or_far(620.0, 680.0));
    let last = area.take_bottom(ui.button_height(), gap);
    let choices: Vec<u8> = (1..=subject.choices()).collect();
    let rows = choices.chunks(if ui.form == Form::Upright {
        KEYS_IN_A_ROW
    } else {
        choices.len()
    });
    let pad = area.take_bottom(rows.len() as f32 * (ui.button_height() + gap) - gap, gap);
    for (place, choices) in pad.rows(rows.len(), gap).zip(rows) {
        row(
            ui,
            place,
            choices.iter().map(|choice| {
                Button::new(
                    choice.to_string(),
                    Action::Type(Some(format!(" {choice} "))),
                )
            }),
        );
    }
    let erase = Button::new(ui.say(ERASE), Action::Type(None))
        .key("Backspace")
        .enabled(!answer.trim().is_empty());
    row(
        ui,
        last,
        [
            erase,
            Button::new(ui.say(CLOSE), Action::Close)
                .key("Esc")
                .primary(),
        ],
    );

    let (look, words) = verdict(plan, answer, language);
    status::paint(
        ui,
        area.take_bottom((area.height * 0.24).max(56.0), gap),
        look,
        &words,
    );
    let field = area.take_bottom(ui.button_height() + gap, gap).rounded(8.0);
    outlined(ui.canvas, field, 2.0, INK, WHITE);
    let style = Text::new(ui.near_or_far(24.0, 38.0), INK);
    let typed = style.shortened(
        &format!("x = {}", joined(answer.split_whitespace(), " ")),
        field.width - 4.0 * gap,
    );
    style.paint_from(ui.canvas, &typed, field.left() + 2.0 * gap, field.y);
    let picture = area
        .take_left(area.height.min(area.width * 0.5), gap)
        .square();
    picture.rounded(10.0).paint(ui.canvas, Fill::solid(WHITE));
    board::paint(
        ui.canvas,
        picture,
        subject,
        &Position::of(Vector::empty(subject.levels()), language),
    );
    let task = format!("{} {}", subject.task(language), subject.meaning(language));
    Text::new(ui.near_or_far(19.0, 32.0), MUTED).paint_within(ui.canvas, &task, area);
}
