//! Most of a search's time goes on rules about `x[i]` and `x[k]`. Such a rule is worked out once
//! for each pair of values, and then looked up.

use std::cell::OnceCell;

use super::evaluate::Scope;
use super::layout::Layout;
use super::syntax::{Condition, Definition, Node};

/// The operations that the tables of one position may take to fill: under a millisecond.
const MOST_FILLING: u64 = 100_000;

/// For each choice and each earlier position in turn, the choices there that refuse it, as bits.
type Refusals = Vec<u64>;

/// For each position, once it is reached. It has none if the rule fails for some pair.
pub struct PairTable(Vec<OnceCell<Option<Refusals>>>);

impl PairTable {
    /// For each rule, a table if it can have one.
    pub fn of_rules(definition: &Definition) -> Vec<Option<Self>> {
        let positions = definition.values.len();
        let choices = definition.values.iter().map(Vec::len).max().unwrap_or(0) as u64;
        let mut budget = MOST_FILLING;
        let table = |rule: &Condition| {
            let mut parts = rule.expr.walk();
            let reads_all = parts.any(|part| match part.node {
                Node::Call(function, _) => function.is_total(),
                Node::Item(list, _) => definition.lists[list].layout == Layout::Walk,
                _ => false,
            });
            // The positions that refuse a choice are the bits of one number.
            if !rule.has_i || !rule.positions.is_empty() || reads_all || positions > 64 {
                return None;
            }
            budget = budget.checked_sub(rule.work(positions as u64) * choices * choices)?;
            Some(Self(vec![OnceCell::new(); positions]))
        };
        definition.rules.iter().map(table).collect()
    }

    /// The first `i` that refuses `choice` after the `earlier` ones, if the table knows.
    #[inline]
    pub fn first_refusing(
        &self,
        (definition, rule): (&Definition, &Condition),
        earlier: &[u8],
        choice: u8,
    ) -> Option<Option<u8>> {
        let last = earlier.len();
        let refusals = self.0[last]
            .get_or_init(|| fill(definition, rule, last))
            .as_ref()?;
        let against = &refusals[usize::from(choice - 1) * last..][..last];
        // All are looked at, since to stop at the first would be a branch that cannot be foreseen.
        let pairs = against.iter().zip(earlier).rev();
        let refusing = pairs.fold(0_u64, |bits, (by, made)| bits << 1 | by >> (made - 1) & 1);
        Some((refusing != 0).then(|| refusing.trailing_zeros() as u8 + 1))
    }
}

#[cold]
fn fill(definition: &Definition, rule: &Condition, last: usize) -> Option<Refusals> {
    let all_at = |index: usize| 1..=definition.values[index].len() as u8;
    let mut choices = vec![1; last + 1];
    let refusing = |(choice, index): (u8, usize)| {
        all_at(index).try_fold(0, |refusing, made| {
            (choices[index], choices[last]) = (made, choice);
            let scope = Scope::new(definition, &choices).with_i(index as u8 + 1);
            let is_refused = scope.value(&rule.expr).ok()? == 0;
            Some(refusing | u64::from(is_refused) << (made - 1))
        })
    };
    let pairs = all_at(last).flat_map(|choice| (0..last).map(move |index| (choice, index)));
    pairs.map(refusing).collect()
}
