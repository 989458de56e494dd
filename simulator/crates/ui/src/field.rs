//! A place for text. It is only painted here: the editing is the browser's.

use std::rc::Rc;

use backtrail_words::Message;

use crate::control::{Field, Role, Trigger};
use crate::paint::{Shape, Text};
use crate::pass::Pass;
use crate::theme::{INK, WHITE};

/// No field has room to show more.
const MOST_SHOWN: usize = 2000;

/// Paints a field and offers it. `changed` gives what a new text asks for.
pub fn field<A>(
    pass: &mut Pass<A>,
    area: Shape,
    name: Message,
    field: Field,
    changed: impl Fn(String) -> A + 'static,
) {
    area.rounded(8.0).outline(pass.canvas, 2.0, INK, WHITE);
    let inside = area.at_most(area.width - 4.0 * pass.gap(), area.height - 6.0);
    let style = Text::new(pass.near_or_far(22.0, 32.0), INK);
    let shown: String = field.text.chars().take(MOST_SHOWN).collect();
    let shown = shown.replace(|letter: char| letter.is_control(), " ");
    let lines = (inside.height / style.height("", 0.0)).floor().max(1.0);
    style.paint_within(
        pass.canvas,
        &style.shortened(&shown, inside.width * lines),
        inside,
    );
    pass.offer(
        area,
        name,
        Role::Field(field),
        Trigger::Text(Rc::new(changed)),
    );
}
