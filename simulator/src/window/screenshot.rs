//! Saves a picture under a name that is not yet taken.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Writes the first free one of `backtrail-1.png`, `backtrail-2.png`, … and returns its path.
pub fn save(folder: &Path, write_png: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let path = reserve_name(folder)?;
    write_png(&path).inspect_err(|_| {
        // The failed write is the error worth reporting.
        _ = fs::remove_file(&path);
    })?;
    Ok(path)
}

/// Creates the file as it tests for it, so that two windows cannot pick the same name.
fn reserve_name(folder: &Path) -> Result<PathBuf> {
    let mut number = 1_u64;
    loop {
        let path = folder.join(format!("backtrail-{number}.png"));
        match File::create_new(&path) {
            Ok(_) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error).context(format!("cannot write {}", path.display())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use backtrail_machine::frame::Frame;

    #[test]
    fn an_existing_file_is_never_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let taken = folder.path().join("backtrail-1.png");
        fs::write(&taken, "precious").unwrap();
        let saved = save(folder.path(), |path| {
            crate::picture_file::write_lcd(&Frame::blank(), path)
        })
        .unwrap();
        assert_eq!(saved, folder.path().join("backtrail-2.png"));
        assert!(image::open(saved).is_ok());
        assert_eq!(fs::read(taken).unwrap(), b"precious");
    }
}
