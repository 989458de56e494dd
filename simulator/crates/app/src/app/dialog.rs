//! What the app itself lays over any view.

use backtrail_machine::Image;
use backtrail_ui::{Field, Modal, field, row};
use backtrail_words::{Message, msg};

use crate::command::{Button, Pass};
use crate::effect::Effect;
use crate::game::NewGame;

pub enum Dialog {
    /// May this game take the place of the one in progress? It came from that address, if any.
    ReplaceGame(NewGame, Option<String>),
    ReplaceSave(Box<Image>),
    /// The clipboard was refused, so the person copies or pastes in a field.
    Copy(String),
    Paste(String),
}

impl Dialog {
    pub fn text(&self) -> Message {
        match self {
            Self::ReplaceGame(..) => msg!("ask-replace-game"),
            Self::ReplaceSave(_) => msg!("ask-replace-save"),
            Self::Copy(_) => msg!("ask-copy"),
            Self::Paste(_) => msg!("ask-paste"),
        }
    }

    pub fn render(&self, pass: &mut Pass) {
        let no = |label| Button::new(label, Effect::Answer(false)).key("Esc").safe();
        let yes = |label| Button::new(label, Effect::Answer(true)).primary();
        let (buttons, text) = match self {
            Self::ReplaceGame(..) | Self::ReplaceSave(_) => {
                (vec![no(msg!("ask-keep")), yes(msg!("ask-replace"))], None)
            }
            Self::Copy(text) => (vec![no(msg!("close")).primary()], Some(text)),
            Self::Paste(text) => (
                vec![no(msg!("sudoku-cancel")), yes(msg!("sudoku-play"))],
                Some(text),
            ),
        };
        let mut places = Modal::Question.paint(
            pass,
            &pass.say(self.text()),
            1 + usize::from(text.is_some()),
        );
        if let Some(text) = text.cloned() {
            let is_read_only = matches!(self, Self::Copy(_));
            let content = Field {
                text,
                is_multiline: !is_read_only,
                is_read_only,
                takes_focus: true,
                ..Field::default()
            };
            let changed = |text| Effect::DialogText(text).into();
            field(pass, places.remove(0), self.text(), content, changed);
        }
        row(pass, places[0], buttons);
    }
}
