//! The way back and the link, in the same corners of every view.

use super::button::Button;
use super::sheet::{Host, Ui};
use crate::command::{Command, View};
use crate::language::phrases;
use crate::paint::Shape;

phrases! {
    HOME: "Home", "Acasă";
    GAME: "← Game", "← Joc";
    BACK_TO_GAME: "Back to the game", "Înapoi la joc";
    COPY_LINK: "Copy link", "Copiază linkul";
}

/// Puts its buttons at the ends of `area`, and returns what is left between them.
pub fn bar<A: From<Command>>(ui: &mut Ui<A>, mut area: Shape) -> Shape {
    let home = if ui.context.is_from_game {
        Button::new(ui.say(GAME), Command::Show(View::Sudoku)).named(ui.say(BACK_TO_GAME))
    } else {
        Button::new(ui.say(HOME), Command::Show(View::Start))
    };
    let place = area.take_left(home.width(ui), ui.gap());
    home.paint(ui, place);
    if ui.context.host == Host::Page {
        let link = Button::new(ui.say(COPY_LINK), Command::CopyLink);
        let place = area.take_right(link.width(ui).min(ui.near_or_far(90.0, 180.0)), ui.gap());
        link.paint(ui, place);
    }
    area
}
