//! npm packages, kept beside the lock file that pins them.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::Installer;

/// A copy of the lock file, made once its packages are all installed.
const RECEIPT: &str = "node_modules/installed.json";

/// The packages that a folder's `package-lock.json` lists.
pub struct NodePackages<'a> {
    pub dir: &'a Path,
}

impl NodePackages<'_> {
    /// Installs them anew if they are absent or came from another lock file.
    pub fn ensure(&self, installer: &Installer) -> Result<()> {
        let (lock, receipt) = (self.dir.join("package-lock.json"), self.dir.join(RECEIPT));
        let wanted = fs::read(&lock).with_context(|| format!("cannot read {}", lock.display()))?;
        if fs::read(&receipt).is_ok_and(|installed| installed == wanted) {
            return Ok(());
        }

        let mut npm = Command::new("npm");
        npm.args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"])
            .arg("--prefix")
            .arg(self.dir);
        installer.install_packages(&lock, vec![npm])?;
        fs::write(&receipt, wanted).with_context(|| format!("cannot write {}", receipt.display()))
    }
}
