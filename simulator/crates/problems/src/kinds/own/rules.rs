//! What the search and the lesson ask of a text.

use backtrail_words::{Message, msg};

use super::problem::{Breach, Own, missed_goal};
use crate::rules::{Aim, Clash, Rules};
use crate::text::{Scope, failure_in_words, refusal_in_words};
use crate::vector::Vector;

impl Rules for Own {
    fn levels(&self) -> u8 {
        self.definition.values.len() as u8
    }

    fn choices(&self) -> u8 {
        let counts = self.definition.values.iter().map(Vec::len);
        counts.max().unwrap_or(0) as u8
    }

    fn choices_at(&self, level: u8) -> u8 {
        self.definition.values[usize::from(level - 1)].len() as u8
    }

    fn shortest(&self) -> u8 {
        self.definition.shortest
    }

    fn meets_goal(&self, x: &Vector, length: u8) -> bool {
        missed_goal(Scope::new(&self.definition, x.up_to(length))).is_none()
    }

    fn aim(&self) -> Option<Aim> {
        self.definition.score.as_ref().map(|&(aim, _)| aim)
    }

    fn score(&self, solution: &Vector) -> Option<i64> {
        let (_, score) = self.definition.score.as_ref()?;
        let scope = Scope::new(&self.definition, solution.up_to(solution.length()));
        scope.applies(score).then(|| scope.value(&score.expr))?.ok()
    }

    fn work(&self) -> u64 {
        let conditions = self.definition.conditions();
        // An operation takes about as long as a built-in problem spends on a level.
        conditions.map(|it| it.work(self.levels().into())).sum()
    }

    fn clash(&self, x: &Vector, level: u8, choice: u8) -> Option<Clash> {
        self.breach(x.up_to(level - 1), choice, |breach, scope| Clash {
            with: culprit(&breach, scope),
            reason: match breach {
                _ if breach.failure.is_some() => Clash::ERROR,
                Breach { is_goal: true, .. } => "goal",
                Breach { is_goal: false, .. } => "rule",
            },
        })
    }

    fn title(&self) -> Message {
        self.wording.title.clone()
    }

    fn task(&self) -> Message {
        let (shortest, longest, order) =
            (self.shortest(), self.levels(), self.wording.order.clone());
        let task = match &self.wording.task {
            Some(task) => return task.clone().then(order),
            None if shortest == longest => msg!("own-task", length = longest),
            None => msg!("own-task-of-lengths", shortest, longest),
        };
        task.then(self.definition.score.as_ref().map(|(aim, score)| {
            let score = self.definition.at(&score.expr.span);
            match aim {
                Aim::Largest => msg!("own-largest", score),
                Aim::Smallest => msg!("own-smallest", score),
            }
        }))
        .then(order)
    }

    fn meaning(&self) -> Message {
        match self.definition.is_board {
            true => msg!("queens-meaning"),
            false => msg!("own-meaning"),
        }
    }

    fn level_name(&self, level: u8) -> Message {
        match self.definition.is_board {
            true => msg!("queens-level", row = level),
            false => msg!("permutations-level", position = level),
        }
    }

    fn choice_name(&self, level: u8, choice: u8) -> Message {
        let value = self.value(level, choice);
        match self.definition.is_board {
            true => msg!("queens-choice", column = value),
            false => msg!("own-choice", value),
        }
    }

    fn value(&self, level: u8, choice: u8) -> String {
        let values = &self.definition.values[usize::from(level - 1)];
        self.definition.spelt(values[usize::from(choice - 1)])
    }

    fn why(&self, x: &Vector, level: u8, _: Clash) -> Message {
        let words = self.breach(x.up_to(level - 1), x[level], |breach, scope| {
            if let Some(failure) = &breach.failure {
                return failure_in_words(&self.definition, failure).message;
            }
            let facts = refusal_in_words(scope, &breach.condition.expr);
            let of_goal = breach.is_goal.then_some(msg!("own-goal-missed"));
            match self.reason(breach.condition.line).or(of_goal) {
                Some(reason) => msg!("own-reason", reason, facts),
                None => facts,
            }
        });
        words.into()
    }

    fn as_text(&self) -> Option<Message> {
        Some(self.wording.text.clone())
    }

    fn caption(&self, solution: &Vector, _: &mut dyn Iterator<Item = &Vector>) -> Option<Message> {
        let score = self.score(solution)?.to_string();
        Some(msg!("own-caption", score))
    }
}

/// The earlier position that a broken rule names, if it names one.
fn culprit(breach: &Breach, scope: Scope) -> Option<u8> {
    if breach.i > 0 {
        return Some(breach.i);
    }
    let named = breach.condition.positions.iter();
    let mut named = named.filter_map(|index| u8::try_from(scope.value(index).ok()?).ok());
    named.find(|&position| position != scope.k())
}
