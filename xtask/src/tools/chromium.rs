//! Finding a browser of Chromium's family. Chrome and Edge are driven in the same way.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::host::Host;

const ON_THE_PATH: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "microsoft-edge-stable",
];
const MAC_APPS: [&str; 3] = ["Google Chrome", "Microsoft Edge", "Chromium"];
const WINDOWS_PROGRAMS: [&str; 3] = [
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
    "Chromium/Application/chrome.exe",
];
/// The variables that name where Windows installs for everyone, and for one user.
const WINDOWS_FOLDERS: [&str; 3] = ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"];

pub fn find() -> Option<PathBuf> {
    let places = places(Host::THIS, |name| env::var_os(name));
    places.iter().find_map(|place| which::which(place).ok())
}

/// Only Linux puts its browsers on the `PATH` unasked.
fn places(host: Host, variable: impl Fn(&str) -> Option<OsString>) -> Vec<PathBuf> {
    let mut places = Vec::from(ON_THE_PATH.map(PathBuf::from));
    match host {
        Host::Linux => {}
        Host::MacOs => {
            for root in [Some("/".into()), variable("HOME")].iter().flatten() {
                let apps = Path::new(root).join("Applications");
                let program = |app| apps.join(format!("{app}.app/Contents/MacOS/{app}"));
                places.extend(MAC_APPS.map(program));
            }
        }
        Host::Windows => {
            for folder in WINDOWS_FOLDERS.into_iter().filter_map(variable) {
                places.extend(WINDOWS_PROGRAMS.map(|program| Path::new(&folder).join(program)));
            }
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chrome_and_edge_are_looked_for_where_each_system_puts_them() {
        for (host, place) in [
            (Host::Linux, "chromium"),
            (Host::Linux, "microsoft-edge"),
            (
                Host::MacOs,
                "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
            ),
            (
                Host::MacOs,
                "HOME/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
            ),
            (
                Host::Windows,
                "LOCALAPPDATA/Google/Chrome/Application/chrome.exe",
            ),
            (
                Host::Windows,
                "ProgramFiles(x86)/Microsoft/Edge/Application/msedge.exe",
            ),
        ] {
            let places = places(host, |name| Some(name.into()));
            assert!(places.contains(&place.into()), "{place}");
        }
    }
}
