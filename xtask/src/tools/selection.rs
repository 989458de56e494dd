//! Doing what can be done on a system that cannot have every tool.

use anyhow::Result;

use super::catalog::Group;
use super::installer::{self, Installer};
use crate::output;

/// The parts of a task that will run, and those that are left out.
pub struct Selection<'a> {
    installer: &'a Installer,
    needs: Vec<Group>,
    left_out: Vec<String>,
}

impl<'a> Selection<'a> {
    pub fn new(installer: &'a Installer) -> Self {
        Self {
            installer,
            needs: Vec::new(),
            left_out: Vec::new(),
        }
    }

    /// Adds what the task cannot do without.
    pub fn require(&mut self, groups: &[Group]) {
        self.needs.extend(groups);
    }

    /// Whether `part` will run: it does if its tools can be had, and always in CI.
    pub fn include(&mut self, part: &str, groups: &[Group]) -> bool {
        let lacking = installer::find_unobtainable(groups);
        let is_included = lacking.is_empty() || self.installer.is_in_ci;
        if is_included {
            self.require(groups);
        } else {
            let tools = installer::names(&lacking);
            let line = format!("Left out: {part} (no package here has {tools})");
            self.left_out.push(line);
        }
        is_included
    }

    /// Installs the tools and does the work. What was left out is said last, where it is seen.
    pub fn run(self, work: impl FnOnce() -> Result<()>) -> Result<()> {
        self.installer.ensure(&self.needs)?;
        let outcome = work();
        self.left_out.iter().for_each(output::note);
        outcome
    }
}
