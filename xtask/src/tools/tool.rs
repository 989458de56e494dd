//! How a tool is found, and where it comes from.

use super::package_manager::{NOT_PACKAGED, PackageManager};
use super::probe::Probe;
use crate::host::Host;

/// A program, library or part of the Rust toolchain.
pub struct Tool {
    pub name: &'static str,
    pub probe: Probe,
    /// By [`PackageManager`].
    packages: [&'static str; PackageManager::ALL.len()],
    /// Its package's identifier for Windows.
    pub winget_id: Option<&'static str>,
}

impl Tool {
    /// No package has it, until [`package`](Self::package) or [`on`](Self::on) names one.
    pub const fn new(name: &'static str, probe: Probe) -> Self {
        let packages = [NOT_PACKAGED; _];
        Self {
            name,
            probe,
            packages,
            winget_id: None,
        }
    }

    /// On the `PATH`, from a package of the same name.
    pub const fn program(name: &'static str) -> Self {
        Self::new(name, Probe::Program(name)).package(name)
    }

    /// Names its package on every system.
    pub const fn package(mut self, name: &'static str) -> Self {
        self.packages = [name; _];
        self
    }

    /// Names its package on one system.
    pub const fn on(mut self, manager: PackageManager, name: &'static str) -> Self {
        self.packages[manager as usize] = name;
        self
    }

    /// Names its package on Windows.
    pub const fn winget(mut self, id: &'static str) -> Self {
        self.winget_id = Some(id);
        self
    }

    pub fn package_on(&self, manager: PackageManager) -> Option<&'static str> {
        Some(self.packages[manager as usize]).filter(|&name| name != NOT_PACKAGED)
    }

    /// What rustup calls this kind of tool, if rustup supplies it.
    pub fn rustup_kind(&self) -> Option<&'static str> {
        match self.probe {
            Probe::RustSrc | Probe::CargoSubcommand(_) => Some("component"),
            Probe::RustTarget(_) => Some("target"),
            _ => None,
        }
    }

    /// Whether such a system can have it at all, as far as xtask knows.
    pub fn exists_for(&self, host: Host) -> bool {
        host != Host::Windows || self.winget_id.is_some() || self.rustup_kind().is_some()
    }

    /// Whether xtask knows a way to install it on this system.
    pub fn can_be_installed(&self) -> bool {
        self.rustup_kind().is_some()
            || PackageManager::detect().is_some_and(|manager| self.package_on(manager).is_some())
    }
}
