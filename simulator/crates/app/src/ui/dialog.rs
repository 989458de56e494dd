//! What is laid over a view.

use super::button::{Button, row};
use super::control::{Role, Trigger};
use super::sheet::Ui;
use super::theme::{INK, WHITE};
use crate::language::phrases;
use crate::paint::{Fill, Text};

phrases! {
    DISMISS: "Close: {}", "Închide: {}";
}

/// A question. Its answers are the only controls left.
pub fn dialog<A>(ui: &mut Ui<A>, question: &str, answers: impl IntoIterator<Item = Button<A>>) {
    ui.reset_units();
    ui.withdraw_all();
    ui.canvas.tint(INK, 0.6);
    let (style, margin) = (Text::new(ui.near_or_far(22.0, 32.0), INK), 3.0 * ui.gap());
    let room = ui
        .area
        .grown(-margin)
        .at_most(ui.near_or_far(420.0, 720.0), f32::MAX);
    let height = style.height(question, room.width - 2.0 * margin) + ui.button_height();
    let card = room
        .at_most(f32::MAX, height + 3.0 * margin + 1.0)
        .rounded(14.0);
    card.paint(ui.canvas, Fill::solid(WHITE));
    let mut inside = card.grown(-margin);
    let buttons = inside.take_bottom(ui.button_height(), margin);
    style.paint_within(ui.canvas, question, inside);
    row(ui, buttons, answers);
}

/// News, under the bar. A tap on it asks for `dismiss`.
pub fn toast<A>(ui: &mut Ui<A>, news: &str, dismiss: A) {
    ui.reset_units();
    let (style, gap) = (Text::new(ui.near_or_far(19.0, 26.0), WHITE), ui.gap());
    let mut room = ui.area.grown(-gap);
    room.take_top(ui.button_height(), gap);
    let frame = 4.0 * gap + 28.0;
    let room = room.at_most((style.width(news) + frame + 2.0).min(900.0), f32::MAX);
    let height = style.height(news, room.width - frame) + 2.0 * gap + 1.0;
    let card = { room }
        .take_top(height.max(ui.button_height()), 0.0)
        .rounded(10.0);
    card.grown(1.5).paint(ui.canvas, Fill::solid(WHITE));
    card.paint(ui.canvas, Fill::solid(INK));
    let mut inside = card.at_most(card.width - 4.0 * gap, f32::MAX);
    let close = inside.take_right(20.0, 8.0);
    style.paint(ui.canvas, "×", close.x, close.y);
    style.paint_within(ui.canvas, news, inside);
    let name = ui.context.language.fill(DISMISS, &[&news]);
    ui.offer(card, name, Role::Button, Trigger::Tap(dismiss));
}
