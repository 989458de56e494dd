//! The file that stands in for the EEPROM.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use backtrail_core::STORAGE_BYTES;
use backtrail_machine::{BLANK, Image, Machine};
use tempfile::NamedTempFile;

/// Two minutes, far longer than any puzzle takes to make. Broken firmware must not block the exit.
const MAX_SETTLE_TICKS: u32 = 12_000;

/// The save file in the user's data folder. Makes the folder if need be.
pub fn default_path() -> Result<PathBuf> {
    let folder = dirs::data_dir()
        .context("this user has no data folder; name a file with --save")?
        .join("backtrail");
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder.join("eeprom.bin"))
}

/// Reads an image. A missing file is a blank EEPROM.
pub fn read(path: &Path) -> Result<Image> {
    let name = path.display();
    let metadata = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(BLANK),
        other => other.with_context(|| format!("cannot read {name}"))?,
    };
    ensure!(metadata.is_file(), "{name} is not a file");
    let length = metadata.len();
    ensure!(
        length == STORAGE_BYTES as u64,
        "{name} is not a save file: it has {length} bytes, not {STORAGE_BYTES}"
    );
    let mut image = BLANK;
    File::open(path)
        .and_then(|mut file| file.read_exact(&mut image))
        .with_context(|| format!("cannot read {name}"))?;
    Ok(image)
}

/// The path with its links followed, or only made absolute if there is no file yet.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|_| path::absolute(path))
}

/// The sole right to write a save file.
pub struct SaveFile {
    path: PathBuf,
    stored: Image,
    _lock: File,
}

impl SaveFile {
    /// Claims and reads a file. Fails if it is no save file, or if another console has it.
    pub fn open(path: &Path) -> Result<Self> {
        // Refuse a wrong file before leaving a lock file beside it.
        read(path)?;
        // Follow a link, which a rename would otherwise replace.
        let path = resolve(path).with_context(|| format!("cannot find {}", path.display()))?;
        let lock = lock_beside(&path)?;
        Ok(Self {
            stored: read(&path)?,
            path,
            _lock: lock,
        })
    }

    /// What the file holds.
    pub fn image(&self) -> Image {
        self.stored
    }

    /// Writes the image if it differs. A crash leaves either the old file or the new one.
    pub fn store(&mut self, image: &Image) -> Result<()> {
        if *image != self.stored {
            replace(&self.path, image)
                .with_context(|| format!("cannot write {}", self.path.display()))?;
            self.stored = *image;
        }
        Ok(())
    }

    /// Lets the machine finish what it is storing, with no keys down, and writes the result.
    pub fn close(mut self, machine: &mut dyn Machine) -> Result<()> {
        machine.settle(MAX_SETTLE_TICKS)?;
        self.store(&machine.image()?)
    }
}

/// Locks a second file, because each write replaces the first and would shed its lock.
/// The lock file is never deleted: two consoles could then lock one each.
fn lock_beside(path: &Path) -> Result<File> {
    let name = path.display();
    let lock = File::create(path.with_added_extension("lock"))
        .with_context(|| format!("cannot write beside {name}"))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => bail!("another Backtrail is using {name}"),
        Err(TryLockError::Error(error)) => Err(error).context(format!("cannot lock {name}")),
    }
}

fn replace(path: &Path, image: &Image) -> io::Result<()> {
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    if let Ok(old) = fs::metadata(path) {
        // A rename would go through regardless.
        if old.permissions().readonly() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(image)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    const IMAGE: Image = [7; STORAGE_BYTES];

    fn scratch() -> (TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save.bin");
        (folder, path)
    }

    fn refusal(path: &Path) -> String {
        SaveFile::open(path).err().unwrap().to_string()
    }

    #[test]
    fn a_missing_file_is_blank_until_stored() {
        let (_folder, path) = scratch();
        let mut file = SaveFile::open(&path).unwrap();
        assert_eq!(file.image(), BLANK);
        file.store(&IMAGE).unwrap();
        assert_eq!(read(&path).unwrap(), IMAGE);
    }

    #[test]
    fn a_file_of_the_wrong_size_is_refused_and_left_alone() {
        let (folder, path) = scratch();
        fs::write(&path, "thesis").unwrap();
        assert!(refusal(&path).ends_with("it has 6 bytes, not 1024"));
        assert_eq!(fs::read(&path).unwrap(), b"thesis");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_folder_is_refused() {
        let (folder, _) = scratch();
        assert!(refusal(folder.path()).ends_with("is not a file"));
    }

    #[test]
    fn the_lock_outlasts_a_write_but_not_its_owner() {
        let (_folder, path) = scratch();
        let mut first = SaveFile::open(&path).unwrap();
        first.store(&IMAGE).unwrap();
        assert!(refusal(&path).starts_with("another Backtrail is using"));
        drop(first);
        assert_eq!(SaveFile::open(&path).unwrap().image(), IMAGE);
    }

    #[test]
    fn a_read_only_file_is_not_replaced() {
        let (_folder, path) = scratch();
        fs::write(&path, IMAGE).unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(SaveFile::open(&path).unwrap().store(&BLANK).is_err());
        assert_eq!(read(&path).unwrap(), IMAGE);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_written_through() {
        let (folder, path) = scratch();
        let link = folder.path().join("link");
        fs::write(&path, BLANK).unwrap();
        std::os::unix::fs::symlink(&path, &link).unwrap();
        SaveFile::open(&link).unwrap().store(&IMAGE).unwrap();
        assert_eq!(read(&path).unwrap(), IMAGE);
    }
}
