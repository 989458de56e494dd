//! `cargo xtask firmware`

use std::path::PathBuf;

use anyhow::Result;

use crate::firmware::{self, BoardOptions, Image, Sizes};
use crate::output;
use crate::tools::{Installer, catalog};
use crate::workspace::Workspace;

/// Build target/firmware/backtrail.elf and .hex, and check their size
#[derive(clap::Args)]
pub struct Firmware {
    #[command(flatten)]
    board: BoardOptions,

    /// Write the two files to this folder instead
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Also list flash and RAM by module, and the largest functions, with the change since the
    /// last build that differed
    #[arg(long, conflicts_with = "out")]
    sizes: bool,
}

impl Firmware {
    pub fn run(self, workspace: &Workspace, installer: &Installer) -> Result<()> {
        installer.ensure(&[catalog::AVR_BUILD])?;
        let image = match &self.out {
            Some(folder) => Image::build_in(folder, workspace, &self.board)?,
            None => Image::build(workspace, &self.board)?,
        };
        if self.sizes {
            let previous = firmware::previous_elf_path(workspace);
            let before = Sizes::read(if previous.exists() {
                &previous
            } else {
                &image.elf
            })?;
            output::result(Sizes::read(&image.elf)?.report(&before) + "\n")?;
        }
        output::result(&image.footprint)?;
        image.footprint.check_budgets()
    }
}
