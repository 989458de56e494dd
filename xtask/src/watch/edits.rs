//! Noticing that a source file was saved.

use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, Result};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

/// The folder of each crate that goes into the window or the firmware.
const CRATES: [&str; 4] = ["core", "firmware-avr", "simulator", "simulator/crates/*"];
const EXTENSIONS: [&str; 4] = ["rs", "toml", "css", "ftl"];
/// An editor saves in several steps, and a formatter follows it.
const QUIET: Duration = Duration::from_millis(50);

pub struct Edits {
    saves: Receiver<()>,
    _watcher: RecommendedWatcher,
}

impl Edits {
    pub fn watch(root: &Path) -> Result<Self> {
        Self::start(root).context("cannot watch the sources")
    }

    fn start(root: &Path) -> Result<Self> {
        let (sender, saves) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            // After an error an edit may have been missed.
            if event.as_ref().map_or(true, is_edit) {
                _ = sender.send(());
            }
        })?;
        // A manifest is watched through its folder, since an editor may replace the file.
        watcher.watch(root, RecursiveMode::NonRecursive)?;
        let root = glob::Pattern::escape(&root.to_string_lossy());
        for pattern in CRATES {
            let [code, words] =
                ["src", "languages"].map(|folder| format!("{root}/{pattern}/{folder}"));
            for sources in glob::glob(&code)?.chain(glob::glob(&words)?) {
                let sources = sources?;
                watcher.watch(&sources, RecursiveMode::Recursive)?;
                watcher.watch(&sources.with_file_name(""), RecursiveMode::NonRecursive)?;
            }
        }
        Ok(Self {
            saves,
            _watcher: watcher,
        })
    }

    /// Whether anything was saved since the last call, or is within `patience`.
    pub fn wait(&self, patience: Duration) -> bool {
        let is_saved = self.saves.recv_timeout(patience).is_ok();
        while is_saved && self.saves.recv_timeout(QUIET).is_ok() {}
        is_saved
    }
}

/// The compiler's reading is none, nor is an editor's hidden lock file.
fn is_edit(event: &Event) -> bool {
    let is_source = |path: &Path| {
        let name = path.file_name().unwrap_or_default();
        let extension = path.extension().unwrap_or_default();
        !name.as_encoded_bytes().starts_with(b".") && EXTENSIONS.iter().any(|own| extension == *own)
    };
    !event.kind.is_access() && event.paths.iter().any(|path| is_source(path))
}
