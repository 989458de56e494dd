//! The system that xtask runs on. It is a value, so that any system can test the others' choices.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    /// And any other Unix but macOS.
    Linux,
    MacOs,
    Windows,
}

impl Host {
    pub const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::Linux
    };

    /// On Windows npm is a batch file, and `Command` supplies no ending but `.exe`.
    pub const fn npm(self) -> &'static str {
        match self {
            Self::Linux | Self::MacOs => "npm",
            Self::Windows => "npm.cmd",
        }
    }

    /// Python's installer for Windows makes no `python3`, and that name opens the Store.
    pub const fn python(self) -> &'static str {
        match self {
            Self::Linux | Self::MacOs => "python3",
            Self::Windows => "python",
        }
    }

    /// The interpreter's place in a virtual environment.
    pub const fn venv_python(self) -> &'static str {
        match self {
            Self::Linux | Self::MacOs => "bin/python",
            Self::Windows => "Scripts/python.exe",
        }
    }

    pub const fn can_replace_running_program(self) -> bool {
        !matches!(self, Self::Windows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn programs_go_by_each_systems_names() {
        let names = |host: Host| [host.npm(), host.python(), host.venv_python()];
        assert_eq!(
            names(Host::Windows),
            ["npm.cmd", "python", "Scripts/python.exe"]
        );
        for host in [Host::Linux, Host::MacOs] {
            assert_eq!(names(host), ["npm", "python3", "bin/python"]);
        }
    }
}
