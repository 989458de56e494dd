//! `cargo xtask web`

use std::fs;

use anyhow::{Context, Result};

use crate::output;
use crate::page::Page;
use crate::process::CommandExt;
use crate::tools::{Installer, catalog};
use crate::workspace::Workspace;

/// Write target/web/index.html: all of Backtrail in one file, for any browser
#[derive(clap::Args)]
pub struct Web {
    /// Then serve it to this computer alone, until Ctrl-C
    #[arg(long)]
    serve: bool,

    /// The port to serve on, or 0 for any that is free
    #[arg(long, default_value_t = 8000, requires = "serve")]
    port: u16,

    /// Then test it in Chromium
    #[arg(long, conflicts_with = "serve")]
    test: bool,

    /// Then play it briefly in Firefox and in WebKit
    #[arg(long, conflicts_with = "serve")]
    engines: bool,
}

impl Web {
    pub fn run(self, workspace: &Workspace, installer: &Installer) -> Result<()> {
        let page = Page::new(workspace);
        let is_driven = self.test || self.engines;
        let mut needs = vec![catalog::PAGE_BUILD];
        needs.extend(is_driven.then_some(catalog::NODE));
        needs.extend(self.test.then_some(catalog::BROWSER));
        needs.extend(self.engines.then_some(catalog::OTHER_BROWSERS));
        installer.ensure(&needs)?;
        if is_driven {
            page.install_packages(installer)?;
        }
        page.build()?;
        let file = page.file();
        let bytes = fs::metadata(&file).context("no page was written")?.len();
        output::result(format_args!("{} ({bytes} bytes)", file.display()))?;
        if self.serve {
            page.server(self.port).exec_in_place()?;
        }
        if self.test {
            page.test()?;
        }
        if self.engines {
            page.play_in_other_engines()?;
        }
        Ok(())
    }
}
