//! The step in a full sentence.

use crate::lesson::look::Look;
use crate::paint::{Fill, Shape, Text};
use crate::ui::theme::{INK, WHITE};
use crate::ui::{Form, Ui};

pub fn paint<A>(ui: &mut Ui<A>, area: Shape, look: Look, sentence: &str) {
    let (mut area, name) = (area.rounded(10.0), ui.say(look.name));
    area.paint(ui.canvas, Fill::solid(look.tint));
    let mut label = area.take_left(ui.near_or_far(66.0, 214.0), 0.0);
    label.paint(ui.canvas, Fill::solid(look.color));
    if ui.form == Form::Wide {
        let words = format!("{} {name}", look.sign);
        Text::new(38.0, WHITE)
            .fitted(&words, label.width - 20.0)
            .paint(ui.canvas, &words, label.x, label.y);
    } else {
        label = label.at_most(label.width - 6.0, 52.0);
        let sign = label.take_top(32.0, 0.0);
        Text::new(30.0, WHITE).paint(ui.canvas, look.sign, sign.x, sign.y);
        Text::new(15.0, WHITE)
            .fitted(name, label.width)
            .paint(ui.canvas, name, label.x, label.y);
    }
    let inside = area.at_most(area.width - ui.near_or_far(16.0, 32.0), area.height - 6.0);
    Text::new(ui.near_or_far(19.0, 34.0), INK).paint_within(ui.canvas, sentence, inside);
}
