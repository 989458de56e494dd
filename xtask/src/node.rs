//! A folder of JavaScript, with its packages and its linters.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::host::Host;
use crate::process::CommandExt;
use crate::tools::Installer;
use crate::workspace::Workspace;

pub struct NodePackage(pub PathBuf);

impl NodePackage {
    /// The second emulator, on which the slow tests run the Uno's firmware.
    pub fn avr8js(workspace: &Workspace) -> Self {
        Self(workspace.root().join("firmware-avr/avr8js"))
    }

    pub fn install(&self, installer: &Installer) -> Result<()> {
        let mut npm = Command::new(Host::THIS.npm());
        npm.args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"]);
        npm.arg("--prefix").arg(&self.0);
        let stamp = self.0.join("node_modules/installed.json");
        installer.ensure_packages(&self.0.join("package-lock.json"), &stamp, vec![npm])
    }

    pub fn lint(&self) -> Result<()> {
        self.node("node_modules/typescript/bin/tsc")
            .echo_and_run()?;
        self.node("node_modules/eslint/bin/eslint.js --max-warnings=0")
            .echo_and_run()
    }

    /// Starts a call of Node.js in the folder. Spaces part the `words`.
    pub fn node(&self, words: &str) -> Command {
        let mut node = Command::new("node");
        node.args(words.split(' ')).current_dir(&self.0);
        node
    }
}
