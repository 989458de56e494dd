//! The firmware for tests of the emulated chip.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// Crates at several depths share this file.
pub fn workspace_root() -> &'static Path {
    let mut folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    folders
        .find(|folder| folder.join("xtask").is_dir())
        .unwrap()
}

/// Runs `cargo xtask firmware`, which fails if the image is over budget. Returns its report.
pub fn build(options: &[&str]) -> String {
    let build = Command::new(env!("CARGO"))
        .args(["xtask", "firmware"])
        .args(options)
        .current_dir(workspace_root())
        .output()
        .unwrap();
    assert!(
        build.status.success(),
        "{}",
        String::from_utf8_lossy(&build.stderr)
    );
    String::from_utf8_lossy(&build.stdout).into()
}

fn firmware_folder() -> PathBuf {
    let target = std::env::var("CARGO_TARGET_DIR").unwrap_or("target".into());
    workspace_root().join(target).join("firmware")
}

/// The ELF that `cargo xtask test` built. Under plain `cargo test` it is built here, so that no
/// test runs a stale one.
pub static ELF: LazyLock<String> = LazyLock::new(|| {
    std::env::var("BACKTRAIL_ELF").unwrap_or_else(|_| {
        build(&[]);
        let elf = firmware_folder().join("backtrail.elf");
        elf.display().to_string()
    })
});

/// Only slow tests may use it: the first build for another chip compiles `core` again.
pub static UNO_ELF: LazyLock<String> = LazyLock::new(|| build_in("uno", "--board uno"));

/// It differs from the Uno's in every option.
pub static SIX_KEY_NANO_ELF: LazyLock<String> =
    LazyLock::new(|| build_in("nano", "--board nano --keys 6 --display sh1106 --rotate"));

fn build_in(folder: &str, options: &str) -> String {
    let folder = firmware_folder().join(folder);
    let out = ["--out", folder.to_str().unwrap()];
    build(&Vec::from_iter(options.split(' ').chain(out)));
    folder.join("backtrail.elf").display().to_string()
}
