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
/// This test names every item of the release, so compiling it needs no Git history.
const RELEASED_API: [&str; 4] = ["--package", "backtrail-core", "--test", "released_api"];

/// Run rustfmt, the scripts' linters, clippy (desktop, browser, AVR and Arm) and rustdoc, denying
/// warnings, and check that the released API is still there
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

        installer.ensure(&[
            catalog::LINTERS,
            catalog::SIMULATOR,
            catalog::EMULATOR_UNLINKED,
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
        check(workspace.cargo("check").args(RELEASED_API))?;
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
        check(core_for_arm(workspace).args(DENY_WARNINGS))?;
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

/// A Cortex-M0 has no `std` and no atomic compare-and-swap, and its `usize` is not the AVR's.
fn core_for_arm(workspace: &Workspace) -> Command {
    let mut cargo = workspace.cargo("clippy");
    cargo
        .args(["--package", "backtrail-core"])
        // From the source that the firmware needs anyway, so that no target must be installed.
        .args(["--target", "thumbv6m-none-eabi", "-Zbuild-std=core"])
        .env("RUSTC_BOOTSTRAP", "1")
        // Any flags of the user's are meant for the desktop.
        .env("CARGO_ENCODED_RUSTFLAGS", "");
    cargo
}

fn check(linter: &mut Command) -> Result<()> {
    output::note(format_args!("$ {}", linter.to_shell_line()));
    linter.run()
}
