//! Still pictures of the lesson view, for scripts and GIFs.

use backtrail_core::{Buttons, Leds, Search};
use backtrail_machine::{Frame, Playing, View};
use embedded_graphics::prelude::*;

use super::view::{Lesson, SIZE};
use crate::language::Language;
use crate::live::Scene;
use crate::paint::Canvas;
use crate::ui::{Context, Host, Ui};

/// The top of the view, without the controls.
pub const SLIDE: Size = Size::new(1280, 630);

/// Draws the lesson view with nobody at its controls.
pub struct Slides {
    pub(super) lesson: Lesson,
    context: Context,
    picture: Canvas,
}

impl Slides {
    /// For pictures of 1280×720.
    pub fn new(language: Language) -> Self {
        Self::sized(SIZE, language)
    }

    pub(super) fn sized(size: Size, language: Language) -> Self {
        Self {
            lesson: Lesson::default(),
            context: Context::new(size, language, Host::Window),
            picture: Canvas::new(size),
        }
    }

    /// The picture that a live view comes to rest on.
    pub fn still(&mut self, playing: Option<Playing>, lcd: &Frame) -> &Canvas {
        if let Some(Playing { search, .. }) = &playing {
            self.lesson.whole_timeline(search);
        }
        let scene = Scene {
            view: View {
                frame: lcd.clone(),
                leds: Leds::default(),
            },
            pressed: Buttons::NONE,
            notice: None,
            gauges: None,
        };
        self.lesson.update(playing, scene);
        Ui::pass(&mut self.picture, &self.context, |ui| self.lesson.paint(ui));
        &self.picture
    }

    /// The pixels of a slide.
    pub fn slide(&mut self, search: &Search) -> Vec<[u8; 3]> {
        let playing = Playing {
            search: search.clone(),
            is_running: false,
            delay_ms: 0,
        };
        let mut pixels = self.still(Some(playing), &Frame::blank()).to_rgb();
        pixels.truncate((SLIDE.width * SLIDE.height) as usize);
        pixels
    }
}
