//! Probes, asks, installs, and probes again.

use std::collections::HashSet;
use std::env;
use std::fmt::Display;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, anyhow, bail, ensure};

use super::catalog::{Group, Tool};
use super::consent;
use super::plan::Plan;
use crate::output;
use crate::process::CommandExt;

/// Supplies the tools that a task lacks.
pub struct Installer {
    must_ask: bool,
    pub(super) is_in_ci: bool,
}

impl Installer {
    pub fn new(yes: bool) -> Self {
        let is_in_ci = env::var_os("CI").is_some_and(|value| value == "true");
        Self {
            must_ask: !yes && !is_in_ci,
            is_in_ci,
        }
    }

    /// Installs what is missing from `groups`. Failing that, the error says how to do it by hand.
    pub fn ensure(&self, groups: &[Group]) -> Result<()> {
        let missing = find_missing(groups);
        if missing.is_empty() {
            return Ok(());
        }

        output::note(format_args!("Missing: {}", names(&missing)));
        let plan = Plan::new(&missing);
        let unobtainable = find_unobtainable(groups);
        // With no package manager, the plan shows what each of them would call the tools.
        ensure!(
            unobtainable.is_empty() || plan.obstacle.is_some(),
            "this system has no package with {}",
            names(&unobtainable)
        );
        self.carry_out(&plan)
            .map_err(|cause| anyhow!("{cause:#}\nTo install by hand:\n{plan}"))?;

        let still_missing = find_missing(groups);
        ensure!(
            still_missing.is_empty(),
            "installed, but still not found: {} (check PATH, PKG_CONFIG_PATH and LIBCLANG_PATH)",
            names(&still_missing)
        );
        Ok(())
    }

    /// Installs the packages that the file `list` names, by means of `calls`.
    pub(super) fn install_packages(&self, list: &Path, calls: Vec<Command>) -> Result<()> {
        output::note(format_args!("Missing: the packages in {}", list.display()));
        let lines: Vec<_> = calls
            .iter()
            .map(|call| format!("    {}", call.to_shell_line()))
            .collect();
        let lines = lines.join("\n");
        self.get_consent(&lines)
            .and_then(|()| calls.into_iter().try_for_each(run_aloud))
            .map_err(|cause| anyhow!("{cause:#}\nInstalling them takes:\n{lines}"))
    }

    fn carry_out(&self, plan: &Plan) -> Result<()> {
        if let Some(obstacle) = plan.obstacle {
            bail!(obstacle);
        }
        self.get_consent(plan)?;
        plan.run()
    }

    fn get_consent(&self, calls: impl Display) -> Result<()> {
        if self.must_ask {
            consent::ask(calls)?;
        }
        Ok(())
    }
}

fn run_aloud(mut call: Command) -> Result<()> {
    output::note(format_args!("$ {}", call.to_shell_line()));
    call.stdin(Stdio::null()).stdout(io::stderr()).run()
}

fn find_missing(groups: &[Group]) -> Vec<&'static Tool> {
    let mut seen = HashSet::new();
    let tools = groups.iter().copied().flatten();
    tools
        .filter(|tool| seen.insert(tool.name) && !tool.probe.succeeds())
        .collect()
}

/// What is missing, and cannot be installed on this system.
pub(super) fn find_unobtainable(groups: &[Group]) -> Vec<&'static Tool> {
    let mut tools = find_missing(groups);
    tools.retain(|tool| !tool.can_be_installed());
    tools
}

pub(super) fn names(tools: &[&Tool]) -> String {
    let names: Vec<_> = tools.iter().map(|tool| tool.name).collect();
    names.join(", ")
}
