//! What the lesson keeps from frame to frame.

use std::time::Duration;

use super::action::{Sheet, Tab};
use super::link::Link;
use super::quiz::Quiz;
use super::search::{Aim, Comparison, Plan, Player};
use super::turn::Turn;
use crate::live::Key;
use crate::options::Options;

#[derive(Clone)]
pub enum Mode {
    Watch,
    Predict(Quiz),
    Turn(Box<Turn>),
}

pub struct Lesson {
    pub(super) player: Player,
    pub(super) mode: Mode,
    pub(super) tab: Tab,
    pub(super) sheet: Option<Sheet>,
    pub(super) is_recursive: bool,
    /// Of the present plan, once it has been looked at.
    pub(super) comparison: Option<Comparison>,
    /// What has been typed to be checked.
    pub(super) answer: String,
    /// The key that is down, and the time until it repeats.
    pub(super) held: Option<(Key, Duration)>,
    pub(super) link: Link,
}

impl Default for Lesson {
    fn default() -> Self {
        Self {
            player: Player::new(Plan::default()),
            mode: Mode::Watch,
            tab: Tab::Board,
            sheet: None,
            is_recursive: false,
            comparison: None,
            answer: String::new(),
            held: None,
            link: Link::default(),
        }
    }
}

impl Lesson {
    /// Shows a search at a step, or at its end if that comes first.
    pub fn open(&mut self, plan: Plan, step: u64) {
        self.switch_to(plan);
        (self.mode, self.sheet) = (Mode::Watch, None);
        self.player.jump(Aim::Step(step));
    }

    pub fn plan(&self) -> &Plan {
        self.player.plan()
    }

    /// The options of an address that leads back here.
    pub fn options(&self) -> Options {
        self.plan().at_step(self.player.step_meant())
    }

    /// Slows a running search to a step a second, if it is faster.
    pub fn calm_down(&mut self) {
        while self.player.delay_ms() < 1000 {
            self.player.change_pace(1);
        }
    }

    pub(super) fn switch_to(&mut self, plan: Plan) {
        let is_same_problem = plan.subject.options() == self.plan().subject.options();
        if !is_same_problem {
            self.answer.clear();
        }
        if (Plan {
            strategy: plan.strategy,
            ..self.plan().clone()
        }) != plan
        {
            self.comparison = None;
        }
        match &mut self.mode {
            Mode::Turn(turn) if !is_same_problem => **turn = Turn::new(&plan),
            Mode::Predict(quiz) => *quiz = Quiz::default(),
            Mode::Turn(_) | Mode::Watch => {}
        }
        self.player.switch_to(plan);
    }
}
