//! A problem that is read from a text, beside the same search in CPython.

use anyhow::{Result, ensure};

use super::programs;
use super::race::{self, Contender};
use super::stopwatch::Clock;
use crate::host::Host;
use crate::output;
use crate::workspace::Workspace;

const TARGET: f64 = 10.0;

pub fn run(workspace: &Workspace) -> Result<()> {
    let (backtrail, folder) = (
        programs::backtrail(workspace)?,
        workspace.root().join("xtask/src/bench"),
    );
    let mut pair = [
        Contender::new(backtrail, "search own --rules -").reading(&folder.join("queens.txt")),
        // Without the site's packages, which would only make it start later.
        Contender::new(Host::THIS.python(), "-S -").reading(&folder.join("queens.py")),
    ];
    race::run("Searching a text", &mut pair)?;
    let [ours, python] = &pair;
    ensure!(
        ours.printed == python.printed,
        "the text and Python print different lines"
    );
    output::result(format_args!(
        "The text of 11 queens beside CPython, in CPU time:"
    ))?;
    race::report("text", ours, python, Clock::Cpu, TARGET)
}
