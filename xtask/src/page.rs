//! Building, linting and driving the browser page.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::node::NodePackage;
use crate::process::{self, CommandExt};
use crate::tools::catalog::{FIREFOX_NAMES, WASM_TARGET};
use crate::tools::{Installer, chromium};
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
    pub fn cargo(&self, words: &str) -> Command {
        let mut cargo = self.workspace.cargo(words);
        cargo.args(["--package", "backtrail-web", "--target", WASM_TARGET]);
        cargo
    }

    pub fn build(&self) -> Result<()> {
        self.cargo("build --profile wasm").run()?;
        self.workspace.cargo("build --package bundler").run()?;
        let built = self.workspace.target_dir().join(WASM_TARGET);
        Command::new(self.program("bundler"))
            .arg("pack")
            .arg(built.join("wasm/backtrail_web.wasm"))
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
        self.scripts().install(installer)
    }

    pub fn lint(&self) -> Result<()> {
        self.scripts().lint()
    }

    /// Tests the bundler, then drives the built page in Chromium, with the desktop program to
    /// exchange games with.
    pub fn test(&self) -> Result<()> {
        self.workspace.cargo("test --package bundler").run()?;
        self.workspace
            .cargo("build --package backtrail --no-default-features")
            .run()?;
        let folder = self.dir.join("tests");
        let entries = fs::read_dir(&folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let entries = entries.with_context(|| format!("cannot read {}", folder.display()))?;
        let files = entries.iter().map(fs::DirEntry::path);
        self.driver("--test")?
            .env("BACKTRAIL_PROGRAM", self.program("backtrail"))
            .env("BACKTRAIL_BUNDLER", self.program("bundler"))
            .args(files.filter(|file| file.to_string_lossy().ends_with(".test.mjs")))
            .run()
    }

    pub fn play_in_other_engines(&self) -> Result<()> {
        let firefox = process::find_any(FIREFOX_NAMES).context("cannot find Firefox")?;
        self.scripts()
            .node("--test tests/engines.mjs")
            .env("BACKTRAIL_FIREFOX", firefox)
            .env("BACKTRAIL_PAGE", self.file())
            .run()
    }

    pub fn bench(&self) -> Result<()> {
        self.driver("tests/bench.mjs")?.run()
    }

    fn driver(&self, words: &str) -> Result<Command> {
        let chromium = chromium::find().context("cannot find Chromium, Chrome or Edge")?;
        let mut node = self.scripts().node(words);
        node.env("BACKTRAIL_CHROMIUM", chromium)
            .env("BACKTRAIL_PAGE", self.file());
        Ok(node)
    }

    fn scripts(&self) -> NodePackage {
        NodePackage(self.dir.clone())
    }

    fn program(&self, name: &str) -> PathBuf {
        self.workspace.program("debug", name)
    }
}
