//! `cargo xtask lint`

use std::process::Command;

use anyhow::Result;

use crate::firmware::compiler;
use crate::output;
use crate::page::Page;
use crate::process::CommandExt;
use crate::schematic::Schematic;
use crate::tools::{Installer, catalog};
use crate::workspace::Workspace;

const DENY_WARNINGS: [&str; 2] = ["--", "-Dwarnings"];

/// Run rustfmt, the scripts' linters, clippy (desktop, browser and AVR) and rustdoc, denying warnings
#[derive(clap::Args)]
pub struct Lint {
    /// Only draw docs/images/schematic.svg anew from its script
    #[arg(long)]
    redraw: bool,
}

impl Lint {
    pub fn run(self, workspace: &Workspace, installer: &Installer) -> Result<()> {
        let schematic = Schematic::new(workspace);
        if self.redraw {
            installer.ensure(&[catalog::SCHEMATIC])?;
            schematic.install_packages(installer)?;
            return schematic.redraw();
        }

        // Clippy links nothing, but it runs the build scripts that look for the libraries.
        installer.ensure(&[
            catalog::LINTERS,
            catalog::SIMULATOR,
            catalog::EMULATOR,
            catalog::SCHEMATIC,
            catalog::PAGE_BUILD,
            catalog::NODE,
        ])?;
        schematic.install_packages(installer)?;
        let page = Page::new(workspace);
        page.install_packages(installer)?;

        // The quickest checks come first.
        check(workspace.cargo("fmt").args(["--all", "--check"]))?;
        check(
            Command::new("shellcheck")
                .arg(".ci/run")
                .current_dir(workspace.root()),
        )?;
        for mut linter in schematic.linters().into_iter().chain(page.linters()) {
            check(&mut linter)?;
        }
        schematic.ensure_fresh()?;
        for features in [None, Some("--all-features")] {
            check(
                workspace
                    .cargo("clippy")
                    .args(["--workspace", "--all-targets"])
                    .args(features)
                    .args(DENY_WARNINGS),
            )?;
        }
        check(
            workspace
                .cargo("clippy")
                .args(["--package", "backtrail", "--no-default-features"])
                .args(DENY_WARNINGS),
        )?;
        check(page.cargo("clippy").args(DENY_WARNINGS))?;
        check(compiler::cargo(workspace, "clippy").args(DENY_WARNINGS))?;
        check(
            workspace
                .cargo("doc")
                .args(["--workspace", "--all-features"])
                .args(["--no-deps", "--document-private-items"])
                .env("CARGO_ENCODED_RUSTDOCFLAGS", "-Dwarnings"),
        )
    }
}

fn check(linter: &mut Command) -> Result<()> {
    output::note(format_args!("$ {}", linter.to_shell_line()));
    linter.run()
}
