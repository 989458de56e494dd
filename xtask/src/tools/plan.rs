//! The calls that would install some tools. What is shown to the user is what is run.

use std::collections::BTreeSet;
use std::fmt;
use std::io::{self, IsTerminal};
use std::process::{Command, Stdio};

use anyhow::Result;

use super::catalog::{Source, Tool};
use super::package_manager::{Package, PackageManager};
use crate::output;
use crate::process::{self, CommandExt};

#[derive(Default)]
pub struct Plan {
    steps: Vec<Step>,
    /// Why the steps cannot be run here, if so.
    pub obstacle: Option<&'static str>,
}

impl Plan {
    pub fn new(tools: &[&Tool]) -> Self {
        let mut components = Vec::new();
        let mut targets = Vec::new();
        let mut packages = Vec::new();
        for tool in tools {
            match &tool.source {
                Source::Rustup => components.push(tool.name),
                Source::RustupTarget => targets.push(tool.name),
                Source::System(package) => packages.push(package),
                Source::Nowhere => {}
            }
        }

        let mut plan = Self::default();
        if !packages.is_empty() {
            plan.add_system_packages(&packages);
        }
        for (kind, names) in [("component", components), ("target", targets)] {
            if !names.is_empty() {
                let words = [&["rustup", kind, "add"], &*names].concat();
                plan.steps.push(Step::new(words));
            }
        }
        plan
    }

    fn add_system_packages(&mut self, packages: &[&Package]) {
        let Some(manager) = PackageManager::detect() else {
            self.obstacle = Some("apt, dnf, pacman and Homebrew are all absent; pick the nearest");
            let alternatives = PackageManager::ALL
                .map(|manager| Step::install(manager, packages).with_sudo(manager.needs_root()));
            self.steps.extend(alternatives);
            return;
        };

        let lacks_rights = manager.needs_root() && !is_root();
        let sudo = lacks_rights && process::is_installed("sudo");
        if lacks_rights && !sudo {
            self.obstacle = Some("installing needs root, and there is no sudo");
        }
        if let Some(refresh) = manager.refresh_call(packages) {
            // One dead third-party source fails a refresh, yet the install may well work.
            self.steps.push(Step {
                may_fail: true,
                ..Step::new(refresh).with_sudo(sudo)
            });
        }
        self.steps
            .push(Step::install(manager, packages).with_sudo(sudo));
    }

    pub fn run(&self) -> Result<()> {
        for step in &self.steps {
            output::note(format_args!("$ {step}"));
            let outcome = step.command().run();
            if !step.may_fail {
                outcome?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self
            .steps
            .iter()
            .map(|step| format!("    {step}"))
            .collect();
        f.write_str(&lines.join("\n"))
    }
}

struct Step {
    words: Vec<&'static str>,
    sudo: bool,
    may_fail: bool,
}

impl Step {
    fn new(words: Vec<&'static str>) -> Self {
        Self {
            words,
            sudo: false,
            may_fail: false,
        }
    }

    fn install(manager: PackageManager, packages: &[&Package]) -> Self {
        // A set, because one package may hold several tools.
        let names: BTreeSet<_> = packages
            .iter()
            .filter_map(|package| manager.name_of(package))
            .collect();
        Self::new(
            manager
                .install_call()
                .iter()
                .copied()
                .chain(names)
                .collect(),
        )
    }

    fn with_sudo(self, sudo: bool) -> Self {
        Self { sudo, ..self }
    }

    fn command(&self) -> Command {
        let prefix: &[&str] = match (self.sudo, io::stderr().is_terminal()) {
            (false, _) => &[],
            (true, true) => &["sudo"],
            // Fail rather than wait for a password that nobody is there to type.
            (true, false) => &["sudo", "-n"],
        };
        let words = [prefix, &self.words].concat();
        let mut command = Command::new(words[0]);
        // Standard input and output may be a pipeline's, meant for the simulator alone.
        command
            .args(&words[1..])
            .stdin(Stdio::null())
            .stdout(io::stderr());
        command
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = if self.sudo { "sudo " } else { "" };
        write!(f, "{prefix}{}", self.words.join(" "))
    }
}

fn is_root() -> bool {
    Command::new("id")
        .arg("-u")
        .probe()
        .is_some_and(|id| id == "0")
}
