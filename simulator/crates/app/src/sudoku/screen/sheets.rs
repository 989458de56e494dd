//! The menu, and the cards that it leads to.

use backtrail_ui::{Modal, row};
use backtrail_words::{Message, msg};

use crate::command::{Button, Pass};
use crate::effect::{Effect, Request, ViewId};
use crate::sudoku::action::{Action, Sheet};
use crate::sudoku::state::Sudoku;
use crate::sudoku::words::{self, MADE_LEVELS};

/// What stands above a sheet's buttons, with these between its lines and its paragraphs.
pub fn text(sheet: Sheet, view: &Sudoku, line: &'static str, paragraph: &'static str) -> Message {
    match sheet {
        Sheet::Menu => "".into(),
        Sheet::NewGame => msg!("sudoku-choose"),
        Sheet::Copy => msg!("sudoku-copy-what"),
        Sheet::Restart => msg!("sudoku-restart-asks"),
        Sheet::Forfeit(_) => msg!("sudoku-forfeit-asks"),
        Sheet::BestTimes => {
            let times = view.game.as_ref().map_or([None; 3], |game| game.best_times);
            let lines = MADE_LEVELS.into_iter().zip(times).map(|(level, time)| {
                let time = time.map_or(msg!("sudoku-no-time"), |time| words::time(time).into());
                Message::join([words::level(level), time], ": ")
            });
            Message::join(
                [Message::join(lines, line), msg!("sudoku-unranked")],
                paragraph,
            )
        }
    }
}

pub fn paint(pass: &mut Pass, sheet: Sheet, view: &Sudoku) {
    let text = pass.say(text(sheet, view, "\n", "\n\n"));
    let rows = buttons(sheet, view);
    let places = Modal::Sheet(Action::Close.into()).paint(pass, &text, rows.len());
    for (place, buttons) in places.into_iter().zip(rows) {
        row(pass, place, buttons);
    }
}

fn buttons(sheet: Sheet, view: &Sudoku) -> Vec<Vec<Button>> {
    let of_game = |label, action: Action| Button::new(label, action).enabled(view.game.is_some());
    let close = |label| Button::new(label, Action::Close).key("Esc").safe();
    match sheet {
        Sheet::Menu => vec![
            vec![
                Button::new(msg!("sudoku-new-game"), Action::Open(Sheet::NewGame)),
                of_game(msg!("sudoku-restart"), Action::Open(Sheet::Restart)),
            ],
            vec![
                Button::new(msg!("sudoku-show-candidates"), Action::ToggleCandidates)
                    .key("C")
                    .toggle(view.shows_candidates),
                of_game(msg!("sudoku-watch"), Action::Watch),
            ],
            vec![
                of_game(msg!("sudoku-copy"), Action::Open(Sheet::Copy)),
                Button::new(msg!("sudoku-best-times"), Action::Open(Sheet::BestTimes)),
            ],
            vec![
                Button::new(msg!("handheld"), Effect::Show(ViewId::Handheld)),
                Button::new(msg!("full-screen"), Effect::ToggleFullScreen).key("F11"),
            ],
            vec![close(msg!("close")).primary()],
        ],
        Sheet::NewGame => vec![
            MADE_LEVELS
                .map(|level| Button::new(words::level(level), Action::Make(level)).primary())
                .into(),
            vec![
                Button::new(msg!("sudoku-paste-one"), Effect::Ask(Request::Paste)).key("Ctrl+V"),
                Button::new(msg!("sudoku-type-one"), Action::TypeIn),
            ],
            vec![close(msg!("sudoku-cancel"))],
        ],
        Sheet::Copy => vec![
            vec![
                Button::new(msg!("sudoku-puzzle"), Action::CopyPuzzle),
                Button::new(msg!("sudoku-position"), Action::CopyPosition),
                Button::new(msg!("sudoku-link"), Effect::Ask(Request::CopyLink)),
            ],
            vec![close(msg!("sudoku-cancel"))],
        ],
        Sheet::Restart => vec![vec![
            close(msg!("sudoku-cancel")),
            Button::new(msg!("sudoku-restart"), Action::Restart).primary(),
        ]],
        Sheet::Forfeit(help) => vec![vec![
            close(msg!("sudoku-cancel")),
            Button::new(msg!("sudoku-forfeit"), Action::Forfeit(help))
                .key("Enter")
                .primary(),
        ]],
        Sheet::BestTimes => vec![vec![close(msg!("close")).primary()]],
    }
}
