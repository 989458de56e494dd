//! The cursor, the dial and the chords: entering digits, in a game or in a puzzle being typed in.

use super::board::{self, MESSAGE_Y, PANEL_X, Symbol};
use super::{FOOTER_Y, list};
use crate::game::Game;
use crate::gfx::{Canvas, Text, text, text_for};
use crate::input::{Key, Keypad};
use crate::leds::Signal;
use crate::sudoku::{Cell, Digit, Grid, Unit};

const ERASE_CHORD: u8 = 15;

/// What the panel says, about [`Editor::value`]. It stays until the next key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Message {
    None,
    Chord,
    Entered,
    Erased,
    Undone,
    Redone,
    NothingToUndo,
    NothingToRedo,
    NoSuchDigit,
    Given,
    NoteOnDigit,
    Clash,
}

/// What a key asks of whoever owns the grid.
pub(crate) enum Request {
    None,
    /// A digit that clashes with nothing, or an erase, in a cell that is no given.
    Enter(Cell, Option<Digit>),
    Leave,
}

pub(crate) struct Editor {
    pub(crate) cursor: Cell,
    pub(crate) takes_notes: bool,
    pub(crate) is_locked: bool,
    /// Whether typing has gone past the last cell, and so round to the first.
    pub(crate) has_wrapped: bool,
    /// While locked, the value that SELECT would enter; 0 is a blank.
    dial: u8,
    /// Where the chord that is being held began.
    chord_cell: Option<Cell>,
    message: Message,
    value: u8,
    clash: (Cell, Unit),
}

impl Editor {
    pub(crate) const START: Self = Self {
        cursor: Cell::FIRST,
        takes_notes: false,
        is_locked: false,
        has_wrapped: false,
        dial: 0,
        chord_cell: None,
        message: Message::None,
        value: 0,
        clash: (Cell::FIRST, Unit::at(0)),
    };

    /// Handles a key on `grid`, which is that of `game` if there is one.
    pub(crate) fn press(
        &mut self,
        key: Key,
        chord: u8,
        grid: &Grid,
        game: Option<&Game>,
        signal: &mut Signal,
    ) -> Request {
        self.message = Message::None;
        let (mut cell, mut value) = (self.cursor, self.dial);
        match key {
            Key::Chord => (cell, value) = (self.chord_cell.take().unwrap_or(cell), chord),
            Key::Select => {}
            Key::Back if !self.is_locked => {
                self.chord_cell = None;
                return Request::Leave;
            }
            _ => {
                self.steer(key, chord);
                return Request::None;
            }
        }

        let digit = Digit::new(value);
        self.value = value;
        let message = if game.is_some_and(|game| game.is_given(cell)) {
            Message::Given
        } else if key == Key::Select && !self.is_locked {
            (self.is_locked, self.dial) = (true, Digit::or_zero(grid[cell]));
            return Request::None;
        } else if (10..ERASE_CHORD).contains(&value) {
            Message::NoSuchDigit
        } else if let Some(digit) = digit {
            match grid.clash(cell, digit) {
                _ if self.takes_notes && grid[cell].is_some() => Message::NoteOnDigit,
                Some(clash) => {
                    self.clash = clash;
                    Message::Clash
                }
                None => Message::Entered,
            }
        } else {
            Message::Erased
        };
        self.answer(message, signal);
        if is_refusal(message) {
            Request::None
        } else {
            Request::Enter(cell, digit)
        }
    }

    fn steer(&mut self, key: Key, chord: u8) {
        let (rows, columns) = match key {
            Key::Up => (8, 0),
            Key::Down => (1, 0),
            Key::Left => (0, 8),
            Key::Right => (0, 1),
            _ => (0, 0),
        };
        match key {
            Key::ChordGrew => _ = self.chord_cell.get_or_insert(self.cursor),
            Key::Back => self.is_locked = false,
            _ if !self.is_locked => self.cursor = self.cursor.moved(rows, columns),
            Key::Up => self.dial = list::next(self.dial, 10),
            Key::Down => self.dial = list::previous(self.dial, 10),
            _ => {}
        }
        if self.chord_cell.is_some() {
            (self.message, self.value) = (Message::Chord, chord);
        }
    }

    /// The digit to mark: the one under the cursor, or else the last one entered. During a clash
    /// there is none, so that the flashing cell stands alone.
    pub(crate) fn focus(&self, grid: &Grid) -> Option<Digit> {
        grid[self.cursor]
            .or(Digit::new(self.value))
            .filter(|_| self.message != Message::Clash)
    }

    /// Says yes and unlocks, or says no, on the panel and with an LED.
    #[inline(never)]
    pub(crate) fn answer(&mut self, message: Message, signal: &mut Signal) {
        self.message = message;
        if is_refusal(message) {
            signal.refuse();
        } else {
            signal.approve();
            self.is_locked = false;
        }
    }

    /// Puts away the message, the dial and any chord that has begun.
    pub(crate) fn dismiss(&mut self) {
        (self.message, self.is_locked, self.chord_cell) = (Message::None, false, None);
    }

    /// Moves to a digit that was entered or erased by other means, and confirms it.
    pub(crate) fn confirm(&mut self, cell: Cell, digit: Option<Digit>, signal: &mut Signal) {
        (self.cursor, self.value, self.chord_cell) = (cell, Digit::or_zero(digit), None);
        self.answer(
            if digit.is_some() {
                Message::Entered
            } else {
                Message::Erased
            },
            signal,
        );
    }

    /// Draws the cursor over a grid, and the panel from its banner down. Returns whether the
    /// panel's last two lines are free.
    #[inline(never)]
    pub(crate) fn draw(&self, canvas: &mut Canvas, signal: &Signal, keypad: Keypad) -> bool {
        if self.is_locked {
            board::replace(canvas, self.cursor, Symbol::thin(self.dial));
            self.draw_dial(canvas);
        }
        board::invert(canvas, self.cursor);
        let (clashing, unit) = self.clash;
        if self.message == Message::Clash && signal.is_flash_on() && clashing != self.cursor {
            board::invert(canvas, clashing);
        }

        let lock = u8::from(self.is_locked);
        canvas.banner(PANEL_X, 17, text!("UNLOCKED", "LOCKED").nth(lock));
        canvas.print(
            PANEL_X,
            FOOTER_Y,
            text!("BACK: OPTIONS", "BACK: CANCEL").nth(lock),
        );
        canvas.at(PANEL_X, MESSAGE_Y);
        match self.message {
            Message::Chord => self.write_chord(canvas),
            _ => {
                _ = canvas.write(
                    self.words(keypad)
                        .with([self.value])
                        .about(board::unit_name(unit)),
                )
            }
        }
        !self.is_locked
    }

    fn words(&self, keypad: Keypad) -> Text {
        match self.message {
            Message::None if self.is_locked => text!("^v DIAL A DIGIT\nSELECT: ENTER"),
            Message::None if keypad.has_six_keys() => text!("LOCK A CELL TO\nDIAL ITS DIGIT"),
            Message::Entered if self.takes_notes => text!("NOTE % TOGGLED"),
            message => text_for!(message, {
                Message::None => "ADD 1 2 4 8 TO\nMAKE A DIGIT",
                Message::Chord => "",
                Message::Entered => "% ENTERED",
                Message::Erased => "ERASED",
                Message::Undone => "UNDONE",
                Message::Redone => "REDONE",
                Message::NothingToUndo => "NOTHING TO\nUNDO",
                Message::NothingToRedo => "NOTHING TO\nREDO",
                Message::NoSuchDigit => "% IS NO DIGIT.\nUSE 1 TO 9",
                Message::Given => "A GIVEN DIGIT\nCANNOT CHANGE",
                Message::NoteOnDigit => "NOTES GO IN\nBLANK CELLS",
                Message::Clash => "% IS ALREADY IN\nTHIS $",
            }),
        }
    }

    /// Spells the sum out, as in `1+4 = 5`.
    fn write_chord(&self, canvas: &mut Canvas) {
        let mut rest = self.value;
        while rest != 0 {
            let key = rest & rest.wrapping_neg();
            rest -= key;
            let term = text!("%+", "% = %\n").nth((rest == 0).into());
            canvas.write(term.with([key, self.value]));
        }
        let meaning = text!("LET GO TO ENTER", "LET GO TO ERASE", "TOO MUCH");
        canvas.write(meaning.nth(match self.value {
            ..10 => 0,
            ERASE_CHORD => 1,
            _ => 2,
        }));
    }

    /// The strip lies sideways, so arrows above and below its value show which keys turn it.
    fn draw_dial(&self, canvas: &mut Canvas) {
        const Y: u8 = 46;
        let x = PANEL_X + 6 * self.dial;
        if canvas.shows(Y, 7) {
            for value in 0..10 {
                Symbol::thin(value).draw(canvas, PANEL_X + 6 * value, Y + 1);
            }
            canvas.invert(x, Y, 5, 7);
        }
        canvas
            .print(x, Y - 5, text!("^"))
            .print(x, Y + 7, text!("v"));
    }
}

#[cfg(not(target_arch = "avr"))]
impl Editor {
    /// Forgets the chord that is being held.
    pub(crate) fn drop_chord(&mut self) {
        if self.chord_cell.take().is_some() {
            self.message = Message::None;
        }
    }

    /// Why the chord for `digit` would be refused. Trying it on a copy keeps the rules in one place.
    pub(crate) fn refusal(&self, game: &Game, digit: Option<Digit>) -> Option<crate::Refusal> {
        use Message::*;
        let (mut copy, mut signal) = (Self { ..*self }, Signal::DARK);
        let chord = digit.map_or(ERASE_CHORD, Digit::get);
        copy.dismiss();
        copy.press(Key::Chord, chord, game.grid(), Some(game), &mut signal);
        match copy.message {
            Given => Some(crate::Refusal::Given),
            NoteOnDigit => Some(crate::Refusal::NoteOnDigit),
            Clash => Some(crate::Refusal::Clash(digit?, copy.clash.0, copy.clash.1)),
            None | Chord | Entered | Erased | Undone | Redone => Option::None,
            NothingToUndo | NothingToRedo | NoSuchDigit => unreachable!("no digit's chord says so"),
        }
    }
}

fn is_refusal(message: Message) -> bool {
    use Message::*;
    match message {
        None | Chord | Entered | Erased | Undone | Redone => false,
        NothingToUndo | NothingToRedo | NoSuchDigit | Given | NoteOnDigit | Clash => true,
    }
}
