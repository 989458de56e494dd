//! SDL's events, as the app takes them.

use backtrail_app::{Input, Key};
use embedded_graphics::prelude::Point;
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::Mod;
use sdl2::mouse::MouseButton;

use super::keys;

/// SDL makes the first finger a mouse, so there is one pointer.
const MOUSE: i32 = 0;
/// In points: about what a browser scrolls at one notch of the wheel.
const NOTCH: i32 = 100;

/// The letter of a key that went down with Ctrl, or with Command on a Mac, and whether Shift did too.
fn shortcut(event: &Event) -> Option<(Key, bool)> {
    let Event::KeyDown {
        keycode: Some(code),
        scancode,
        keymod,
        repeat: false,
        ..
    } = *event
    else {
        return None;
    };
    let key = keys::translate(code, scancode).filter(|_| keys::is_for_the_desktop(keymod))?;
    Some((key, keymod.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD)))
}

pub fn is_paste(event: &Event) -> bool {
    matches!(shortcut(event), Some((Key::Char('v'), _)))
}

/// On a dense screen the mouse moves in points, each of which is `density` pixels.
/// Older SDLs do not say where a wheel turned, so that is `mouse`.
pub fn translate(event: &Event, density: f32, mouse: Point) -> Option<Input> {
    let pixel = |x, y| Point::new((x as f32 * density) as i32, (y as f32 * density) as i32);
    Some(match *event {
        _ if let Some((Key::Char('z'), false)) = shortcut(event) => Input::KeyDown(Key::Undo),
        _ if let Some((Key::Char('y' | 'z'), _)) = shortcut(event) => Input::KeyDown(Key::Redo),
        Event::KeyDown {
            keycode: Some(code),
            scancode,
            repeat: false,
            keymod,
            ..
        } if !keys::is_for_the_desktop(keymod) => Input::KeyDown(keys::translate(code, scancode)?),
        Event::KeyUp {
            keycode: Some(code),
            scancode,
            ..
        } => Input::KeyUp(keys::translate(code, scancode)?),
        Event::MouseButtonDown {
            mouse_btn: MouseButton::Left,
            x,
            y,
            ..
        } => Input::PointerDown(MOUSE, pixel(x, y)),
        Event::MouseMotion { x, y, .. } => Input::PointerMove(MOUSE, pixel(x, y)),
        Event::MouseWheel { x, y, .. } => {
            Input::Wheel(pixel(mouse.x, mouse.y), pixel(x * NOTCH, -y * NOTCH))
        }
        Event::MouseButtonUp {
            mouse_btn: MouseButton::Left,
            ..
        } => Input::PointerUp(MOUSE),
        Event::Window {
            win_event: WindowEvent::FocusLost,
            ..
        } => Input::FocusLost,
        _ => return None,
    })
}
