//! The step in a full sentence, and in predict mode the verdict and the next question.

use backtrail_core::search::Event;
use backtrail_core::sudoku::UnitKind;

use crate::lesson::moment::{Board, Moment};
use crate::lesson::quiz::Quiz;
use crate::lesson::theme::{BLUE, GREEN, INK, Look, RED, STATUS, WHITE};
use crate::lesson::words;
use crate::paint::{Canvas, Fill, Shape, Text};

const LABEL: Shape = Shape::between(
    STATUS.left(),
    STATUS.top(),
    226.0,
    STATUS.bottom(),
    STATUS.radius,
);
const LEFT: f32 = LABEL.right() + 18.0;
const WIDTH: f32 = STATUS.right() - LEFT - 14.0;
const LINE_PITCH: f32 = 36.0;

pub fn paint(canvas: &mut Canvas, moment: &Moment, quiz: Option<Quiz>) {
    let Look {
        name,
        sign,
        color,
        tint,
    } = moment.look;
    STATUS.paint(canvas, Fill::solid(tint));
    LABEL.paint(canvas, Fill::solid(color));
    let label = format!("{sign} {}", moment.language.say(name));
    Text::new(38.0, WHITE)
        .fitted(&label, LABEL.width - 20.0)
        .paint(canvas, &label, LABEL.x, LABEL.y);

    let sentence = sentence(moment);
    if let Some(quiz) = quiz {
        return paint_quiz(canvas, moment, quiz, &sentence);
    }
    let style = Text::new(35.0, INK);
    let lines = style.wrapped(&sentence, WIDTH);
    let top = STATUS.y - (lines.len() - 1) as f32 * LINE_PITCH / 2.0;
    for (index, line) in lines.iter().enumerate() {
        style.paint_from(canvas, line, LEFT, top + index as f32 * LINE_PITCH);
    }
}

pub fn sentence(moment: &Moment) -> String {
    match moment.board {
        _ if moment.event == Event::Done => summary(moment),
        Board::Queens(_) => about_queens(moment),
        Board::Sudoku { .. } => about_sudoku(moment),
    }
}

fn paint_quiz(canvas: &mut Canvas, moment: &Moment, quiz: Quiz, sentence: &str) {
    let language = moment.language;
    let (upper, lower) = (STATUS.y - LINE_PITCH / 2.0, STATUS.y + LINE_PITCH / 2.0);
    let mut left = LEFT;
    if let Some(guess) = quiz.guess_about(moment.step) {
        let (verdict, color) = if guess == moment.event {
            (language.say(words::RIGHT).into(), GREEN)
        } else {
            (
                language.fill(words::WRONG, &[&language.say(Look::of(guess).name)]),
                RED,
            )
        };
        let style = Text::new(30.0, color);
        style.paint_from(canvas, &verdict, left, upper);
        left += style.width(&verdict) + 12.0;
    }
    let style = Text::new(30.0, INK).fitted(sentence, LEFT + WIDTH - left);
    style.paint_from(canvas, sentence, left, upper);

    let question = if Quiz::has_question(moment.search) {
        words::QUESTION
    } else {
        words::NO_QUESTION
    };
    if moment.event != Event::Done {
        Text::new(32.0, BLUE).paint_from(canvas, language.say(question), LEFT, lower);
    }
    let score = language.fill(words::SCORE, &[&quiz.right, &quiz.asked]);
    Text::new(28.0, INK).paint_to(canvas, &score, LEFT + WIDTH, lower);
}

fn summary(moment: &Moment) -> String {
    let (language, counters) = (moment.language, moment.search.counters());
    let phrase = if moment.level == 0 {
        words::EXHAUSTED
    } else {
        words::ENOUGH
    };
    language.fill(
        phrase,
        &[
            &language.number(counters.solutions),
            &language.number(counters.tries),
        ],
    )
}

fn about_queens(moment: &Moment) -> String {
    let (language, row, column) = (moment.language, moment.level, moment.choice);
    if let Some(attack) = moment.attack() {
        let phrase = if attack.column == column {
            words::SAME_COLUMN
        } else {
            words::SAME_DIAGONAL
        };
        return language.fill(phrase, &[&row, &column, &attack.row]);
    }
    match moment.event {
        Event::Place => language.fill(words::QUEEN_PLACED, &[&row, &column]),
        Event::Backtrack => language.fill(words::QUEEN_LIFTED, &[&(row + 1), &row]),
        Event::Solution => {
            let columns: Vec<_> = moment.placed.iter().map(u8::to_string).collect();
            let number = language.number(moment.search.counters().solutions);
            // Spaces that do not break keep the vector on one line.
            language.fill(words::QUEENS_SOLVED, &[&number, &columns.join(",\u{A0}")])
        }
        _ => language.say(words::QUEENS_START).into(),
    }
}

fn about_sudoku(moment: &Moment) -> String {
    let (language, digit) = (moment.language, moment.choice);
    let Some(cell) = moment.cell() else {
        let is_start = moment.event == Event::Start;
        return language
            .say(if is_start {
                words::SUDOKU_START
            } else {
                words::SUDOKU_SOLVED
            })
            .into();
    };
    let (row, column) = (cell.row() + 1, cell.column() + 1);
    match (moment.clash(), moment.event) {
        (Some((_, unit)), _) => {
            let unit = language.say(match unit.kind() {
                UnitKind::Box => words::ITS_BOX,
                UnitKind::Row => words::ITS_ROW,
                UnitKind::Column => words::ITS_COLUMN,
            });
            language.fill(words::DIGIT_TAKEN, &[&row, &column, &digit, &unit])
        }
        (_, Event::Place) => language.fill(words::DIGIT_PLACED, &[&digit, &row, &column]),
        _ => language.fill(words::DIGIT_LIFTED, &[&digit, &row, &column]),
    }
}
