//! The buttons that several views have: the way back, the link and the languages.

use backtrail_ui::{Host, Shape};
use backtrail_words::{Language, msg};

use crate::command::{Button, Pass};
use crate::effect::{Effect, Request, ViewId};

/// Puts its buttons at the ends of `area`, and returns what is left between them.
pub fn bar(pass: &mut Pass, mut area: Shape, is_from_game: bool) -> Shape {
    let home = if is_from_game {
        Button::new(msg!("back-to-game-short"), Effect::Show(ViewId::Sudoku))
            .named(msg!("back-to-game"))
    } else {
        Button::new(msg!("home"), Effect::Show(ViewId::Start))
    };
    let place = area.take_left(home.width(pass), pass.gap());
    home.paint(pass, place);
    if pass.context.host == Host::Page {
        let link = Button::new(msg!("copy-link"), Effect::Ask(Request::CopyLink));
        let place = area.take_right(
            link.width(pass).min(pass.near_or_far(90.0, 180.0)),
            pass.gap(),
        );
        link.paint(pass, place);
    }
    area
}

/// A button for each, in its own words.
pub fn other_languages(present: Language) -> impl Iterator<Item = Button> {
    let others = Language::ALL.iter().filter(move |&&other| other != present);
    others.map(|&other| Button::new(other.say(msg!("language-name")), Effect::Speak(other)))
}
