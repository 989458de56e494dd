//! The problem's own picture.

use crate::lesson::action::Action;
use crate::lesson::narration::try_name;
use crate::lesson::subject::{PICTURE, Position, Subject};
use crate::lesson::vector::Vector;
use crate::paint::{Canvas, Shape};
use crate::ui::{Role, Trigger, Ui};

/// `area` is a square, and already white.
pub fn paint(canvas: &mut Canvas, area: Shape, subject: &dyn Subject, position: &Position) {
    canvas.zoomed(
        (area.left(), area.top()),
        area.width / PICTURE.width,
        |canvas| subject.paint(canvas, position),
    );
}

/// Lets a pupil who has made the choices `x` tap the picture in `area`.
pub fn offer_spots(ui: &mut Ui<Action>, area: Shape, subject: &dyn Subject, x: &Vector) {
    let (zoom, language) = (area.width / PICTURE.width, ui.context.language);
    for spot in subject.spots(x) {
        let Shape {
            x: across,
            y: down,
            width,
            height,
            ..
        } = spot.area;
        let shape = Shape::new(
            area.left() + across * zoom,
            area.top() + down * zoom,
            width * zoom,
            height * zoom,
            0.0,
        );
        let (level, placed) = (spot.level, x[spot.level]);
        let (name, role, action) = match spot.choice {
            Some(choice) => (
                try_name(subject, level, choice, language),
                Role::Toggle(placed == choice),
                Action::Choose(level, choice),
            ),
            None if placed != 0 => (
                try_name(subject, level, placed, language),
                Role::Button,
                Action::Pick(level),
            ),
            None => (
                subject.level_name(level, language),
                Role::Button,
                Action::Pick(level),
            ),
        };
        ui.offer(shape, name, role, Trigger::Tap(action));
    }
}
