//! Python packages, kept in a virtual environment so that the system's own stay untouched.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use super::Installer;
use crate::process::CommandExt;

/// A copy of the requirements, made once they are all installed.
const RECEIPT: &str = "installed.txt";
const INTERPRETER: &str = if cfg!(windows) {
    "Scripts/python.exe"
} else {
    "bin/python"
};

/// A virtual environment, and the file that lists its packages.
pub struct PythonEnvironment {
    pub dir: PathBuf,
    pub requirements: PathBuf,
}

impl PythonEnvironment {
    pub fn python(&self) -> Command {
        Command::new(self.dir.join(INTERPRETER))
    }

    /// Makes the environment anew if it is absent, broken or made from other requirements.
    pub fn ensure(&self, installer: &Installer) -> Result<()> {
        let wanted = fs::read(&self.requirements)
            .with_context(|| format!("cannot read {}", self.requirements.display()))?;
        let receipt = self.dir.join(RECEIPT);
        if fs::read(&receipt).is_ok_and(|installed| installed == wanted) && self.works() {
            return Ok(());
        }

        installer.install_packages(&self.requirements, self.install_calls().into())?;
        fs::write(&receipt, wanted).with_context(|| format!("cannot write {}", receipt.display()))
    }

    /// An upgrade of the system's Python leaves the environment without its packages, even pip.
    fn works(&self) -> bool {
        self.python().args(["-c", "import pip"]).probe().is_some()
    }

    fn install_calls(&self) -> [Command; 2] {
        let mut create = Command::new("python3");
        create.args(["-m", "venv", "--clear"]).arg(&self.dir);
        let mut fill = self.python();
        fill.args(["-m", "pip", "install", "--quiet"])
            .args(["--disable-pip-version-check", "--requirement"])
            .arg(&self.requirements);
        [create, fill]
    }
}
