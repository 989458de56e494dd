//! `cargo xtask gallery`

use anyhow::Result;

use crate::gallery;
use crate::workspace::Workspace;

/// Write target/gallery/index.html: every screen and lesson view, those that changed first
#[derive(clap::Args)]
pub struct Gallery {
    /// Draw only the pictures with this in their name
    name: Option<String>,
}

impl Gallery {
    pub fn run(self, workspace: &Workspace) -> Result<()> {
        gallery::make(workspace, &self.name.unwrap_or_default(), false)
    }
}
