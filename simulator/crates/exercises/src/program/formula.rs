//! Expressions in each notation. A condition that is denied is turned round, and needs no `not`.

use backtrail_problems::joined;
use backtrail_problems::text::{Condition, Expr, Function, Node, Operator, Scope};
use backtrail_words::msg;

use super::source::{Source, total_key};
use super::syntax::Syntax;

/// How tightly something binds, from the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Binding {
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Atom,
}

#[derive(Clone)]
pub struct Formula(pub String, Binding);

impl Formula {
    pub fn atom(text: impl Into<String>) -> Self {
        Self(text.into(), Binding::Atom)
    }

    fn bracketed_if(self, is_needed: bool) -> String {
        if is_needed {
            format!("({})", self.0)
        } else {
            self.0
        }
    }
}

impl Source<'_> {
    pub fn number(&self, number: i64) -> String {
        let suffix = if self.is_wide && self.syntax == Syntax::Cpp {
            "LL"
        } else {
            ""
        };
        format!("{number}{suffix}")
    }

    /// An expression that is known before the search, or its `value` if no constant may hold it.
    pub fn fixed(&self, expr: Option<&Expr>, value: i64) -> String {
        let is_call = |part: &Expr| matches!(part.node, Node::Call(..) | Node::Item(..));
        let simple = expr.filter(|expr| !expr.walk().any(is_call));
        simple.map_or_else(|| self.number(value), |expr| self.value(expr).0)
    }

    /// The greatest length.
    pub fn longest(&self) -> String {
        let definition = self.definition;
        self.fixed(definition.length.last(), definition.values.len() as i64)
    }

    /// `number + change`, worked out if that can be done.
    pub fn shifted(&self, number: &str, change: i8) -> String {
        match number.parse::<i128>() {
            Ok(number) => (number + i128::from(change)).to_string(),
            Err(_) if change < 0 => format!("{number} - {}", -change),
            Err(_) => format!("{number} + {change}"),
        }
    }

    pub fn value(&self, expr: &Expr) -> Formula {
        let is_bare =
            |index: &Expr| self.syntax.is_pseudocode() && matches!(index.node, Node::Each);
        let indexed = |name: &str, index: &Expr| match is_bare(index) {
            true => name.to_owned(),
            false => format!("{name}[{}]", self.value(index).0),
        };
        Formula::atom(match &expr.node {
            Node::Word(word) if self.syntax.is_pseudocode() => self.word(*word),
            Node::Number(number) | Node::Word(number) => self.number(*number),
            Node::Constant(index) => self.constant(*index).into(),
            Node::K => "k".into(),
            Node::I => "i".into(),
            Node::Each => "j".into(),
            Node::X(index) => indexed("x", index),
            Node::Item(list, index) => indexed(self.list(*list), index),
            Node::Cell(list, row, column) => indexed(&indexed(self.list(*list), row), column),
            Node::Negate(part) => {
                let part = self.operand(part, Binding::Atom);
                return Formula(format!("-{part}"), Binding::Sum);
            }
            Node::Binary(operator, left, right) => return self.arithmetic(*operator, left, right),
            Node::Call(function, arguments) => self.call(expr, *function, arguments),
            Node::Not(_) | Node::In(..) => unreachable!("a truth is no value"),
        })
    }

    /// A value that is added to another.
    pub fn term(&self, expr: &Expr) -> String {
        self.operand(expr, Binding::Product)
    }

    fn operand(&self, expr: &Expr, least: Binding) -> String {
        let formula = self.value(expr);
        let is_loose = formula.1 < least;
        formula.bracketed_if(is_loose)
    }

    fn arithmetic(&self, operator: Operator, left: &Expr, right: &Expr) -> Formula {
        use Binding::*;
        let (signs, binding, tighter) = match operator {
            Operator::Add => (["+"; 4], Sum, Product),
            Operator::Subtract => (["−", "-", "-", "-"], Sum, Product),
            Operator::Multiply => (["·", "*", "*", "*"], Product, Atom),
            Operator::Divide => (["div", "//", "/", "div"], Product, Atom),
            Operator::Remainder => (["mod", "%", "%", "mod"], Product, Atom),
            _ => unreachable!("a truth is no value"),
        };
        let (left, right) = (self.operand(left, binding), self.operand(right, tighter));
        Formula(
            format!("{left} {} {right}", self.syntax.pick(signs)),
            binding,
        )
    }

    fn call(&self, call: &Expr, function: Function, arguments: &[Expr]) -> String {
        let first = match function {
            Function::Count => self.truth(&arguments[0], true).0,
            _ => self.value(&arguments[0]).0,
        };
        let others = arguments[1..].iter().map(|argument| self.value(argument).0);
        match (function, self.syntax) {
            (Function::Abs, Syntax::Loop | Syntax::Recursion) => format!("|{first}|"),
            (Function::Abs, _) => format!("abs({first})"),
            (Function::Min, _) => {
                others.fold(first, |so_far, next| format!("min({so_far}, {next})"))
            }
            (Function::Max, _) => {
                others.fold(first, |so_far, next| format!("max({so_far}, {next})"))
            }
            (Function::Sum, Syntax::Loop | Syntax::Recursion) => format!("sum({first})"),
            (Function::Count, Syntax::Loop | Syntax::Recursion) => format!("count({first})"),
            (_, Syntax::Python) => format!("sum({first} for j in range(1, k + 1))"),
            (_, Syntax::Cpp | Syntax::Pascal) => {
                let key = total_key(self.definition, call);
                let is_it = |(_, total): &&(_, &Expr)| total_key(self.definition, total) == key;
                let (name, _) = self.totals.iter().find(is_it).expect("all are listed");
                format!("{name}({})", parameters_of(call).join(", "))
            }
        }
    }

    /// What holds when `expr` `is_so`.
    pub fn truth(&self, expr: &Expr, is_so: bool) -> Formula {
        match &expr.node {
            Node::Not(denied) => self.truth(denied, !is_so),
            Node::Binary(operator @ (Operator::And | Operator::Or), left, right) => {
                let sides = [left, right].map(|side| self.truth(side, is_so));
                self.junction((*operator == Operator::And) == is_so, sides)
            }
            Node::Binary(operator, left, right) => self.compared(*operator, is_so, left, right),
            Node::In(item, among) => {
                let test = |other| self.compared(Operator::Equal, is_so, item, other);
                self.junction(!is_so, among.iter().map(test))
            }
            _ => unreachable!("nothing else is a truth"),
        }
    }

    fn compared(&self, operator: Operator, is_so: bool, left: &Expr, right: &Expr) -> Formula {
        let is_word = |side: &Expr| matches!(side.node, Node::Word(_));
        // Words are held as their numbers, which have their order. Spelt out, they read better.
        let is_spelt = matches!(operator, Operator::Equal | Operator::Unequal)
            && is_word(left) != is_word(right)
            && !self.syntax.is_pseudocode();
        let [left, right] = [left, right].map(|side| match side.node {
            Node::Word(word) if is_spelt => self.word(word),
            _ if is_spelt => format!("word[{}]", self.value(side).0),
            _ => self.value(side).0,
        });
        self.relation(&left, operator, is_so, &right)
    }

    fn word(&self, place: i64) -> String {
        self.syntax.string(&self.definition.spelt(place))
    }

    pub fn relation(&self, left: &str, operator: Operator, is_so: bool, right: &str) -> Formula {
        use Operator::*;
        let signs = match (operator, is_so) {
            (Equal, true) | (Unequal, false) => ["=", "==", "==", "="],
            (Less, true) | (AtLeast, false) => ["<"; 4],
            (Less, false) | (AtLeast, true) => ["≥", ">=", ">=", ">="],
            (Greater, true) | (AtMost, false) => [">"; 4],
            (Greater, false) | (AtMost, true) => ["≤", "<=", "<=", "<="],
            _ => ["≠", "!=", "!=", "<>"],
        };
        Formula(
            format!("{left} {} {right}", self.syntax.pick(signs)),
            Binding::Comparison,
        )
    }

    /// That all of the `parts` hold, or else that one does.
    pub fn junction(&self, is_all: bool, parts: impl IntoIterator<Item = Formula>) -> Formula {
        let mut parts = Vec::from_iter(parts);
        if parts.len() == 1 {
            return parts.remove(0);
        }
        let (binding, word) = match is_all {
            true => (
                Binding::And,
                [&*self.say(msg!("code-and")), "and", "&&", "and"].map(String::from),
            ),
            false => (
                Binding::Or,
                [&*self.say(msg!("code-or")), "or", "||", "or"].map(String::from),
            ),
        };
        // In Pascal, `and` binds more tightly than a comparison.
        let least = if self.syntax == Syntax::Pascal {
            Binding::Atom
        } else {
            Binding::Comparison
        };
        let parts = parts.into_iter().map(|part| {
            let is_loose = part.1 < least && part.1 != binding;
            part.bracketed_if(is_loose)
        });
        Formula(
            joined(parts, &format!(" {} ", self.syntax.pick(word))),
            binding,
        )
    }

    /// When a rule or a goal applies, and does not hold.
    pub fn breach(&self, condition: &Condition) -> Formula {
        let broken = self.truth(&condition.expr, false);
        self.junction(true, self.guards(condition).into_iter().chain([broken]))
    }

    /// That each position which it names is filled, as far as that is not always so.
    pub fn guards(&self, condition: &Condition) -> Vec<Formula> {
        let mut guards: Vec<Formula> = Vec::new();
        for index in &condition.positions {
            let (written, (is_early, is_late)) =
                (self.value(index).0, self.strays(condition, index));
            let from_the_start = match &index.node {
                Node::Binary(Operator::Subtract, left, right) => self.relation(
                    &self.value(left).0,
                    Operator::Greater,
                    true,
                    &self.value(right).0,
                ),
                _ => self.relation(&written, Operator::AtLeast, true, "1"),
            };
            let up_to_k = self.relation("k", Operator::AtLeast, true, &written);
            for (is_needed, guard) in [(is_early, from_the_start), (is_late, up_to_k)] {
                if is_needed && guards.iter().all(|known| known.0 != guard.0) {
                    guards.push(guard);
                }
            }
        }
        guards
    }

    /// Whether an index of `x` is ever less than 1, and whether it is ever more than k.
    fn strays(&self, condition: &Condition, index: &Expr) -> (bool, bool) {
        let (choices, mut strays) = (vec![1; self.definition.values.len()], (false, false));
        for k in 1..=choices.len() as u8 {
            for i in if condition.has_i { 1..k } else { 0..1 } {
                let scope = Scope::new(self.definition, &choices[..k.into()]).with_i(i);
                if let Ok(position) = scope.value(index) {
                    strays = (strays.0 || position < 1, strays.1 || position > k.into());
                }
            }
        }
        strays
    }
}

/// What the function of a `sum` or `count` must be given.
pub fn parameters_of(total: &Expr) -> &'static [&'static str] {
    match total.walk().any(|part| matches!(part.node, Node::I)) {
        true => &["k", "i"],
        false => &["k"],
    }
}
