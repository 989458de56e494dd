//! `cargo xtask setup`

use anyhow::Result;

use crate::output;
use crate::page::Page;
use crate::schematic::Schematic;
use crate::tools::{Installer, Scope, catalog};
use crate::workspace::Workspace;

/// Install now all that the other tasks would ask for
#[derive(clap::Args)]
pub struct Setup {
    /// Also install Xvfb and xdotool, for the tests that play the real window
    #[arg(long)]
    xvfb: bool,

    /// Also install Chromium, for the tests and the benchmark that play the page
    #[arg(long)]
    browser: bool,
}

impl Setup {
    pub fn run(self, workspace: &Workspace, installer: &Installer) -> Result<()> {
        let mut scope = Scope::new(installer);
        scope.require(&[catalog::SIMULATOR, catalog::AVR_BUILD]);
        scope.include("the emulated chip", &[catalog::EMULATOR]);
        scope.include("the puzzles' judge", &[catalog::PUZZLE_JUDGE]);
        scope.require(&[
            catalog::LINTERS,
            catalog::SCHEMATIC,
            catalog::FLASHING,
            catalog::PAGE_BUILD,
            catalog::NODE,
        ]);
        if self.xvfb {
            scope.require(&[catalog::VIRTUAL_DISPLAY]);
        }
        if self.browser {
            scope.require(&[catalog::BROWSER]);
        }
        scope.run(|| {
            Schematic::new(workspace).install_packages(installer)?;
            Page::new(workspace).install_packages(installer)?;
            output::note("The tools are installed.");
            Ok(())
        })
    }
}
