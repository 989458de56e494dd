//! What the view keeps from frame to frame, and what its actions do.

use anyhow::Result;
use backtrail_core::{Buttons, Search};
use backtrail_machine::timeline::{self, STRIDE, Timeline};
use backtrail_machine::{Frame, Machine, Playing};
use embedded_graphics::prelude::*;

use super::controls::{self, Action};
use super::moment::Moment;
use super::quiz::Quiz;
use super::{panels, theme};
use crate::command::Command;
use crate::language::Language;
use crate::live::Scene;
use crate::ui::{Ui, toast};

/// The view in units, each of which is a pixel at 720p.
pub const SIZE: Size = Size::new(1280, 720);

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

#[derive(Default)]
pub struct Lesson {
    timeline: Option<Timeline>,
    pub(super) quiz: Option<Quiz>,
    shown: Option<Subject>,
}

impl Lesson {
    /// Follows the console, and tells whether the picture changed. A long search is measured a
    /// stride at a time, so that the view does not stall.
    pub fn update(&mut self, playing: Option<Playing>, scene: Scene) -> bool {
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
        self.shown.replace(subject) != self.shown
    }

    /// Returns what is left for the app to do.
    pub fn act(&mut self, action: Action, machine: &mut dyn Machine) -> Result<Option<Command>> {
        let mut search = match (action, machine.playing()) {
            (Action::App(command), _) => return Ok(Some(command)),
            (_, None) => return Ok(None),
            (_, Some(playing)) => playing.search,
        };
        match (action, &mut self.quiz) {
            (Action::Seek(share), _) => {
                let timeline = self.whole_timeline(&search);
                search = timeline.at((share * timeline.length() as f64).round() as u64);
            }
            (Action::TogglePredict, quiz) => *quiz = quiz.xor(Some(Quiz::default())),
            (Action::Guess(event), Some(quiz)) => quiz.answer(event, &mut search),
            (Action::Guess(_) | Action::App(_), _) => return Ok(None),
        }
        machine.restore(&search).map(|()| None)
    }

    pub(super) fn whole_timeline(&mut self, search: &Search) -> &mut Timeline {
        let timeline = Timeline::of(search, &mut self.timeline);
        timeline.extend_to(HORIZON.max(timeline::step_of(search)));
        timeline
    }

    pub fn status(&self, language: Language) -> String {
        let playing = self.shown.as_ref().and_then(|shown| shown.playing.as_ref());
        let both = playing
            .filter(|playing| !playing.is_running)
            .zip(self.timeline.as_ref());
        both.map(|(playing, timeline)| {
            panels::sentence(&Moment::new(&playing.search, timeline, language))
        })
        .unwrap_or_default()
    }

    pub fn paint(&self, ui: &mut Ui<Action>) {
        let Some(shown) = &self.shown else { return };
        ui.fit(SIZE);
        let Ok(()) = ui.canvas.clear(theme::GROUND);
        match shown.playing.as_ref().zip(self.timeline.as_ref()) {
            Some((playing, timeline)) => {
                let moment = Moment::new(&playing.search, timeline, ui.context.language);
                panels::search(ui.canvas, &moment, self.quiz);
                controls::bar(ui, &moment, playing);
            }
            None => panels::lcd(ui.canvas, &shown.lcd),
        }
        controls::buttons(
            ui,
            shown.playing.as_ref(),
            self.quiz.is_some(),
            shown.pressed,
        );
        if let Some(notice) = &shown.notice {
            toast(ui, notice, Action::App(Command::DismissNotice));
        }
    }
}
