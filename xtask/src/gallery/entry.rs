//! What the crate `backtrail-snapshots` leaves for the gallery: a folder for each picture.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

pub struct Entry {
    /// `group/name`, which is also its folder.
    pub name: String,
    pub command: String,
    pub has_changed: bool,
    pub has_before: bool,
}

impl Entry {
    /// In the order of their names.
    pub fn read_all(pictures: &Path) -> Result<Vec<Self>> {
        let root = glob::Pattern::escape(&pictures.to_string_lossy());
        let commands = glob::glob(&format!("{root}/*/*/command.txt"))?;
        commands.map(|file| Self::read(&file?, pictures)).collect()
    }

    fn read(command: &Path, pictures: &Path) -> Result<Self> {
        let folder = command.with_file_name("");
        let parts = folder.strip_prefix(pictures)?.iter();
        Ok(Self {
            name: Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/"),
            command: fs::read_to_string(command)
                .with_context(|| format!("cannot read {}", command.display()))?,
            has_changed: folder.join("after.png").exists(),
            has_before: folder.join("before.png").exists(),
        })
    }

    pub fn group(&self) -> &str {
        self.name.split('/').next().unwrap_or_default()
    }
}
