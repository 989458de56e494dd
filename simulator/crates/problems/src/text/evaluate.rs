//! Works expressions out. A truth is 1 or 0, and a word is its place among the words.

use super::layout::Layout;
use super::syntax::{Condition, Definition, Expr, Function, Node, Operator};

/// An expression that has no value, which stops the search.
pub struct Failure<'a> {
    pub(super) expr: &'a Expr,
    pub(super) cause: Cause,
}

pub enum Cause {
    Overflow,
    /// Of the first number by the second.
    Division(i64, i64),
    /// The list of this index has no item of this number.
    NoItem(usize, i64),
}

/// What the names stand for at one try.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub(crate) definition: &'a Definition,
    /// The choices of positions 1 to k.
    choices: &'a [u8],
    i: u8,
    each: i64,
}

impl<'a> Scope<'a> {
    /// With k the position of the last of the `choices`.
    pub fn new(definition: &'a Definition, choices: &'a [u8]) -> Self {
        Self {
            definition,
            choices,
            i: 0,
            each: 0,
        }
    }

    /// For this earlier position.
    pub fn with_i(self, i: u8) -> Self {
        Self { i, ..self }
    }

    /// The position that is being tried.
    pub fn k(&self) -> u8 {
        self.choices.len() as u8
    }

    /// Whether all the positions that it names are filled.
    pub fn applies(&self, condition: &'a Condition) -> bool {
        // An index that fails is an error only if the condition gets that far.
        let is_open = |at| !(1..=self.k().into()).contains(&at);
        !(condition.positions.iter()).any(|index| self.value(index).is_ok_and(is_open))
    }

    /// The first `i` for which it is false or fails. That is 0 for a condition without one.
    pub fn breach(&self, condition: &'a Condition) -> Option<(u8, Option<Failure<'a>>)> {
        let mut earlier = if condition.has_i { 1..self.k() } else { 0..1 };
        earlier.find_map(|i| {
            let scope = self.with_i(i);
            match scope
                .applies(condition)
                .then(|| scope.value(&condition.expr))?
            {
                Ok(0) => Some((i, None)),
                Ok(_) => None,
                Err(failure) => Some((i, Some(failure))),
            }
        })
    }

    /// Each position that `expr` names must be filled.
    pub fn value(&self, expr: &'a Expr) -> Result<i64, Failure<'a>> {
        let definition = self.definition;
        let result = match &expr.node {
            Node::Number(number) | Node::Word(number) => Ok(*number),
            Node::Constant(constant) => Ok(definition.constants[*constant].value),
            Node::K => Ok(self.k().into()),
            Node::I => Ok(self.i.into()),
            Node::Each => Ok(self.each),
            Node::X(index) => {
                let index = self.value(index)? as usize - 1;
                Ok(definition.values[index][usize::from(self.choices[index] - 1)])
            }
            Node::Item(list, index) => self.item(*list, self.value(index)?, 1),
            Node::Cell(list, row, column) => {
                self.item(*list, self.value(row)?, self.value(column)?)
            }
            Node::Negate(part) => self.value(part)?.checked_neg().ok_or(Cause::Overflow),
            Node::Not(part) => Ok(1 - self.value(part)?),
            Node::Binary(operator, left, right) => match (operator, self.value(left)?) {
                (Operator::And, decided @ 0) | (Operator::Or, decided @ 1) => Ok(decided),
                (_, left) => apply(*operator, left, self.value(right)?),
            },
            Node::In(item, among) => {
                let (item, mut is_found) = (self.value(item)?, false);
                for other in among {
                    is_found |= self.value(other)? == item;
                }
                Ok(is_found.into())
            }
            Node::Call(function, arguments) => {
                self.call(*function, arguments)?.ok_or(Cause::Overflow)
            }
        };
        result.map_err(|cause| Failure { expr, cause })
    }

    fn item(&self, list: usize, place: i64, column: i64) -> Result<i64, Cause> {
        let (items, missing) = (
            &self.definition.lists[list].items,
            Cause::NoItem(list, place),
        );
        let step = |&choice: &u8| items[usize::from(choice - 1)];
        let width = match self.definition.lists[list].layout {
            Layout::Row => 1,
            Layout::Table(width) => width,
            Layout::Walk => {
                let taken = self.choices.get(..place as usize).ok_or(missing)?;
                return Ok(1 + taken.iter().map(step).sum::<i64>());
            }
        };
        let index = |number: i64| usize::try_from(number.saturating_sub(1)).ok();
        let row = index(place).and_then(|row| items.chunks(width).nth(row));
        let item = row.and_then(|row| row.get(index(column)?));
        item.copied().ok_or(missing)
    }

    /// Gives `None` on overflow.
    fn call(&self, function: Function, arguments: &'a [Expr]) -> Result<Option<i64>, Failure<'a>> {
        let extreme = |better: fn(i64, i64) -> i64, worst| {
            let next = |best, argument| Ok(better(best, self.value(argument)?));
            arguments.iter().try_fold(worst, next).map(Some)
        };
        match function {
            Function::Abs => Ok(self.value(&arguments[0])?.checked_abs()),
            Function::Min => extreme(i64::min, i64::MAX),
            Function::Max => extreme(i64::max, i64::MIN),
            Function::Sum | Function::Count => {
                (1..=self.k().into()).try_fold(Some(0_i64), |total, each| {
                    let term = Self { each, ..*self }.value(&arguments[0])?;
                    Ok(total.and_then(|total| total.checked_add(term)))
                })
            }
        }
    }
}

fn apply(operator: Operator, left: i64, right: i64) -> Result<i64, Cause> {
    Ok(match operator {
        Operator::Add => left.checked_add(right).ok_or(Cause::Overflow)?,
        Operator::Subtract => left.checked_sub(right).ok_or(Cause::Overflow)?,
        Operator::Multiply => left.checked_mul(right).ok_or(Cause::Overflow)?,
        // Python rounds a negative quotient down, and C++ and Pascal towards zero.
        Operator::Divide | Operator::Remainder if left < 0 || right <= 0 => {
            return Err(Cause::Division(left, right));
        }
        Operator::Divide => left / right,
        Operator::Remainder => left % right,
        Operator::Equal => (left == right).into(),
        Operator::Unequal => (left != right).into(),
        Operator::Less => (left < right).into(),
        Operator::AtMost => (left <= right).into(),
        Operator::Greater => (left > right).into(),
        Operator::AtLeast => (left >= right).into(),
        Operator::And | Operator::Or => right,
    })
}
