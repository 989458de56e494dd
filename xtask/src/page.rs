//! Building, linting and driving the browser page.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{self, CommandExt};
use crate::tools::catalog::{CHROMIUM_NAMES, WASM_TARGET};
use crate::tools::{Installer, NodePackages};
use crate::workspace::Workspace;

pub struct Page<'a> {
    workspace: &'a Workspace,
    /// The crate, which holds the HTML and the browser tests too.
    dir: PathBuf,
}

impl<'a> Page<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        let dir = workspace.root().join("simulator/crates/web");
        Self { workspace, dir }
    }

    pub fn file(&self) -> PathBuf {
        self.workspace.target_dir().join("web/index.html")
    }

    /// Starts a call of Cargo on the page's crate, for the browser.
    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = self.workspace.cargo(subcommand);
        cargo.args(["--package", "backtrail-web", "--target", WASM_TARGET]);
        cargo
    }

    pub fn build(&self) -> Result<()> {
        self.cargo("build").args(["--profile", "wasm"]).run()?;
        self.build_program("bundler", &[])?;
        let target_dir = self.workspace.target_dir();
        Command::new(self.program("bundler"))
            .arg("pack")
            .arg(target_dir.join(WASM_TARGET).join("wasm/backtrail_web.wasm"))
            .args([self.dir.join("page"), self.file()])
            .run()
    }

    pub fn server(&self, port: u16) -> Command {
        let mut bundler = Command::new(self.program("bundler"));
        bundler.arg("serve").arg(self.file()).arg(port.to_string());
        bundler
    }

    /// What the linters, the tests and the benchmark need. The page itself needs none of it.
    pub fn install_packages(&self, installer: &Installer) -> Result<()> {
        NodePackages { dir: &self.dir }.ensure(installer)
    }

    pub fn linters(&self) -> [Command; 2] {
        let (mut types, mut style) = (self.node(), self.node());
        types.arg("node_modules/typescript/bin/tsc");
        style.args(["node_modules/eslint/bin/eslint.js", "--max-warnings=0"]);
        [types, style]
    }

    /// Drives the built page in Chromium, with the desktop program to exchange games with.
    pub fn test(&self) -> Result<()> {
        self.build_program("backtrail", &["--no-default-features"])?;
        let folder = self.dir.join("tests");
        let entries = fs::read_dir(&folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let entries = entries.with_context(|| format!("cannot read {}", folder.display()))?;
        let files = entries.iter().map(fs::DirEntry::path);
        self.driver()?
            .env("BACKTRAIL_PROGRAM", self.program("backtrail"))
            .env("BACKTRAIL_BUNDLER", self.program("bundler"))
            .arg("--test")
            .args(files.filter(|file| file.to_string_lossy().ends_with(".test.mjs")))
            .run()
    }

    pub fn bench(&self) -> Result<()> {
        self.driver()?.arg("tests/bench.mjs").run()
    }

    fn driver(&self) -> Result<Command> {
        let chromium = process::find_any(CHROMIUM_NAMES).context("cannot find Chromium")?;
        let mut node = self.node();
        node.env("BACKTRAIL_CHROMIUM", chromium)
            .env("BACKTRAIL_PAGE", self.file());
        Ok(node)
    }

    fn node(&self) -> Command {
        let mut node = Command::new("node");
        node.current_dir(&self.dir);
        node
    }

    fn build_program(&self, package: &str, options: &[&str]) -> Result<()> {
        let mut cargo = self.workspace.cargo("build");
        cargo.args(["--package", package]).args(options).run()
    }

    fn program(&self, name: &str) -> PathBuf {
        let folder = self.workspace.target_dir().join("debug");
        folder.join(format!("{name}{EXE_SUFFIX}"))
    }
}
