//! Saves a picture or a page under a name that is not yet taken.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::files::{self, Files};

/// Writes the first free one of `backtrail-1.png`, `backtrail-2.png`, … or the same with another
/// `ending`, and returns its path.
pub fn save(files: &Files, folder: &Path, ending: &str, bytes: &[u8]) -> Result<PathBuf> {
    let name = |number| folder.join(format!("backtrail-{number}.{ending}"));
    files.create_numbered(name, |path| files::replace(path, bytes))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn neither_a_file_nor_the_place_of_one_to_come_is_taken() {
        let folder = tempfile::tempdir().unwrap();
        let path = |number| folder.path().join(format!("backtrail-{number}.png"));
        fs::write(path(1), "precious").unwrap();
        let mut files = Files::new();
        files.output("--record", &path(2)).unwrap();
        assert_eq!(save(&files, folder.path(), "png", b"new").unwrap(), path(3));
        assert_eq!(fs::read(path(3)).unwrap(), b"new");
        assert_eq!(fs::read(path(1)).unwrap(), b"precious");
    }
}
