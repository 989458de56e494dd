//! The menu, and the cards that it leads to.

use super::controls::{BEST_TIMES, CANCEL, CLOSE, NEW_GAME};
use crate::command::{Command, View};
use crate::language::{Language, phrases};
use crate::paint::{Fill, Text};
use crate::sudoku::action::{Action, Sheet};
use crate::sudoku::state::Sudoku;
use crate::sudoku::words::{self, MADE_LEVELS};
use crate::ui::theme::{GROUND, INK};
use crate::ui::{Button, Ui, row};

phrases! {
    CANDIDATES: "Show candidates", "Arată candidații";
    WATCH: "Watch it backtrack", "Urmărește căutarea";
    RESTART: "Restart", "De la capăt";
    COPY: "Copy", "Copiază";
    HANDHELD: "Handheld", "Consola";
    FULL_SCREEN: "Full screen", "Tot ecranul";
    CHOOSE: "Choose a level, or bring a puzzle of your own.", "Alege un nivel sau adu un joc al tău.";
    PASTE_ONE: "Paste a puzzle", "Lipește un joc";
    TYPE_ONE: "Type one in", "Scrie unul";
    COPY_WHAT: "Copy the puzzle, the position with your digits, or a link to the puzzle.",
        "Copiază jocul, poziția cu cifrele tale sau un link către joc.";
    PUZZLE: "Puzzle", "Jocul";
    POSITION: "Position", "Poziția";
    LINK: "Link", "Linkul";
    RESTART_ASKS: "Start this puzzle again? Your digits and notes would go.",
        "Iei jocul de la capăt? Cifrele și notițele tale se vor șterge.";
    NO_TIME: "none yet", "încă niciunul";
    UNRANKED: "Own puzzles, and games with a hint or Watch, do not count.",
        "Jocurile aduse de tine și cele cu indicii sau cu căutare urmărită nu contează.";
}

/// What stands above a sheet's buttons.
pub fn text(sheet: Sheet, view: &Sudoku, language: Language) -> String {
    match sheet {
        Sheet::Menu => String::new(),
        Sheet::NewGame => language.say(CHOOSE).into(),
        Sheet::Copy => language.say(COPY_WHAT).into(),
        Sheet::Restart => language.say(RESTART_ASKS).into(),
        Sheet::BestTimes => {
            let times = view.game.as_ref().map_or([None; 3], |game| game.best_times);
            let lines = MADE_LEVELS.into_iter().zip(times).map(|(level, time)| {
                let time = time.map_or(language.say(NO_TIME).into(), words::time);
                format!("{}: {time}\n", words::level(language, level))
            });
            format!("{}\n{}", String::from_iter(lines), language.say(UNRANKED))
        }
    }
}

pub fn paint(ui: &mut Ui<Action>, sheet: Sheet, view: &Sudoku) {
    ui.withdraw_all();
    ui.canvas.tint(INK, 0.6);
    let (gap, language) = (ui.gap(), ui.context.language);
    let (text, rows) = (text(sheet, view, language), buttons(sheet, view, language));
    let room = ui
        .area
        .grown(-gap)
        .at_most(ui.near_or_far(380.0, 620.0), f32::MAX);
    let style = Text::new(ui.near_or_far(21.0, 30.0), INK);
    let above = if text.is_empty() {
        0.0
    } else {
        style.height(&text, room.width - 4.0 * gap) + 3.0 * gap
    };
    let below = rows.len() as f32 * (ui.button_height() + gap) - gap;
    let card = room.at_most(f32::MAX, above + below + 4.0 * gap);
    ui.offer_shortcut(ui.area, Action::Close);
    ui.offer_shortcut(card, Action::Open(sheet));
    card.rounded(14.0).paint(ui.canvas, Fill::solid(GROUND));
    let mut inside = card.grown(-2.0 * gap);
    let places = inside.take_bottom(below, gap).rows(rows.len(), gap);
    style.paint_centred(ui.canvas, &text, inside);
    for (place, buttons) in places.zip(rows) {
        row(ui, place, buttons);
    }
}

fn buttons(sheet: Sheet, view: &Sudoku, language: Language) -> Vec<Vec<Button<Action>>> {
    let button = |phrase, action: Action| Button::new(language.say(phrase), action);
    let of_game = |phrase, action| button(phrase, action).enabled(view.game.is_some());
    let close = |phrase| button(phrase, Action::Close).key("Esc");
    match sheet {
        Sheet::Menu => vec![
            vec![
                button(NEW_GAME, Action::Open(Sheet::NewGame)),
                of_game(RESTART, Action::Open(Sheet::Restart)),
            ],
            vec![
                button(CANDIDATES, Action::ToggleCandidates)
                    .key("C")
                    .toggle(view.shows_candidates),
                of_game(WATCH, Action::Watch),
            ],
            vec![
                of_game(COPY, Action::Open(Sheet::Copy)),
                button(BEST_TIMES, Action::Open(Sheet::BestTimes)),
            ],
            vec![
                button(HANDHELD, Command::Show(View::Handheld).into()),
                button(FULL_SCREEN, Command::ToggleFullScreen.into()).key("F11"),
            ],
            vec![close(CLOSE).primary()],
        ],
        Sheet::NewGame => vec![
            MADE_LEVELS
                .map(|level| {
                    Button::new(words::level(language, level), Action::Make(level)).primary()
                })
                .into(),
            vec![
                button(PASTE_ONE, Action::Paste).key("Ctrl+V"),
                button(TYPE_ONE, Action::TypeIn),
            ],
            vec![close(CANCEL)],
        ],
        Sheet::Copy => vec![
            vec![
                button(PUZZLE, Action::CopyPuzzle),
                button(POSITION, Action::CopyPosition),
                button(LINK, Command::CopyLink.into()),
            ],
            vec![close(CANCEL)],
        ],
        Sheet::Restart => vec![vec![
            close(CANCEL),
            button(RESTART, Action::Restart).primary(),
        ]],
        Sheet::BestTimes => vec![vec![close(CLOSE).primary()]],
    }
}
