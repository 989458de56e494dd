//! `cargo xtask test`

use anyhow::{Result, ensure};

use crate::firmware::{BoardOptions, ELF_VARIABLE, Image};
use crate::gallery;
use crate::process::CommandExt;
use crate::tools::{Installer, Selection, catalog};
use crate::workspace::Workspace;

/// Tests so named need outside data, a virtual display or many minutes, or are benchmarks.
const SKIPPED_PREFIXES: [&str; 4] = ["reference_", "xvfb_", "soak_", "bench_"];

/// Check the firmware's size, then run the tests, the emulated chip's included
#[derive(clap::Args)]
pub struct Test {
    /// Rewrite the committed pictures instead of comparing with them. With NAME, rewrite just
    /// those with it in their name, and run no other test
    #[arg(long, value_name = "NAME")]
    update_snapshots: Option<Option<String>>,

    /// Run the slow tests instead, such as long runs on the chip and the other boards' firmware
    #[arg(long, conflicts_with_all = ["update_snapshots", "soak"])]
    slow: bool,

    /// Run the long tests instead, optimised: an hour of random play on desktop and chip
    #[arg(long, conflicts_with = "update_snapshots")]
    soak: bool,
}

impl Test {
    pub fn run(self, workspace: &Workspace, installer: &Installer) -> Result<()> {
        use catalog::{AVR_BUILD, EMULATOR, FLASHING, PUZZLE_GRADER, SIMULATOR};

        if let Some(Some(name)) = &self.update_snapshots {
            installer.ensure(&[SIMULATOR])?;
            return gallery::make(workspace, name, true);
        }

        let mut selection = Selection::new(installer);
        let has_window = selection.include("the window", &[SIMULATOR]);
        let has_firmware = selection.include("the firmware's size", &[AVR_BUILD]);
        let has_chip = selection.include("the tests on the emulated chip", &[AVR_BUILD, EMULATOR]);
        let mut skipped = Vec::from(SKIPPED_PREFIXES);
        if !selection.include("qqwing's verdict on the puzzles", &[PUZZLE_GRADER]) {
            skipped.push("qqwing_");
        }
        if !selection.include("the tests of flashing", &[AVR_BUILD, FLASHING]) {
            skipped.push("with_avrdude::");
        }

        selection.run(|| {
            ensure!(has_chip || !self.soak, "the soak needs the emulated chip");
            let mut cargo = workspace.cargo("test --config .cargo/all-tests.toml");
            // The bundler waits for wasm-bindgen to be compiled, so `web --test` tests it.
            cargo.args(["--workspace", "--exclude", "bundler"]);
            cargo.args((!has_window).then_some("--no-default-features"));
            cargo.args(match has_chip {
                true => ["--features", "backtrail/emulator"],
                false => ["--exclude", "backtrail-emulator"],
            });
            if has_firmware {
                let image = Image::build_within_budget(workspace, &BoardOptions::default())?;
                image.footprint.check_flash_target()?;
                cargo.env(ELF_VARIABLE, image.elf);
            }
            if self.soak {
                cargo.args(["--release", "--", "--ignored", "soak_"]);
            } else {
                cargo.args(["--", "--include-ignored"]);
                cargo.args((!self.slow).then_some("--skip")).arg("slow_");
                cargo.args(skipped.iter().flat_map(|name| ["--skip", name]));
            }
            if self.update_snapshots.is_some() {
                cargo.env("UPDATE_SNAPSHOTS", "1");
            }
            cargo.run()
        })
    }
}
