//! Builds the programs that are timed.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::process::CommandExt;
use crate::workspace::Workspace;

/// An ordinary release build, with no flags for this processor.
pub fn backtrail(workspace: &Workspace) -> Result<PathBuf> {
    workspace
        .cargo("build")
        .args(["--release", "--package", "backtrail"])
        .run()?;
    Ok(release_program(workspace, "backtrail"))
}

/// A peer whose C `source` lies in this folder.
pub fn from_c(workspace: &Workspace, name: &str, source: &str, flags: &str) -> Result<PathBuf> {
    let program = release_program(workspace, name);
    Command::new("cc")
        .args(flags.split(' '))
        .args(["-O3", "-o"])
        .arg(&program)
        .arg(workspace.root().join("xtask/src/bench").join(source))
        .run()?;
    Ok(program)
}

/// Whether this processor has the instruction set.
pub fn can_use(backtrail: &Path, set: &str) -> bool {
    Command::new(backtrail)
        .args(["queens", "1", "--count", "--instructions", set])
        .probe()
        .is_some()
}

fn release_program(workspace: &Workspace, name: &str) -> PathBuf {
    workspace
        .target_dir()
        .join(format!("release/{name}{EXE_SUFFIX}"))
}
