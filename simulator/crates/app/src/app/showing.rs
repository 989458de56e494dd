//! The picture, the status and the address.

use std::mem;
use std::time::Duration;

use anyhow::Result;
use backtrail_core::Console;

use super::state::{Action, App, Replacement};
use crate::command::{Command, View};
use crate::language::phrases;
use crate::live::Scene;
use crate::options::Options;
use crate::ui::{Button, Target, Ui, dialog, toast};
use crate::{handheld, start};

/// What changes this soon after an input is the answer to it.
const ANSWER_TIME: Duration = Duration::from_millis(150);
/// With reduced motion, what changes by itself is shown no more often than this.
const CALM_FRAME: Duration = Duration::from_secs(1);

phrases! {
    BAD_ADDRESS: "That link does not work: {}.", "Acest link nu funcționează: {}.";
    REPLACE_GAME: "You have a Sudoku in progress. Give it up, and play the new one?",
        "Ai un Sudoku început. Renunți la el și îl joci pe cel nou?";
    REPLACE_SAVE: "Replace your game and your best times with those in this file?",
        "Înlocuiești jocul și cei mai buni timpi cu cei din acest fișier?";
    KEEP: "Keep mine", "Îl păstrez pe al meu";
    REPLACE: "Replace", "Înlocuiește";
}

impl App {
    /// Lets time pass, and tells whether the picture changed. The work is bounded.
    pub fn advance(&mut self, passed: Duration) -> Result<bool> {
        self.let_pass(passed, true)
    }

    /// Like [`advance`](Self::advance), but the picture and its controls stay as they were, which
    /// takes far less time. Only a pointer needs them to be fresh.
    pub fn advance_unseen(&mut self, passed: Duration) -> Result<()> {
        self.let_pass(passed, false).map(drop)
    }

    fn let_pass(&mut self, passed: Duration, may_paint: bool) -> Result<bool> {
        if !self.console.keypad.is_drained() || !self.console.keypad.pressed().is_empty() {
            self.last_input = self.age;
        }
        let is_answer = self.age - self.last_input <= ANSWER_TIME;
        self.age += passed;
        let screen = self.console.core().map(Console::screen);
        if let Some(action) = self.sudoku.repeat(passed) {
            self.act(Action::Sudoku(action))?;
        }
        self.console.is_out_of_sight = match self.view {
            View::Start | View::Lesson => true,
            View::Handheld => false,
            View::Sudoku => !self.sudoku.shows_game(),
        };
        let scene = self.console.advance(passed)?;
        let fingers = self.pointers.fingers();
        let is_new_notice = mem::replace(&mut self.notice, scene.notice.clone()) != self.notice;
        if is_new_notice {
            self.noticed_at = self.age - passed;
        }
        // The clock of a Sudoku must not interrupt a screen reader every second.
        let is_worth_telling =
            is_answer || is_new_notice || screen != self.console.core().map(Console::screen);
        self.is_stale |= is_new_notice
            | (mem::replace(&mut self.context.fingers, fingers) != self.context.fingers);
        self.is_stale |= match self.view {
            View::Start => false,
            View::Handheld => self.handheld.update(scene.clone()),
            View::Lesson => self.lesson.advance(passed, self.console.machine())?,
            View::Sudoku => self.sudoku.update(&self.console),
        };
        let must_wait =
            self.is_motion_reduced && !is_worth_telling && self.age - self.last_paint < CALM_FRAME;
        if !self.is_stale || must_wait || !may_paint {
            return Ok(false);
        }
        self.paint();
        if is_worth_telling || self.view != View::Handheld {
            self.status = self.describe(&scene);
        }
        (self.is_stale, self.last_paint) = (false, self.age);
        Ok(true)
    }

    /// What should follow the `#` in the page's address, to lead back to what is shown.
    pub fn address(&self) -> String {
        let options = match self.view {
            View::Start => Options::of(""),
            View::Sudoku => self.sudoku.options(),
            View::Handheld => Options::of("handheld"),
            View::Lesson => self.lesson.options(),
        };
        let language = self.is_language_chosen.then(|| self.language().tag());
        options.with("lang", language).to_address()
    }

    pub(super) fn show(&mut self, view: View) -> Result<()> {
        match self.view {
            View::Lesson => self.lesson.leave(self.console.machine())?,
            View::Sudoku => self.sudoku.leave(&mut self.console)?,
            View::Start | View::Handheld => {}
        }
        match view {
            View::Start => self.console.drain()?,
            View::Lesson => {
                self.console.drain()?;
                self.lesson.enter(self.console.machine());
            }
            View::Sudoku => self.sudoku.enter(&mut self.console)?,
            View::Handheld => {}
        }
        self.context.is_from_game = false;
        (self.view, self.bad_address, self.is_stale) = (view, None, true);
        Ok(())
    }

    fn paint(&mut self) {
        let (trouble, question, has_game) =
            (self.trouble(), self.question(), self.puzzle().is_some());
        let (canvas, context) = (&mut self.picture, &self.context);
        self.targets = match self.view {
            View::Start => wrapped(
                Action::App,
                Ui::pass(canvas, context, |ui| {
                    start::paint(ui, has_game, trouble.as_deref());
                    if let Some(notice) = self.notice.as_ref().filter(|_| self.notice != trouble) {
                        toast(ui, notice, Command::DismissNotice);
                    }
                }),
            ),
            View::Handheld => wrapped(
                Action::App,
                Ui::pass(canvas, context, |ui| self.handheld.paint(ui)),
            ),
            View::Sudoku => wrapped(
                Action::Sudoku,
                Ui::pass(canvas, context, |ui| {
                    self.sudoku.paint(ui);
                    if let Some(notice) = &self.notice {
                        toast(ui, notice, Command::DismissNotice.into());
                    }
                }),
            ),
            View::Lesson => wrapped(
                Action::Lesson,
                Ui::pass(canvas, context, |ui| {
                    self.lesson.paint(ui);
                    if let Some(notice) = &self.notice {
                        toast(ui, notice, Command::DismissNotice.into());
                    }
                }),
            ),
        };
        if let Some(question) = question {
            self.targets = wrapped(
                Action::App,
                Ui::pass(canvas, context, |ui| {
                    let keep = Button::new(ui.say(KEEP), Command::Answer(false)).key("Esc");
                    let replace = Button::new(ui.say(REPLACE), Command::Answer(true)).primary();
                    dialog(ui, question, [keep, replace]);
                }),
            );
        }
    }

    fn describe(&self, scene: &Scene) -> String {
        let (language, trouble) = (self.language(), self.trouble());
        let status = match self.view {
            _ if let Some(question) = self.question() => question.into(),
            View::Start => start::status(language, trouble.as_deref()),
            View::Handheld => {
                let console = self.console.core();
                console.map_or_else(String::new, |console| {
                    handheld::describe(console, &scene.view.frame, language)
                })
            }
            View::Lesson => self.lesson.status(language),
            View::Sudoku => self.sudoku.status(language),
        };
        // Once the person has moved on, a screen reader need not say the notice again.
        match &self.notice {
            Some(notice) if self.last_input <= self.noticed_at && !status.contains(notice) => {
                format!("{notice} {status}")
            }
            _ => status,
        }
    }

    /// What the start screen must explain.
    fn trouble(&self) -> Option<String> {
        let language = self.language();
        let fault = self
            .bad_address
            .as_ref()
            .map(|fault| fault.in_words(language));
        let bad_address = fault.map(|fault| language.fill(BAD_ADDRESS, &[&fault]));
        bad_address.or(self.console.warning().map(String::from))
    }

    fn question(&self) -> Option<&'static str> {
        Some(self.language().say(match self.question.as_ref()? {
            Replacement::Game(_) => REPLACE_GAME,
            Replacement::Save(_) => REPLACE_SAVE,
        }))
    }
}

fn wrapped<A: 'static>(wrap: fn(A) -> Action, targets: Vec<Target<A>>) -> Vec<Target<Action>> {
    targets.into_iter().map(|target| target.map(wrap)).collect()
}
