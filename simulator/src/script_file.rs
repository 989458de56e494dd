//! Reads a script.

use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use backtrail_machine::script::Script;

/// Reads a file, or standard input for `-`.
pub fn read(path: &Path) -> Result<Script> {
    let (name, bytes) = if path == Path::new("-") {
        let mut bytes = Vec::new();
        (
            "standard input".into(),
            io::stdin().read_to_end(&mut bytes).map(|_| bytes),
        )
    } else {
        (path.display().to_string(), std::fs::read(path))
    };
    let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
    // UTF-8, or UTF-16 with a byte order mark, as PowerShell writes it.
    Script::parse(&name, &encoding_rs::UTF_8.decode(&bytes).0)
}
