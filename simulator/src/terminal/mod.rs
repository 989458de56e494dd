//! The front end that plays in a terminal.

mod page;
mod picture;
mod screen;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::{Context, Result};
use backtrail_app::{Key, LiveConsole};
use backtrail_words::Language;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal;

use crate::session::Session;
use screen::Screen;

/// More events than this wait in the terminal's own buffer.
const EVENT_BUFFER: usize = 256;

/// Whether there is a terminal to read keys from and to draw on.
pub fn is_available() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Plays until the player quits or the program is told to end.
pub fn play(language: Language, console: &mut LiveConsole, session: &mut Session) -> Result<()> {
    let mut screen = Screen::enter().context("cannot set up the terminal")?;
    let (mut columns, mut rows) = terminal::size().context("cannot measure the terminal")?;
    let events = read_events();
    let mut shown = None;

    while !session.is_told_to_end() {
        let scene = console.advance(session.passed())?;
        if shown.as_ref() != Some(&scene) {
            let page = page::rows(&scene, language, columns.into(), rows.into());
            screen.show(page).context("cannot draw on the terminal")?;
            shown = Some(scene);
        }
        session.rest(console);
        for event in events.try_iter() {
            match event.context("cannot read the terminal")? {
                Event::Key(key) if key.is_release() => {}
                Event::Key(key) if is_quit(key) => return Ok(()),
                Event::Key(key) => {
                    if let Some(key) = translate(key) {
                        console.keypad.type_key(key);
                    }
                }
                Event::Resize(new_columns, new_rows) => {
                    (columns, rows) = (new_columns, new_rows);
                    screen.clear().context("cannot draw on the terminal")?;
                    shown = None;
                }
                _ => {}
            }
        }
    }
    Ok(())
}

/// Reads on another thread, because crossterm never returns once the terminal has hung up, and
/// the game must still be saved then.
fn read_events() -> Receiver<io::Result<Event>> {
    let (sender, receiver) = mpsc::sync_channel(EVENT_BUFFER);
    thread::spawn(move || while sender.send(event::read()).is_ok() {});
    receiver
}

fn is_quit(key: KeyEvent) -> bool {
    match key.code {
        KeyCode::Char('q' | 'Q') => true,
        KeyCode::Char('c' | 'd') => key.modifiers.contains(KeyModifiers::CONTROL),
        _ => false,
    }
}

fn translate(key: KeyEvent) -> Option<Key> {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    Some(match key.code {
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace | KeyCode::Delete => Key::Erase,
        // What some terminals send for Backspace.
        KeyCode::Char('h') if control => Key::Erase,
        KeyCode::Char(letter) if !control => Key::Char(letter),
        _ => return None,
    })
}
