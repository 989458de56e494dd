//! The first screen: three things to do, each with its picture.

use backtrail_machine::frame;
use embedded_graphics::prelude::*;

use crate::command::{Command, View};
use crate::language::{Language, Phrase, phrases};
use crate::live::Key;
use crate::paint::{Canvas, Fill, Shape, Text, rgb};
use crate::ui::figures::{outlined, queen};
use crate::ui::theme::{BLUE, GROUND, INK, MUTED, PALE_BLUE, PALE_RED, RED, RULE, WHITE};
use crate::ui::{Button, Form, Host, Role, Trigger, Ui, row};

phrases! {
    MOTTO: "Try. Get stuck. Go back. Try again.", "Încearcă. Te blochezi. Te întorci. Încearcă iar.";
    LESSON: "Lesson", "Lecția";
    LESSON_IS: "See how a computer solves a puzzle, one step at a time.", "Vezi cum rezolvă calculatorul o problemă, pas cu pas.";
    SUDOKU: "Sudoku", "Sudoku";
    SUDOKU_IS: "Play a game. Hints help when you are stuck.", "Joacă un joc. Indiciile te ajută când te blochezi.";
    SUDOKU_WAITS: "Go on with your game.", "Continuă-ți jocul.";
    HANDHELD: "Handheld", "Consola";
    HANDHELD_IS: "Play with the buttons of the pocket console.", "Joacă-te cu butoanele consolei de buzunar.";
    DOWNLOAD: "Download game", "Descarcă jocul";
    LOAD: "Load game", "Încarcă un joc";
    OTHER_LANGUAGE: "Română", "English";
    CHOOSE: "Backtrail. Choose the lesson, Sudoku or the handheld.", "Backtrail. Alege lecția, Sudoku sau consola.";
}

const LESSON_COMMAND: Command = Command::Show(View::Lesson);
const SUDOKU_COMMAND: Command = Command::Show(View::Sudoku);
const HANDHELD_COMMAND: Command = Command::Show(View::Handheld);

type Choice = (Phrase, Phrase, fn(&mut Canvas, Shape), Command);

pub fn command_of(key: Key) -> Option<Command> {
    match key {
        Key::Char('1') | Key::Enter => Some(LESSON_COMMAND),
        Key::Char('2') => Some(SUDOKU_COMMAND),
        Key::Char('3') => Some(HANDHELD_COMMAND),
        _ => None,
    }
}

pub fn status(language: Language, trouble: Option<&str>) -> String {
    [trouble.unwrap_or_default(), language.say(CHOOSE)]
        .join(" ")
        .trim()
        .into()
}

/// `trouble` is what went wrong on the way here.
pub fn paint(ui: &mut Ui<Command>, has_game: bool, trouble: Option<&str>) {
    let Ok(()) = ui.canvas.clear(GROUND);
    let gap = 2.0 * ui.gap();
    let (width, height) = match ui.form {
        Form::Upright => (460.0, 700.0),
        Form::Sideways => (800.0, 420.0),
        Form::Wide => (1160.0, 660.0),
    };
    let mut area = ui.area.grown(-gap).at_most(width, height);
    let mut footer = area.take_bottom(ui.button_height(), gap);
    let mut header = area.take_top(
        area.height * if trouble.is_some() { 0.3 } else { 0.22 },
        gap,
    );
    if let Some(trouble) = trouble {
        let note = header
            .take_bottom(header.height * 0.62, gap / 2.0)
            .rounded(10.0);
        outlined(ui.canvas, note, 2.0, RED, PALE_RED);
        let style = Text::new(ui.near_or_far(19.0, 28.0), INK);
        style.paint_centred(ui.canvas, trouble, note.grown(-ui.gap()));
    } else {
        let (motto, place) = (ui.say(MOTTO), header.take_bottom(header.height * 0.36, 0.0));
        let style = Text::new(ui.near_or_far(21.0, 34.0), MUTED).fitted(motto, place.width);
        style.paint(ui.canvas, motto, place.x, place.y - 4.0);
    }
    Text::new(ui.near_or_far(60.0, 92.0), INK).paint_centred(ui.canvas, "Backtrail", header);

    let sudoku_is = if has_game { SUDOKU_WAITS } else { SUDOKU_IS };
    let choices: [Choice; 3] = [
        (LESSON, LESSON_IS, queens_picture, LESSON_COMMAND),
        (SUDOKU, sudoku_is, sudoku_picture, SUDOKU_COMMAND),
        (HANDHELD, HANDHELD_IS, handheld_picture, HANDHELD_COMMAND),
    ];
    let places: Vec<_> = match ui.form {
        Form::Upright => area.rows(choices.len(), gap).collect(),
        Form::Sideways | Form::Wide => area.columns(choices.len(), gap).collect(),
    };
    for (choice, place) in choices.into_iter().zip(places) {
        card(ui, place.rounded(14.0), choice);
    }

    let other = Language::ALL
        .into_iter()
        .find(|&other| other != ui.context.language);
    let mut buttons = Vec::new();
    if ui.context.host == Host::Page {
        buttons.push(Button::new(ui.say(DOWNLOAD), Command::DownloadGame));
        buttons.push(Button::new(ui.say(LOAD), Command::LoadGame));
    }
    buttons.extend(other.map(|other| Button::new(ui.say(OTHER_LANGUAGE), Command::Speak(other))));
    footer = footer.at_most(
        ui.near_or_far(160.0, 220.0) * buttons.len() as f32,
        f32::MAX,
    );
    row(ui, footer, buttons);
}

fn card(ui: &mut Ui<Command>, area: Shape, (name, about, picture, command): Choice) {
    let (name, about, margin) = (ui.say(name), ui.say(about), 2.0 * ui.gap());
    let face = if ui.is_touched(area) {
        PALE_BLUE
    } else {
        WHITE
    };
    outlined(ui.canvas, area, 1.5, RULE, face);
    let mut words = area.grown(-margin).rounded(0.0);
    let (frame, write): (_, fn(Text, &mut Canvas, &str, Shape)) = match ui.form {
        Form::Upright => (
            words.take_left(words.height.min(110.0), margin),
            Text::paint_within,
        ),
        _ => (
            words.take_top(words.height * 0.52, ui.gap()),
            Text::paint_centred,
        ),
    };
    picture(ui.canvas, frame.square());
    let mut words = words.at_most(f32::MAX, ui.near_or_far(100.0, 160.0));
    let heading = words.take_top(words.height * 0.38, 0.0);
    write(
        Text::new(ui.near_or_far(30.0, 48.0), BLUE),
        ui.canvas,
        name,
        heading,
    );
    write(
        Text::new(ui.near_or_far(18.0, 27.0), INK),
        ui.canvas,
        about,
        words,
    );
    ui.offer(
        area,
        format!("{name}. {about}"),
        Role::Button,
        Trigger::Tap(command),
    );
}

fn squares(area: Shape, count: usize, gap: f32) -> impl Iterator<Item = Shape> {
    area.rows(count, gap)
        .flat_map(move |row| row.columns(count, gap))
}

fn queens_picture(canvas: &mut Canvas, area: Shape) {
    area.paint(canvas, Fill::solid(rgb(0xFFFBF0)));
    for (index, square) in squares(area, 4, 0.0).enumerate() {
        if (index / 4 + index) % 2 == 1 {
            square.paint(canvas, Fill::solid(rgb(0xEBD9B4)));
        }
        // Not a solution, which would spoil the lesson.
        if [0, 6].contains(&index) {
            queen(canvas, (square.x, square.y), square.width, INK);
        }
    }
}

fn sudoku_picture(canvas: &mut Canvas, area: Shape) {
    area.paint(canvas, Fill::solid(INK));
    let rule = area.width / 60.0;
    for (square, digit) in squares(area.grown(-1.5 * rule), 3, rule / 2.0).zip("5 3 ?91 8".chars())
    {
        let (face, ink) = if digit == '?' {
            (PALE_BLUE, BLUE)
        } else {
            (WHITE, INK)
        };
        square.paint(canvas, Fill::solid(face));
        Text::new(square.height * 0.8, ink).paint(canvas, &digit.to_string(), square.x, square.y);
    }
}

fn handheld_picture(canvas: &mut Canvas, area: Shape) {
    let unit = area.width / 100.0;
    let part = |x: f32, y: f32, width: f32, height: f32, radius: f32| {
        Shape::new(
            area.x + x * unit,
            area.y + y * unit,
            width * unit,
            height * unit,
            radius * unit,
        )
    };
    let slate = Fill::solid(rgb(0x39424E));
    outlined(
        canvas,
        part(0.0, 0.0, 84.0, 100.0, 12.0),
        1.5 * unit,
        rgb(0xB3AA95),
        rgb(0xF3EEE2),
    );
    outlined(
        canvas,
        part(0.0, -20.0, 68.0, 42.0, 4.0),
        4.0 * unit,
        rgb(0x2A313B),
        frame::PAPER,
    );
    part(-18.0, 25.0, 28.0, 9.0, 2.0).paint(canvas, slate);
    part(-18.0, 25.0, 9.0, 28.0, 2.0).paint(canvas, slate);
    part(12.0, 32.0, 12.0, 12.0, 6.0).paint(canvas, slate);
    part(25.0, 19.0, 15.0, 15.0, 7.5).paint(canvas, Fill::solid(rgb(0x1C8483)));
}
