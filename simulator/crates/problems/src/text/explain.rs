//! Says why a condition is false, or has no value, with its values put in.

use backtrail_words::{Message, msg, quoted};

use super::error::{Mistake, TextError};
use super::evaluate::{Cause, Failure, Scope};
use super::sorts::Sort;
use super::syntax::{Definition, Expr, Node, Operator};

/// Such as "x\[2\] = 3 is not greater than x\[1\] = 3". The condition must have a value.
pub fn refusal_in_words(scope: Scope, condition: &Expr) -> Message {
    let holds = |expr| scope.value(expr).is_ok_and(|truth| truth == 1);
    let is_true = holds(condition);
    match &condition.node {
        Node::Not(denied) => refusal_in_words(scope, denied),
        Node::Binary(operator @ (Operator::And | Operator::Or), left, right) => {
            let needs_both = is_true == (*operator == Operator::And);
            let deciding = [left, right].into_iter().filter(|it| holds(it) == is_true);
            let deciding = deciding.take(if needs_both { 2 } else { 1 });
            Message::join(deciding.map(|side| refusal_in_words(scope, side)), ", ")
        }
        Node::Binary(operator, left, right) => {
            relation(*operator, is_true, shown(scope, left), shown(scope, right))
        }
        Node::In(item, among) => {
            let among = Message::join(among.iter().map(|other| shown(scope, other)), ", ");
            match is_true {
                true => msg!("text-is-in", item = shown(scope, item), among),
                false => msg!("text-is-not-in", item = shown(scope, item), among),
            }
        }
        _ => unreachable!("nothing else is a truth"),
    }
}

fn relation(operator: Operator, is_true: bool, left: String, right: String) -> Message {
    use Operator::*;
    match (operator, is_true) {
        (Equal, true) | (Unequal, false) => msg!("text-is-equal", left, right),
        (Less, true) | (AtLeast, false) => msg!("text-is-less", left, right),
        (Less, false) | (AtLeast, true) => msg!("text-is-not-less", left, right),
        (Greater, true) | (AtMost, false) => msg!("text-is-greater", left, right),
        (Greater, false) | (AtMost, true) => msg!("text-is-not-greater", left, right),
        _ => msg!("text-is-not-equal", left, right),
    }
}

/// As it is written but for the positions, which are worked out, and then its value.
fn shown(scope: Scope, expr: &Expr) -> String {
    let definition = scope.definition;
    let value = match (scope.value(expr), definition.sort_of(expr)) {
        (Ok(word), Sort::Word) => definition.spelt(word),
        (value, _) => value.unwrap_or_default().to_string(),
    };
    let (mut written, mut done) = (String::new(), expr.span.start);
    for part in expr.walk() {
        if let Node::X(index) = &part.node
            && !matches!(index.node, Node::Each)
            && let Ok(position) = scope.value(index)
        {
            written += &format!("{}{position}", definition.at(&(done..index.span.start)));
            done = index.span.end;
        }
    }
    written += definition.at(&(done..expr.span.end));
    if written == value || matches!(expr.node, Node::Word(_)) {
        return value;
    }
    let words = Vec::from_iter(written.split_whitespace());
    format!("{} = {value}", words.join(" "))
}

/// The error that stops a search.
pub fn failure_in_words(definition: &Definition, failure: &Failure) -> TextError {
    mistake_of(definition, failure).within(&definition.source)
}

pub fn mistake_of(definition: &Definition, Failure { expr, cause }: &Failure) -> Mistake {
    let found = quoted(definition.at(&expr.span));
    let cause = match *cause {
        Cause::Overflow => msg!("text-overflow", found),
        Cause::Division(left, right) => {
            let (left, right) = (left.to_string(), right.to_string());
            msg!("text-bad-division", found, left, right)
        }
        Cause::NoItem(list, place) => {
            let list = &definition.lists[list];
            let (name, place, count) = (&*list.name, place.to_string(), list.items.len());
            msg!("text-no-item", name, place, count)
        }
    };
    Mistake(expr.span.clone(), cause)
}
