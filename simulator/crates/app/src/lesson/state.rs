//! What the lesson keeps from frame to frame.

use std::time::Duration;

use super::action::{Sheet, Tab};
use super::link::Link;
use super::quiz::Quiz;
use super::search::{Aim, Comparison, Plan, Player};
use super::turn::Turn;
use super::vector::joined;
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
    /// The pupil's choices on the present problem, while they watch.
    pub(super) turn_aside: Option<Box<Turn>>,
    /// The latest problem of each kind that has been left, since one from a link cannot be set up again.
    pub(super) earlier: Vec<Options>,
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
            turn_aside: None,
            earlier: Vec::new(),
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

    /// Lets the pupil go on from these choices.
    pub fn hand_over(&mut self, turn: Box<Turn>) {
        self.mode = Mode::Turn(turn);
    }

    pub fn plan(&self) -> &Plan {
        self.player.plan()
    }

    /// The options of an address that leads back here.
    pub fn options(&self) -> Options {
        let turn = match &self.mode {
            Mode::Turn(turn) => Some(joined(turn.x.as_slice(), ",")),
            Mode::Watch | Mode::Predict(_) => None,
        };
        self.plan()
            .at_step(self.player.step_meant())
            .with("turn", turn)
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
            let left = self.plan().subject.options();
            self.earlier
                .retain(|earlier| earlier.subject != left.subject);
            self.earlier.push(left);
            (self.answer, self.turn_aside) = (String::new(), None);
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
