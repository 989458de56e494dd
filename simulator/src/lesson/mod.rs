//! The lesson view: the console's search drawn large and explained, for a projector.
//!
//! Every step is the core's. This module only asks for copies of the search and draws them.

mod controls;
mod figures;
mod moment;
mod panels;
mod quiz;
mod symmetry;
#[cfg(test)]
mod tests;
mod theme;
mod words;

use anyhow::Result;
use backtrail_core::search::Event;
use backtrail_core::{Buttons, Search};
use embedded_graphics::prelude::*;

pub use controls::Action;
pub use words::Language;

use crate::live::Scene;
use crate::paint::Canvas;
use backtrail_machine::frame::Frame;
use backtrail_machine::timeline::{self, STRIDE, Timeline};
use backtrail_machine::{Machine, Playing};
use controls::Controls;
use moment::Moment;
use quiz::Quiz;

/// The view in units, each of which is a pixel at 720p.
pub const SIZE: Size = Size::new(1280, 720);
/// The top of the view, without the controls.
pub const SLIDE: Size = Size::new(1280, 630);

/// How far ahead the bar reaches. Twelve queens fit, but a Sudoku can take billions of steps.
const HORIZON: u64 = 256 * STRIDE;

/// All that a picture depends on.
#[derive(PartialEq, Eq)]
struct Subject {
    playing: Option<Playing>,
    lcd: Frame,
    pressed: Buttons,
    notice: Option<String>,
    quiz: Option<Quiz>,
    timeline_length: u64,
}

/// The view at one size, and what it keeps from frame to frame.
pub struct Lesson {
    language: Language,
    picture: Canvas,
    timeline: Option<Timeline>,
    quiz: Option<Quiz>,
    shown: Option<Subject>,
}

impl Lesson {
    /// A view of `size` pixels. With no language, it takes the locale's.
    pub fn new(size: Size, language: Option<Language>) -> Self {
        Self {
            language: language.unwrap_or_else(Language::of_locale),
            picture: Canvas::filled_by(SIZE, size, theme::GROUND),
            timeline: None,
            quiz: None,
            shown: None,
        }
    }

    pub fn resize(&mut self, size: Size) {
        (self.picture, self.shown) = (Canvas::filled_by(SIZE, size, theme::GROUND), None);
    }

    pub fn picture(&self) -> &Canvas {
        &self.picture
    }

    /// Brings a live picture up to date, and tells whether that changed it. A long search is
    /// measured a stride at a time, so that the window does not stall.
    pub fn show(&mut self, playing: Option<Playing>, scene: Scene) -> bool {
        let mut timeline_length = 0;
        if let Some(Playing { search, .. }) = &playing {
            let timeline = Timeline::of(search, &mut self.timeline);
            let ahead = (timeline.length() + STRIDE).min(HORIZON);
            timeline.extend_to(ahead.max(timeline::step_of(search)));
            timeline_length = timeline.length();
        } else {
            self.quiz = None;
        }
        let subject = Subject {
            playing,
            lcd: scene.view.frame,
            pressed: scene.pressed,
            notice: scene.notice,
            quiz: self.quiz,
            timeline_length,
        };
        if self.shown.as_ref() == Some(&subject) {
            return false;
        }
        self.paint(subject.playing.as_ref(), &subject.lcd, subject.pressed);
        if let Some(notice) = &subject.notice {
            panels::notice(&mut self.picture, notice);
        }
        self.shown = Some(subject);
        true
    }

    /// The picture that a live view comes to rest on.
    pub fn still(&mut self, playing: Option<Playing>, lcd: &Frame) -> &Canvas {
        if let Some(Playing { search, .. }) = &playing {
            self.whole_timeline(search);
        }
        self.paint(playing.as_ref(), lcd, Buttons::NONE);
        &self.picture
    }

    /// The pixels of a [`SLIDE`], from a view that has the usual [`SIZE`].
    pub fn slide(&mut self, search: &Search) -> &[[u8; 3]] {
        let playing = Playing {
            search: search.clone(),
            is_running: false,
            delay_ms: 0,
        };
        let (pixels, _) = self
            .still(Some(playing), &Frame::blank())
            .bytes()
            .as_chunks();
        &pixels[..(SLIDE.width * SLIDE.height) as usize]
    }

    /// What a click on this pixel asks for.
    pub fn action_at(&self, pixel: Point) -> Option<Action> {
        let (shown, (x, y)) = (self.shown.as_ref()?, self.picture.to_units(pixel));
        Controls::new(shown.playing.as_ref(), shown.quiz.is_some()).action_at(x, y)
    }

    /// What dragging the bar to this pixel asks for.
    pub fn drag_to(&self, pixel: Point) -> Action {
        controls::seek_to(self.picture.to_units(pixel).0)
    }

    /// Jumps to a share of the search on screen, from 0 to 1.
    pub fn seek(&mut self, share: f64, machine: &mut dyn Machine) -> Result<()> {
        let Some(Playing { search, .. }) = machine.playing() else {
            return Ok(());
        };
        let timeline = self.whole_timeline(&search);
        machine.restore(&timeline.at((share * timeline.length() as f64).round() as u64))
    }

    /// Starts or ends predict mode, and pauses the search.
    pub fn toggle_predict(&mut self, machine: &mut dyn Machine) -> Result<()> {
        let Some(Playing { search, .. }) = machine.playing() else {
            return Ok(());
        };
        self.quiz = self.quiz.xor(Some(Quiz::default()));
        machine.restore(&search)
    }

    /// In predict mode, marks a guess and shows the step that it was about.
    pub fn guess(&mut self, event: Event, machine: &mut dyn Machine) -> Result<()> {
        let (Some(quiz), Some(Playing { mut search, .. })) = (&mut self.quiz, machine.playing())
        else {
            return Ok(());
        };
        quiz.answer(event, &mut search);
        machine.restore(&search)
    }

    fn whole_timeline(&mut self, search: &Search) -> &mut Timeline {
        let timeline = Timeline::of(search, &mut self.timeline);
        timeline.extend_to(HORIZON.max(timeline::step_of(search)));
        timeline
    }

    fn paint(&mut self, playing: Option<&Playing>, lcd: &Frame, pressed: Buttons) {
        let canvas = &mut self.picture;
        let Ok(()) = canvas.clear(theme::GROUND);
        match playing.zip(self.timeline.as_ref()) {
            Some((playing, timeline)) => {
                let moment = Moment::new(&playing.search, timeline, self.language);
                panels::search(canvas, &moment, self.quiz);
                controls::paint_bar(canvas, &moment, playing);
            }
            None => panels::lcd(canvas, lcd),
        }
        Controls::new(playing, self.quiz.is_some()).paint(canvas, self.language, pressed);
    }
}
