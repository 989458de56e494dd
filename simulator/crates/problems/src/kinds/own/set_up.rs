//! `own` in the catalog. Its one option is the text, and its knobs rewrite that.

use backtrail_words::{Fault, Message, msg};

use super::problem::Own;
use crate::kinds::kind::Kind;
use crate::options::{Options, Value};
use crate::parameter::{Knob, Parameter, Takes};
use crate::text::{self, Constant, Node};

/// The name of the option that holds the text.
pub const RULES: &str = "rules";
/// The text when none is given. It has no words, so it suits every language.
pub const STARTER: &str = "let n = 3\nvalues 1..n\nlength n\nrule x[i] != x[k]\n";

impl Kind for Own {
    const ID: &str = "own";

    fn name() -> Message {
        msg!("own-name")
    }

    fn parameters() -> Vec<Parameter> {
        let help = "a file with the problem's values, length and rules";
        vec![Parameter::new(RULES, help, Takes::Text(STARTER))]
    }

    fn new(values: &Options) -> Result<Self, Fault> {
        let text = values.get(RULES).map(Value::to_string);
        Ok(Self::read(&text.unwrap_or_default())?)
    }
}

impl Own {
    /// One for each `let` of a plain number. It does not lead to a text that would be refused.
    pub(crate) fn knobs(&self) -> impl Iterator<Item = Knob> {
        let is_plain = |constant: &&Constant| {
            let mut parts = constant.expr.walk();
            parts.all(|part| matches!(part.node, Node::Number(_) | Node::Negate(_)))
        };
        let constants = self.definition.constants.iter().filter(is_plain);
        constants.map(|Constant { name, value, expr }| {
            let turned = |change| {
                let mut text = self.definition.source.clone();
                text.replace_range(expr.span.clone(), &value.checked_add(change)?.to_string());
                text::read(&text).ok()?;
                Some(Options::of(Self::ID).set(RULES, Value::Text(text)))
            };
            Knob {
                label: format!("{name} = {value}").into(),
                name: name.clone(),
                neighbours: [-1, 1].map(turned),
            }
        })
    }
}
