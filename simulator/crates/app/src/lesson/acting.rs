//! What keys, actions and time do to the lesson.

use std::time::Duration;

use anyhow::Result;
use backtrail_core::search::Event;
use backtrail_machine::Machine;

use super::action::{Action, Sheet, Tab};
use super::quiz::Quiz;
use super::search::{Aim, Comparison, Plan};
use super::state::{Lesson, Mode};
use super::turn::Turn;
use super::vector::Vector;
use crate::command::Command;
use crate::live::Key;

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEAT: Duration = Duration::from_millis(80);
/// Far longer than a board of twelve queens, or a ruled Sudoku.
const LONGEST_ANSWER: usize = 4000;

impl Lesson {
    /// What a key that went down asks for.
    pub fn strike(&mut self, key: Key) -> Option<Action> {
        let repeats = matches!(key, Key::Left | Key::Right) && self.sheet.is_none();
        self.held = repeats.then_some((key, FIRST_REPEAT));
        match (self.sheet, &self.mode, key) {
            (Some(_), _, Key::Escape | Key::Enter) => Some(Action::Close),
            (Some(Sheet::Check), _, Key::Char(sign)) => Some(Action::Type(Some(sign.into()))),
            (Some(Sheet::Check), _, Key::Erase) => Some(Action::Type(None)),
            (Some(_), ..) => None,
            (None, _, Key::Escape) => Some(Action::Open(Sheet::SetUp)),
            (None, _, Key::Char('t')) => Some(Action::ToggleTurn),
            (None, Mode::Turn(turn), _) => self.turn_key(turn, key),
            (None, Mode::Watch | Mode::Predict(_), _) => watching_key(key),
        }
    }

    /// Takes a key that came up, or with `None` all of them.
    pub fn release(&mut self, key: Option<Key>) {
        self.held
            .take_if(|(held, _)| key.is_none_or(|key| key == *held));
    }

    /// Checks pasted text as an answer.
    pub fn paste(&mut self, text: &str) {
        self.answer = text.chars().take(LONGEST_ANSWER).collect();
        self.act(Action::Open(Sheet::Check));
    }

    /// Returns what is left for the app to do.
    pub fn act(&mut self, action: Action) -> Option<Command> {
        let player = &mut self.player;
        // The set-up stays open from change to change. The other sheets are left by their buttons.
        if self.sheet == Some(Sheet::More) && !matches!(action, Action::Pace(_)) {
            self.sheet = None;
        }
        match (action, &mut self.mode) {
            (Action::App(command), _) => return Some(command),
            (Action::Forward, _) => player.step_forward(),
            (Action::Back, _) => player.step_back(),
            (Action::RunOrPause, _) if player.is_paused() => player.start(),
            (Action::RunOrPause, _) => player.pause(),
            (Action::Pace(notches), _) => player.change_pace(notches),
            (Action::Jump(aim), _) => player.jump(aim),
            (Action::Seek(share), _) => player.jump(Aim::Step(
                (share * player.timeline().length() as f64).round() as u64,
            )),
            (Action::GoOn, _) => self.go_on(),
            (Action::Search(plan), _) if plan == *player.plan() => {}
            (Action::Search(plan), _) => self.switch_to(plan),
            (Action::Show(tab), _) => self.tab = tab,
            (Action::ToggleRecursion, _) => self.is_recursive ^= true,
            (Action::Open(sheet), _) => {
                player.pause();
                self.sheet = Some(sheet);
            }
            (Action::Close, _) => self.sheet = None,
            (Action::TogglePredict, Mode::Predict(_)) => self.mode = Mode::Watch,
            (Action::TogglePredict, _) => {
                player.pause();
                self.mode = Mode::Predict(Quiz::default());
            }
            (Action::Guess(event), Mode::Predict(quiz)) => quiz.answer(event, player),
            (Action::ToggleTurn, Mode::Turn(_)) => self.search_from(None),
            (Action::StartAgain, _) => {
                self.search_from(None);
                self.player.jump(Aim::Step(0));
            }
            (Action::ToggleTurn, _) => {
                player.pause();
                let turn = self.turn_aside.take();
                self.mode = Mode::Turn(turn.unwrap_or_else(|| Turn::new(player.plan()).into()));
            }
            (Action::Pick(level), Mode::Turn(turn)) => turn.pick(level),
            (Action::Choose(level, choice), Mode::Turn(turn)) => {
                turn.choose(&*player.plan().subject, level, choice)
            }
            (Action::TakeBack, Mode::Turn(turn)) => turn.take_back(),
            (Action::Finish, Mode::Turn(turn)) if !turn.is_solved() => {
                let given = turn.x;
                self.search_from(Some(given));
                self.player.jump(Aim::Step(0));
                self.player.jump(Aim::Next(Event::Solution));
            }
            (Action::Type(Some(text)), _) if self.answer.len() < LONGEST_ANSWER => {
                self.answer += &text
            }
            (Action::Type(None), _) => {
                self.answer.truncate(self.answer.trim_end().len());
                self.answer.pop();
            }
            (
                Action::Guess(_)
                | Action::Pick(_)
                | Action::Choose(..)
                | Action::TakeBack
                | Action::Finish
                | Action::Type(_),
                _,
            ) => {}
        }
        None
    }

    /// Lets time pass, and tells whether the picture changed.
    pub fn advance(&mut self, passed: Duration, machine: &mut dyn Machine) -> Result<bool> {
        let mut has_changed = self.repeat(passed) | self.player.advance(passed);
        if self.tab == Tab::Compare {
            has_changed |= self
                .comparison
                .get_or_insert_with(|| Comparison::new(self.player.plan()))
                .advance();
        }
        self.link.push(machine, &self.player, false)?;
        Ok(has_changed)
    }

    /// Comes on screen, with the handheld's search if that is new.
    pub fn enter(&mut self, machine: &dyn Machine) {
        if self.link.pull(machine, &mut self.player) {
            (self.mode, self.sheet, self.comparison) = (Mode::Watch, None, None);
        }
    }

    pub fn leave(&mut self, machine: &mut dyn Machine) -> Result<()> {
        self.player.pause();
        self.held = None;
        self.link.push(machine, &self.player, true)
    }

    /// Goes to watching the search that keeps the `given` choices, or none.
    fn search_from(&mut self, given: Option<Vector>) {
        if let Mode::Turn(turn) = std::mem::replace(&mut self.mode, Mode::Watch) {
            self.turn_aside = Some(turn);
        }
        let given = given.unwrap_or(Vector::empty(self.plan().subject.levels()));
        if given != self.plan().given {
            self.switch_to(Plan {
                given,
                ..self.plan().clone()
            });
        }
    }

    fn go_on(&mut self) {
        // The stop was a step of its own, so the same number is the first step past the solution.
        let step = self.player.run().step();
        self.switch_to(Plan {
            first: None,
            ..self.plan().clone()
        });
        self.player.jump(Aim::Step(step));
    }

    /// A held arrow steps on, as far as a solution.
    fn repeat(&mut self, passed: Duration) -> bool {
        let Some((key, wait)) = self.held else {
            return false;
        };
        if wait > passed {
            self.held = Some((key, wait - passed));
            return false;
        }
        if let Some(action) = self.strike(key) {
            self.act(action);
        }
        self.held = (self.player.run().event() != Event::Solution).then_some((key, NEXT_REPEAT));
        true
    }

    fn turn_key(&self, turn: &Turn, key: Key) -> Option<Action> {
        let subject = &self.plan().subject;
        let pick = |change: i8| {
            let level = turn
                .level()
                .unwrap_or(subject.levels())
                .checked_add_signed(change)?;
            (subject.takes_any_order() && (1..=subject.levels()).contains(&level))
                .then_some(Action::Pick(level))
        };
        match key {
            Key::Char(sign) => {
                let choice = sign.to_digit(10).map(|digit| digit as u8);
                Some(Action::Choose(
                    turn.level()?,
                    choice.filter(|choice| (1..=subject.choices()).contains(choice))?,
                ))
            }
            Key::Up => pick(-1),
            Key::Down => pick(1),
            Key::Erase => Some(Action::TakeBack),
            Key::Enter => Some(Action::Finish),
            _ => None,
        }
    }
}

/// Those that the handheld's Queens screen has mean the same here.
fn watching_key(key: Key) -> Option<Action> {
    Some(match key {
        Key::Right => Action::Forward,
        Key::Left => Action::Back,
        Key::Enter | Key::Char(' ') => Action::RunOrPause,
        Key::Up => Action::Pace(-1),
        Key::Down => Action::Pace(1),
        Key::Char('1' | 'a') => Action::Jump(Aim::Next(Event::Backtrack)),
        Key::Char('2' | 's') => Action::Jump(Aim::Next(Event::Solution)),
        Key::Home => Action::Jump(Aim::Step(0)),
        Key::End => Action::Jump(Aim::Horizon),
        Key::Char('m') => Action::TogglePredict,
        Key::Char('p') => Action::Guess(Event::Place),
        Key::Char('c') => Action::Guess(Event::Conflict),
        Key::Char('b') => Action::Guess(Event::Backtrack),
        _ => return None,
    })
}
