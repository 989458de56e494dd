//! `cargo xtask bench`

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use clap::ValueEnum;

use crate::bench::{queens, sudoku};
use crate::firmware::{BoardOptions, ELF_VARIABLE, Image};
use crate::page::Page;
use crate::process::CommandExt;
use crate::tools::{Installer, catalog};
use crate::workspace::Workspace;

/// Measure the firmware against its budgets, and the desktop program beside its peers
#[derive(clap::Args)]
pub struct Bench {
    /// Run only these [default: all]
    suites: Vec<Suite>,

    /// Time the solvers on this file, such as top1465.sdm [default: generated Hard puzzles]
    #[arg(long, value_name = "FILE")]
    puzzles: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Suite {
    /// The firmware, in emulated cycles
    Chip,
    /// Counting, beside a baseline in C
    Queens,
    /// Generating beside Solo, and solving beside qqwing
    Sudoku,
    /// Drawing a frame of the lesson view
    Lesson,
    /// From a touch to its picture, in Chromium at a phone's size
    Page,
}

impl Bench {
    pub fn run(self, workspace: &Workspace, installer: &Installer) -> Result<()> {
        let suites = match &self.suites[..] {
            [] => Suite::value_variants(),
            chosen => chosen,
        };
        let needs: Vec<_> = suites
            .iter()
            .flat_map(|suite| suite.needs())
            .copied()
            .collect();
        installer.ensure(&needs)?;
        suites.iter().try_for_each(|suite| match suite {
            Suite::Chip => {
                let image = Image::build_within_budget(workspace, &BoardOptions::default())?;
                bench_tests(workspace, "backtrail-emulator", &[], "bench::")
                    .env(ELF_VARIABLE, image.elf)
                    .run()
            }
            Suite::Queens => queens::run(workspace),
            Suite::Sudoku => sudoku::run(workspace, self.puzzles.as_deref()),
            Suite::Lesson => bench_tests(
                workspace,
                "backtrail-app",
                &["--release"],
                "bench_lesson_frame",
            )
            .run(),
            Suite::Page => {
                let page = Page::new(workspace);
                page.install_packages(installer)?;
                page.build()?;
                page.bench()
            }
        })
    }
}

impl Suite {
    fn needs(self) -> &'static [catalog::Group] {
        match self {
            Self::Chip => &[catalog::SIMULATOR, catalog::AVR_BUILD, catalog::EMULATOR],
            Self::Queens | Self::Lesson => &[catalog::SIMULATOR],
            Self::Sudoku => &[catalog::SIMULATOR, catalog::SUDOKU_PEERS],
            Self::Page => &[catalog::PAGE_BUILD, catalog::NODE, catalog::BROWSER],
        }
    }
}

/// Runs the ignored tests whose paths match `filter`. They print what they measure.
fn bench_tests(workspace: &Workspace, package: &str, options: &[&str], filter: &str) -> Command {
    let mut cargo = workspace.cargo("test");
    cargo
        .args(["--package", package, "--lib"])
        .args(options)
        .args(["--", "--ignored", "--no-capture", "--quiet", filter]);
    cargo
}
