//! What the tests of each part share.

use backtrail_problems::{Options, Plan, Run};

pub fn plan(address: &str) -> Plan {
    Plan::read(Options::from_address(address)).unwrap()
}

/// The search at its start, and after each step.
pub fn steps(plan: &Plan) -> Vec<Run> {
    let next = |run: &Run| Some(run.clone()).and_then(|mut run| run.forward().then_some(run));
    std::iter::successors(Some(Run::new(plan)), next).collect()
}
