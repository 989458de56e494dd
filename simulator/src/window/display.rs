//! Finds the desktop and opens a window on it.

use std::env;

use anyhow::{Context, Error, Result, ensure};
use backtrail_app::{HANDHELD_SIZE, LESSON_SIZE, ViewId};
use embedded_graphics::prelude::Size;
use sdl2::render::WindowCanvas;
use sdl2::{EventPump, VideoSubsystem};

use crate::journal::Place;

/// The scale at which the lettering reads well, used unless the screen is too small for it.
const DEFAULT_SCALE: u32 = 4;
/// With no display SDL does not fail, but falls back on one of these drivers, which show nothing.
const BLIND_DRIVERS: [&str; 3] = ["offscreen", "dummy", "evdev"];

/// A desktop that can show a window.
pub struct Display(VideoSubsystem);

impl Display {
    pub fn connect() -> Result<Self> {
        ensure!(may_have_a_desktop(), "no display found");

        // Backtrail is no reason to keep the screen awake or to turn off the desktop's effects.
        sdl2::hint::set("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
        sdl2::hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
        // The click that gives the window its focus may also press a button.
        sdl2::hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");

        let video = sdl2::init()
            .and_then(|sdl| sdl.video())
            .map_err(Error::msg)
            .context("no display found")?;
        let is_blind = BLIND_DRIVERS.contains(&video.current_video_driver());
        ensure!(!is_blind, "no display found");
        Ok(Self(video))
    }

    pub(super) fn open_window(
        &self,
        scale: Option<u32>,
        view: ViewId,
        last_place: Option<Place>,
    ) -> Result<(WindowCanvas, EventPump)> {
        let size = match scale {
            Some(scale) => HANDHELD_SIZE * scale,
            None if view != ViewId::Handheld => self.within_the_screen(LESSON_SIZE),
            None => HANDHELD_SIZE * self.default_scale(),
        };
        let mut builder = self.0.window("Backtrail", size.width, size.height);
        builder.position_centered();
        if let Some(Place { corner, size }) = last_place {
            // It comes while the person is typing in their editor.
            sdl2::hint::set("SDL_WINDOW_NO_ACTIVATION_WHEN_SHOWN", "1");
            builder = self.0.window("Backtrail", size.0, size.1);
            builder.position(corner.0, corner.1);
        }
        let mut window = builder.resizable().allow_highdpi().build()?;
        window.set_minimum_size(HANDHELD_SIZE.width, HANDHELD_SIZE.height)?;
        // While text input is on, an input method may swallow keys or offer accents for a held A.
        self.0.text_input().stop();
        let events = self.0.sdl().event_pump().map_err(Error::msg)?;
        Ok((window.into_canvas().build()?, events))
    }

    fn within_the_screen(&self, size: Size) -> Size {
        let screen = self.0.display_usable_bounds(0);
        screen.map_or(size, |screen| size.component_min(screen.size().into()))
    }

    fn default_scale(&self) -> u32 {
        self.0
            .display_usable_bounds(0)
            .map_or(DEFAULT_SCALE, |screen| {
                (screen.width() / HANDHELD_SIZE.width)
                    .min(screen.height() / HANDHELD_SIZE.height)
                    .clamp(1, DEFAULT_SCALE)
            })
    }
}

/// Left to search on a Linux without a desktop, SDL prints Wayland's complaints or takes over the
/// text console.
fn may_have_a_desktop() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let variables = ["DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"];
    !cfg!(target_os = "linux") || variables.into_iter().any(is_set)
}
