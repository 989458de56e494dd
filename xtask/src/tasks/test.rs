//! `cargo xtask test`

use anyhow::Result;

use crate::firmware::{BoardOptions, ELF_VARIABLE, Image};
use crate::process::CommandExt;
use crate::tools::{Installer, catalog};
use crate::workspace::Workspace;

/// Tests so named need outside data, a virtual display or a long time, or are benchmarks.
const SKIPPED_PREFIXES: [&str; 4] = ["reference_", "xvfb_", "soak_", "bench_"];

/// Check the firmware's size, then run the tests, those on the emulated chip included
#[derive(clap::Args)]
pub struct Test {
    /// Rewrite the committed pictures instead of comparing with them
    #[arg(long)]
    update_snapshots: bool,

    /// Run the long tests instead, optimised: an hour of random play on desktop and chip
    #[arg(long, conflicts_with = "update_snapshots")]
    soak: bool,
}

impl Test {
    pub fn run(self, workspace: &Workspace, installer: &Installer) -> Result<()> {
        installer.ensure(&[
            catalog::SIMULATOR,
            catalog::AVR_BUILD,
            catalog::EMULATOR,
            catalog::PUZZLE_JUDGE,
            catalog::FLASHING,
        ])?;
        let image = Image::build_within_budget(workspace, &BoardOptions::default())?;
        image.footprint.check_flash_target()?;

        let mut cargo = workspace.cargo("test");
        cargo
            .args(["--workspace", "--all-features"])
            .env(ELF_VARIABLE, image.elf);
        if self.soak {
            cargo.args(["--release", "--", "--ignored", "soak_"]);
        } else {
            cargo.args(["--", "--include-ignored"]);
            for prefix in SKIPPED_PREFIXES {
                cargo.args(["--skip", prefix]);
            }
        }
        if self.update_snapshots {
            cargo.env("UPDATE_SNAPSHOTS", "1");
        }
        cargo.run()
    }
}
