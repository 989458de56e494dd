//! A line that tells of something, and passes.

use backtrail_words::{Message, msg};

use crate::control::{Role, Trigger};
use crate::paint::{Fill, Text};
use crate::pass::Pass;
use crate::theme::{INK, WHITE};

/// Shows a notice under the bar. A tap on it asks for `dismiss`.
pub fn toast<A>(pass: &mut Pass<A>, notice: &Message, dismiss: A) {
    let words = &pass.say(notice);
    pass.reset_units();
    let (style, gap) = (Text::new(pass.near_or_far(19.0, 26.0), WHITE), pass.gap());
    let mut room = pass.area.grown(-gap);
    room.take_top(pass.button_height(), gap);
    let frame = 4.0 * gap + 28.0;
    let room = room.at_most((style.width(words) + frame + 2.0).min(900.0), f32::MAX);
    let height = style.height(words, room.width - frame) + 2.0 * gap + 1.0;
    let card = { room }
        .take_top(height.max(pass.button_height()), 0.0)
        .rounded(10.0);
    card.grown(1.5).paint(pass.canvas, Fill::solid(WHITE));
    card.paint(pass.canvas, Fill::solid(INK));
    let mut inside = card.at_most(card.width - 4.0 * gap, f32::MAX);
    let close = inside.take_right(20.0, 8.0);
    style.paint(pass.canvas, "×", close);
    style.paint_within(pass.canvas, words, inside);
    let name = msg!("notice-dismiss", notice);
    pass.offer(card, name, Role::Button, Trigger::Tap(dismiss));
}
