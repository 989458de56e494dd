//! The whole console as one deterministic machine.

mod keys;
mod lesson;
mod paint;
#[cfg(not(target_arch = "avr"))]
mod reading;
#[cfg(test)]
mod tests;

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::DrawTarget;

pub use lesson::Search;
#[cfg(not(target_arch = "avr"))]
pub use reading::GameCopy;

use crate::game::hint::Hint;
use crate::gfx;
use crate::idle::Idle;
use crate::input::{Buttons, Input};
use crate::leds::{Leds, Signal};
use crate::save::{Save, State, Storage};
use crate::screens::Screen;
use crate::screens::editor::Editor;
use crate::screens::hint::Page;
use crate::screens::playback::Playback;
use crate::screens::question::Action;
use crate::screens::self_test::SelfTest;
use crate::search::{Event, Stepper};
use crate::subject::Subject;
use crate::sudoku::{Cell, Checker, Generator, Grid, Level, Workspace};
use crate::{Contrast, TICKS_PER_SECOND};

/// How much of a puzzle one tick makes or checks: about 9 ms of the chip's time, which leaves
/// some to draw.
const QUOTA: u16 = 1350;

/// What one tick gives back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Output {
    /// The LEDs, from now until the next tick.
    pub leds: Leds,
    /// Whether the picture may differ from that of the tick before.
    pub changed: bool,
}

/// The console. The same storage and the same button samples always give the same pictures.
#[repr(C)] // The small fields first: the AVR reaches 63 bytes past a pointer in one instruction.
pub struct Console {
    screen: Screen,
    /// The screen before this one, to which a question's "no" returns.
    previous: Screen,
    /// The entry that the present menu is on.
    cursor: u8,
    /// How long the present screen has shown, up to 255 ticks.
    screen_ticks: u8,
    ticks: u16,
    /// The ticks at which keys went down and up, mixed.
    entropy: u16,
    question: Action,
    is_best_time: bool,
    hint_page: Page,
    idle: Idle,
    signal: Signal,
    self_test: SelfTest,
    editor: Editor,
    playback: Playback,
    input: Input,
    checker: Checker,
    save: Save,
    hint: Hint,
    generator: Generator,
    state: State,
    search: Stepper<Subject>,
    /// The puzzle being typed in.
    draft: Grid,
    workspace: Workspace,
}

impl Console {
    /// A console for a `static`, waiting for [`switch_on`](Self::switch_on). It is all zeros, so
    /// it costs no flash. On the chip, [`new`](Self::new) would need the RAM twice.
    pub const OFF: Self = Self {
        screen: Screen::Menu,
        previous: Screen::Menu,
        cursor: 0,
        screen_ticks: 0,
        ticks: 0,
        entropy: 0,
        question: Action::NewGame(Level::Easy),
        is_best_time: false,
        hint_page: Page {
            is_sequel: false,
            is_explained: false,
        },
        idle: Idle::AWAKE,
        signal: Signal::DARK,
        self_test: SelfTest::IDLE,
        editor: Editor::START,
        playback: Playback::new(0),
        input: Input::new(Buttons::NONE),
        checker: Checker::IDLE,
        save: Save::EMPTY,
        hint: Hint::Mistake(Cell::FIRST),
        generator: Generator::IDLE,
        state: State::BLANK,
        search: Stepper::new(Subject::NONE),
        draft: Grid::EMPTY,
        workspace: Workspace::IDLE,
    };

    /// A console that has been [switched on](Self::switch_on).
    pub fn new(storage: &mut impl Storage, held: Buttons) -> Self {
        let mut console = Self::OFF;
        console.switch_on(storage, held);
        console
    }

    /// Starts a console that is [`OFF`](Self::OFF). It shows the menu, or with SELECT among the
    /// `held` buttons the self-test, and ignores those buttons until they are released.
    #[inline(never)]
    pub fn switch_on(&mut self, storage: &mut impl Storage, held: Buttons) {
        self.input = Input::new(held);
        let is_offered = self.save.load(storage, &mut self.state, &mut self.draft);
        if held.intersects(Buttons::SELECT) {
            (self.screen, self.self_test.sweep) = (Screen::SelfTest, Some(Contrast::USUAL));
        } else if is_offered {
            self.screen = self.check_draft();
        }
    }

    /// Lets [`TICK_MS`](crate::TICK_MS) pass with `buttons` down. The work is bounded.
    #[inline(never)]
    pub fn tick(&mut self, buttons: Buttons, storage: &mut impl Storage) -> Output {
        let moved = self.input.tick(buttons);
        let is_pressed = moved.intersects(self.input.down());
        let mut changed = false;
        if self.is_asleep() {
            // The chip's timer stops in its sleep, so these ticks must leave no trace.
            self.input.ignore_until_released();
            if !is_pressed {
                return Output {
                    leds: Leds::default(),
                    changed,
                };
            }
            self.idle.wake();
            changed = true;
        } else if is_pressed && let Some(contrast) = self.self_test.sweep.take() {
            self.state.settings.contrast = contrast;
            self.save.request();
            self.input.ignore_until_released();
        }

        self.ticks = self.ticks.wrapping_add(1);
        self.screen_ticks = self.screen_ticks.saturating_add(1);
        changed |= self.signal.tick();
        if !moved.is_empty() {
            self.entropy = self.entropy.rotate_left(1).wrapping_add(self.ticks);
            changed |= self.screen == Screen::SelfTest;
        }
        let mut has_key = false;
        while let Some(key) = self.input.next_key() {
            let next = self.press(key);
            self.show(next);
            has_key = true;
        }
        changed |= self.run() | has_key;
        if core::mem::take(&mut self.state.game.is_unsaved) {
            self.save.request();
        }
        // A key's picture comes first.
        if !has_key {
            self.save.tick(storage, &mut self.state);
        }

        let is_searching = self.is_showing_search() && self.playback.is_running();
        self.idle.tick(
            !moved.is_empty() || is_searching || self.is_working(),
            self.save.is_stored(),
        );
        Output {
            leds: self.leds(),
            changed: changed || self.is_asleep(),
        }
    }

    /// Draws the 128×64 picture, with [`BinaryColor::On`] for a dark pixel.
    ///
    /// Only the bands of eight rows that the target's bounding box touches are drawn, so a
    /// target that is short of RAM can take the picture a band at a time.
    pub fn draw<D: DrawTarget<Color = BinaryColor>>(&self, target: &mut D) -> Result<(), D::Error> {
        gfx::render(target, |canvas| self.paint(canvas))
    }

    /// What it is showing.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The Sudoku that is being played, paused, admired, typed in or checked.
    pub fn sudoku(&self) -> Option<&Grid> {
        match self.screen {
            Screen::Sudoku | Screen::Hint | Screen::Pause | Screen::Solved => {
                Some(self.state.game.grid())
            }
            Screen::Watch => Some(self.search.problem().sudoku.grid()),
            Screen::OwnPuzzle | Screen::OwnMenu | Screen::Check => Some(&self.draft),
            _ => None,
        }
    }

    /// Whether no puzzle is being made or checked, and nothing is left to store.
    pub fn is_settled(&self) -> bool {
        !self.is_working() && self.save.is_stored()
    }

    /// The contrast that the display should have.
    pub fn contrast(&self) -> Contrast {
        self.self_test.sweep.unwrap_or(self.state.settings.contrast)
    }

    /// Whether five idle minutes have passed. The picture is then blank and the LEDs dark, and
    /// ticks may be left out while no button moves. A key wakes it and does nothing else.
    pub fn is_asleep(&self) -> bool {
        self.idle.is_asleep()
    }

    /// Keeps it from ever falling asleep, where there is no battery to save.
    pub fn stay_awake(&mut self) {
        self.idle.stays_awake = true;
    }

    fn is_working(&self) -> bool {
        self.screen == Screen::Making
            || self.screen == Screen::Check && self.checker.verdict().is_none()
    }

    fn is_showing_search(&self) -> bool {
        matches!(self.screen, Screen::Queens | Screen::Watch)
    }

    fn leds(&self) -> Leds {
        let mut leds = self.signal.leds();
        match self.screen {
            _ if self.is_asleep() => leds = Leds::default(),
            Screen::SelfTest => {
                leds = Leds {
                    red: true,
                    green: true,
                }
            }
            Screen::Solved => leds.green = true,
            _ if self.is_showing_search() => {
                leds.green |= self.playback.event(&self.search) == Event::Solution
            }
            _ => {}
        }
        leds
    }

    /// Does what the present screen does with time. Returns whether the picture changed.
    fn run(&mut self) -> bool {
        match self.screen {
            Screen::Making => {
                // Were the seed not stored first, pulling the plug would bring this puzzle again.
                if self.generator.work(&mut self.workspace, QUOTA) && self.save.is_seed_stored() {
                    let Workspace {
                        puzzle, solution, ..
                    } = &self.workspace;
                    self.state
                        .game
                        .start(self.generator.level(), puzzle, solution);
                    self.state.game.is_ranked = true;
                    self.editor = Editor::START;
                    self.show(Screen::Sudoku);
                }
                true
            }
            Screen::Check if self.is_working() => {
                self.checker.work(&mut self.workspace, QUOTA);
                true
            }
            Screen::Sudoku | Screen::Hint => self.state.game.tick(),
            Screen::Solved => self.screen_ticks == TICKS_PER_SECOND,
            Screen::Queens | Screen::Watch => {
                self.playback
                    .tick(&mut self.search, &self.state.settings, &mut self.signal)
            }
            Screen::SelfTest => self.self_test.tick(),
            _ => false,
        }
    }

    /// Goes to `screen`, or stays on it.
    #[inline(never)]
    fn show(&mut self, mut screen: Screen) {
        let State { settings, game } = &mut self.state;
        if screen == Screen::Sudoku {
            self.workspace.solver.load(game.grid());
            if game.is_solved() {
                self.is_best_time =
                    game.is_ranked && settings.offer_time(game.level(), game.seconds());
                screen = Screen::Solved;
            }
        }
        if screen == self.screen {
            return;
        }
        // A hint is part of play, so BACK may stay held from one of its steps to the next.
        let is_play = |screen| matches!(screen, Screen::Sudoku | Screen::Hint);
        if !is_play(screen) || !is_play(self.screen) {
            self.input.ignore_until_released();
            // This saves the clock at a pause, and the settings of the screen that is left.
            self.save.request();
        }
        (self.previous, self.screen) = (self.screen, screen);
        (self.cursor, self.screen_ticks) = (0, 0);
    }
}
