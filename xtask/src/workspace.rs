//! Where things are, and how to call Cargo on them.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

/// The checkout and its build folder, both absolute.
pub struct Workspace {
    root: PathBuf,
    target_dir: PathBuf,
}

impl Workspace {
    pub fn locate() -> Result<Self> {
        // The compiled-in path goes stale when checkouts move or share a build folder.
        let xtask_dir =
            env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
        let root = Path::new(&xtask_dir)
            .parent()
            .context("xtask is not inside a workspace")?
            .to_owned();
        let target_dir = match env::var_os("CARGO_TARGET_DIR") {
            Some(dir) => path::absolute(dir).context("cannot use CARGO_TARGET_DIR")?,
            None => root.join("target"),
        };
        Ok(Self { root, target_dir })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn target_dir(&self) -> &Path {
        &self.target_dir
    }

    /// Starts a call of the Cargo that runs xtask, in the workspace's root.
    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        cargo
            .arg(subcommand)
            .current_dir(&self.root)
            // A relative value would name another folder when seen from the root.
            .env("CARGO_TARGET_DIR", &self.target_dir);
        if let Some(path) = library_path_with_homebrew() {
            cargo.env("LIBRARY_PATH", path);
        }
        cargo
    }
}

/// Cargo's options for every package and feature, less what this system cannot link.
pub fn packages(has_window: bool, has_emulator: bool) -> Vec<&'static str> {
    let emulator = match has_emulator {
        true => ["--features", "backtrail/emulator"],
        false => ["--exclude", "backtrail-emulator"],
    };
    match (has_window, has_emulator) {
        (true, true) => vec!["--workspace", "--all-features"],
        (true, false) => [&["--workspace"][..], &emulator].concat(),
        (false, _) => [&["--workspace", "--no-default-features"][..], &emulator].concat(),
    }
}

/// On Apple silicon, the linker does not look where Homebrew puts SDL2.
fn library_path_with_homebrew() -> Option<OsString> {
    let prefix = env::var_os("HOMEBREW_PREFIX").filter(|_| cfg!(target_os = "macos"))?;
    let own = env::var_os("LIBRARY_PATH");
    let dirs = own.iter().flat_map(env::split_paths);
    env::join_paths(dirs.chain([Path::new(&prefix).join("lib")])).ok()
}
