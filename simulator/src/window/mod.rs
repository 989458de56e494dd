//! The front end that shows the handheld or the lesson view in a window.

mod display;
mod keys;
mod screenshot;

use std::ops::ControlFlow;
use std::path::Path;
use std::time::Instant;
use std::{env, mem, thread};

use anyhow::{Context, Error, Result};
use embedded_graphics::prelude::*;
use sdl2::EventPump;
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::Keycode;
use sdl2::mouse::MouseButton;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{Texture, WindowCanvas};
use sdl2::video::FullscreenType;

pub use display::Display;

use crate::handheld::Handheld;
use crate::lesson::{Action, Language, Lesson};
use crate::live::{Key, LiveConsole};
use crate::picture_file;
use backtrail_machine::frame::Frame;

/// How the window starts.
#[derive(Clone, Copy)]
pub struct Opening {
    /// The size of one of the handheld's LCD pixels.
    pub scale: Option<u32>,
    pub shows_lesson: bool,
    pub language: Option<Language>,
}

/// Plays until the window is closed.
pub fn play(display: &Display, console: &mut LiveConsole, opening: Opening) -> Result<()> {
    let (canvas, mut events) = display
        .open_window(opening)
        .context("cannot open a window")?;
    let mut window = Window {
        canvas,
        console,
        lesson: Lesson::new(Size::new_equal(1), opening.language),
        shows_lesson: opening.shows_lesson,
        is_dragging: false,
        clicked: None,
        needs_presenting: true,
        wants_screenshot: false,
    };
    while window.play_at_this_size(&mut events)? == Stop::Resized {}
    Ok(())
}

#[derive(PartialEq, Eq)]
enum Stop {
    Resized,
    Closed,
}

struct Window<'a> {
    canvas: WindowCanvas,
    console: &'a mut LiveConsole,
    lesson: Lesson,
    shows_lesson: bool,
    /// Whether the mouse holds the lesson's bar.
    is_dragging: bool,
    /// The button that the mouse holds, even if it has since slid off.
    clicked: Option<Key>,
    needs_presenting: bool,
    wants_screenshot: bool,
}

impl Window<'_> {
    fn play_at_this_size(&mut self, events: &mut EventPump) -> Result<Stop> {
        let size = self.size_in_pixels()?;
        let mut handheld = Handheld::new(size);
        self.lesson.resize(size);
        let mut showed_lesson = self.shows_lesson;
        let textures = self.canvas.texture_creator();
        let mut texture = textures
            .create_texture_streaming(PixelFormatEnum::RGB24, size.width, size.height)
            .context("cannot draw a window of this size")?;

        while self.size_in_pixels()? == size {
            let scene = self.console.advance(Instant::now())?;
            if mem::take(&mut self.wants_screenshot) {
                self.take_screenshot(&scene.view.frame);
            }
            let (has_changed, picture) = if self.shows_lesson {
                let playing = self.console.machine().playing();
                (self.lesson.show(playing, scene), self.lesson.picture())
            } else {
                (handheld.show(scene), handheld.picture())
            };
            if mem::replace(&mut showed_lesson, self.shows_lesson) != self.shows_lesson
                || has_changed
            {
                texture.update(None, picture.bytes(), 3 * size.width as usize)?;
                self.needs_presenting = true;
            }
            self.present(&texture)?;

            // An event can do nothing before the next tick, so it need not cut the sleep short.
            thread::sleep(self.console.until_next_tick());
            let mut events = events.poll_iter().peekable();
            while let Some(event) = events.next() {
                // A jump takes milliseconds, and a mouse can report a thousand moves a second.
                let is_move = |event: &Event| matches!(event, Event::MouseMotion { .. });
                let is_overtaken = is_move(&event) && events.peek().is_some_and(is_move);
                if !is_overtaken && self.handle(&event, &handheld)?.is_break() {
                    return Ok(Stop::Closed);
                }
            }
        }
        Ok(Stop::Resized)
    }

    fn handle(&mut self, event: &Event, handheld: &Handheld) -> Result<ControlFlow<()>> {
        match *event {
            Event::Quit { .. } => return Ok(ControlFlow::Break(())),
            // The console repeats keys at its own pace.
            Event::KeyDown {
                keycode: Some(code),
                repeat: false,
                keymod,
                ..
            } if !keys::is_for_the_desktop(keymod) => self.strike(code)?,
            Event::KeyUp {
                keycode: Some(code),
                ..
            } => self.release(keys::translate(code)),
            Event::MouseButtonDown {
                mouse_btn: MouseButton::Left,
                x,
                y,
                ..
            } => {
                self.release(self.clicked);
                let pixel = self.to_pixel(Point::new(x, y), handheld.picture().size());
                let action = if self.shows_lesson {
                    self.lesson.action_at(pixel)
                } else {
                    handheld.button_at(pixel).map(Action::Press)
                };
                self.is_dragging = matches!(action, Some(Action::Seek(_)));
                action.map_or(Ok(()), |action| self.act(action))?;
            }
            Event::MouseMotion { x, y, .. } if self.is_dragging => {
                let pixel = self.to_pixel(Point::new(x, y), handheld.picture().size());
                self.act(self.lesson.drag_to(pixel))?;
            }
            Event::MouseButtonUp {
                mouse_btn: MouseButton::Left,
                ..
            } => {
                self.is_dragging = false;
                self.release(self.clicked);
            }
            Event::Window { win_event, .. } => match win_event {
                // The releases will go to another window.
                WindowEvent::FocusLost => self.console.keypad.release_all(),
                WindowEvent::Exposed => self.needs_presenting = true,
                _ => {}
            },
            _ => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    fn strike(&mut self, code: Keycode) -> Result<()> {
        match (code, keys::lesson_action(code)) {
            (Keycode::TAB, _) => self.shows_lesson ^= true,
            (Keycode::F11, _) => self.toggle_full_screen(),
            (Keycode::ESCAPE, _) if self.is_full_screen() => self.toggle_full_screen(),
            (Keycode::F12, _) => self.wants_screenshot = true,
            (_, Some(action)) if self.shows_lesson => self.act(action)?,
            _ => self.press(keys::translate(code)),
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Press(button) => {
                self.clicked = Some(Key::Pointer(button));
                self.press(self.clicked);
            }
            Action::ToggleFullScreen => self.toggle_full_screen(),
            Action::TogglePredict => self.lesson.toggle_predict(self.console.machine())?,
            Action::Guess(event) => self.lesson.guess(event, self.console.machine())?,
            Action::Seek(share) => self.lesson.seek(share, self.console.machine())?,
        }
        Ok(())
    }

    fn is_full_screen(&self) -> bool {
        self.canvas.window().fullscreen_state() != FullscreenType::Off
    }

    fn toggle_full_screen(&mut self) {
        let state = if self.is_full_screen() {
            FullscreenType::Off
        } else {
            FullscreenType::Desktop
        };
        if let Err(cause) = self.canvas.window_mut().set_fullscreen(state) {
            self.console.notify(format!("No full screen: {cause}"));
        }
    }

    fn press(&mut self, key: Option<Key>) {
        if let Some(key) = key {
            self.console.keypad.press(key);
        }
    }

    fn release(&mut self, key: Option<Key>) {
        if let Some(key) = key {
            self.console.keypad.release(key);
        }
    }

    fn present(&mut self, texture: &Texture) -> Result<()> {
        if mem::take(&mut self.needs_presenting) {
            self.canvas.copy(texture, None, None).map_err(Error::msg)?;
            self.canvas.present();
        }
        Ok(())
    }

    fn take_screenshot(&mut self, frame: &Frame) {
        let write_png = |path: &Path| {
            if self.shows_lesson {
                picture_file::write(self.lesson.picture(), path)
            } else {
                picture_file::write_lcd(frame, path)
            }
        };
        let saved = env::current_dir()
            .context("cannot find the current folder")
            .and_then(|folder| screenshot::save(&folder, write_png));
        self.console.notify(match saved {
            Ok(path) => format!("Saved {}", path.display()),
            Err(error) => format!("No screenshot: {error:#}"),
        });
    }

    fn size_in_pixels(&self) -> Result<Size> {
        let (width, height) = self.canvas.output_size().map_err(Error::msg)?;
        Ok(Size::new(width.max(1), height.max(1)))
    }

    /// On a dense screen the mouse moves in points, each of which is several pixels.
    fn to_pixel(&self, point: Point, picture: Size) -> Point {
        let (width, height) = self.canvas.window().size();
        Point::new(
            point.x * picture.width as i32 / width.max(1) as i32,
            point.y * picture.height as i32 / height.max(1) as i32,
        )
    }
}
