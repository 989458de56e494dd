//! The bar, the pad and the row of tools.

use backtrail_core::sudoku::{Cell, Digit, Grid};

use crate::command::{Command, View};
use crate::language::phrases;
use crate::paint::{Shape, Text};
use crate::sudoku::action::{Action, Sheet};
use crate::sudoku::state::{Stage, Sudoku};
use crate::sudoku::words::{self, digits};
use crate::ui::figures::outlined;
use crate::ui::theme::{BLUE, GROUND, INK, MUTED, PALE_BLUE, RULE, WHITE};
use crate::ui::{Button, Role, Trigger, Ui, row};

phrases! {
    HOME: "Home", "Acasă";
    MENU: "Menu", "Meniu";
    PAUSE: "Pause", "Pauză";
    RESUME: "Resume", "Continuă";
    CANCEL: "Cancel", "Renunță";
    CLUES: "Your puzzle. Clues: {}", "Jocul tău. Cifre date: {}";
    DIGIT: "Digit {}, {} left", "Cifra {}, rămase: {}";
    LEFT: "{} left", "încă {}";
    ALL_IN: "done", "gata";
    ERASE: "Erase", "Șterge";
    BLANK: "Blank", "Goală";
    UNDO: "Undo", "Anulează";
    REDO: "Redo", "Refă";
    NOTES: "Notes", "Notițe";
    HINT: "Hint", "Indiciu";
    CLOSE: "Close", "Închide";
    BACK: "Back", "Înapoi";
    SKIP: "Skip", "Sari";
    PASTE: "Paste", "Lipește";
    CLEAR: "Clear", "Golește";
    PLAY: "Play", "Joacă";
    NEW_GAME: "New game", "Joc nou";
    BEST_TIMES: "Best times", "Recorduri";
}

pub fn bar(ui: &mut Ui<Action>, mut area: Shape, view: &Sudoku) {
    let (language, gap, stage) = (ui.context.language, ui.gap(), view.stage());
    let width = ui.near_or_far(62.0, 104.0);
    let title = if let Stage::Typing = stage {
        let cancel = Button::new(ui.say(CANCEL), Action::Close).key("Esc");
        let place = area.take_left(cancel.width(ui), gap);
        cancel.paint(ui, place);
        language.fill(CLUES, &[&view.draft.filled()])
    } else {
        Button::new(ui.say(HOME), Command::Show(View::Start)).paint(ui, area.take_left(width, gap));
        let menu = area.take_right(width, gap);
        Button::new(ui.say(PAUSE), Action::TogglePause)
            .key("P")
            .enabled(matches!(stage, Stage::Playing(_) | Stage::Hint(_)))
            .paint(ui, area.take_right(width, gap));
        Button::new(ui.say(MENU), Action::Open(Sheet::Menu))
            .key("Esc")
            .paint(ui, menu);
        view.game.as_ref().map_or_else(String::new, |game| {
            format!(
                "{}\n{}",
                words::level(language, game.level),
                words::time(game.seconds)
            )
        })
    };
    Text::new(ui.near_or_far(20.0, 26.0), INK).paint_centred(ui.canvas, &title, area);
}

/// The main button comes first in the order of the Tab key, so that the focus stays on it from
/// Hint to the hint's last page.
pub fn tools(ui: &mut Ui<Action>, mut area: Shape, view: &Sudoku) {
    let language = ui.context.language;
    let button = |phrase, action, key| Button::new(language.say(phrase), action).key(key);
    let (main, others) = match view.stage() {
        Stage::Playing(game) => (
            button(HINT, Action::Hint, "H"),
            vec![
                button(UNDO, Action::Undo, "U").enabled(game.can_undo),
                button(REDO, Action::Redo, "R").enabled(game.can_redo),
                button(NOTES, Action::ToggleNotes, "N").toggle(view.takes_notes),
            ],
        ),
        Stage::Hint(hint) => (
            Button::new(hint.onward(language), Action::Hint)
                .key("H")
                .primary(),
            [
                button(CLOSE, Action::Close, "Esc"),
                button(BACK, Action::HintBack, "←").enabled(!hint.is_at_start()),
                button(SKIP, Action::HintSkip, "S").enabled(!hint.is_at_end()),
            ]
            .into_iter()
            .take(2 + usize::from(hint.has_chain()))
            .collect(),
        ),
        Stage::Typing => (
            button(PLAY, Action::PlayDraft, "Enter").primary(),
            vec![
                button(PASTE, Action::Paste, "Ctrl+V"),
                button(CLEAR, Action::ClearDraft, ""),
            ],
        ),
        Stage::Paused => (
            button(RESUME, Action::TogglePause, "P").primary(),
            Vec::new(),
        ),
        Stage::Solved(_) | Stage::NoGame => (
            button(NEW_GAME, Action::Open(Sheet::NewGame), "Enter").primary(),
            vec![button(BEST_TIMES, Action::Open(Sheet::BestTimes), "")],
        ),
    };
    let width = (area.width + ui.gap()) / (others.len() + 1) as f32 - ui.gap();
    let place = area.take_right(width, ui.gap());
    main.paint(ui, place);
    row(ui, area, others);
}

pub fn pad(ui: &mut Ui<Action>, area: Shape, grid: &Grid, view: &Sudoku) {
    let (gap, is_typing) = (ui.gap(), matches!(view.stage(), Stage::Typing));
    let mut places = area.rows(2, gap).flat_map(|row| row.columns(5, gap));
    for (digit, place) in digits().zip(&mut places) {
        let left = 9_usize.saturating_sub(
            Cell::all()
                .filter(|&cell| grid[cell] == Some(digit))
                .count(),
        );
        key(ui, place, digit, left, view.takes_notes && !is_typing);
    }
    let label = ui.say(if is_typing { BLANK } else { ERASE });
    if let Some(place) = places.next() {
        Button::new(label, Action::Enter(None))
            .key("0")
            .paint(ui, place);
    }
}

/// A key that writes notes has a small digit, as they do.
fn key(ui: &mut Ui<Action>, area: Shape, digit: Digit, left: usize, is_note: bool) {
    let (language, shape) = (ui.context.language, area.rounded(ui.near_or_far(8.0, 10.0)));
    let (face, ink, faint) = match left {
        _ if ui.is_touched(shape) => (INK, WHITE, WHITE),
        0 => (GROUND, MUTED, MUTED),
        _ if is_note => (PALE_BLUE, BLUE, MUTED),
        _ => (WHITE, BLUE, MUTED),
    };
    outlined(ui.canvas, shape, 1.0, RULE, face);
    let mut inside = shape.grown(-3.0);
    let under = inside.take_bottom((inside.height * 0.32).min(26.0), 0.0);
    let count = match left {
        0 => language.say(ALL_IN).into(),
        _ => language.fill(LEFT, &[&left]),
    };
    Text::new(under.height * 0.9, faint).paint(ui.canvas, &count, under.x, under.y - 1.0);
    let size = inside.height * if is_note { 0.66 } else { 1.1 };
    Text::new(size, ink).paint(ui.canvas, &digit.get().to_string(), inside.x, inside.y);
    let name = language.fill(DIGIT, &[&digit.get(), &left]);
    ui.offer(
        shape,
        name,
        Role::Button,
        Trigger::Tap(Action::Enter(Some(digit))),
    );
}
