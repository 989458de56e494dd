//! Every tool: what it is for, how to find it, and what each package manager calls it.

use super::package_manager::{NOT_PACKAGED, Package, PackageManager};
use super::probe::Probe;

/// A program, library or part of the Rust toolchain.
pub struct Tool {
    pub(super) name: &'static str,
    pub(super) probe: Probe,
    pub(super) source: Source,
}

/// Where a tool comes from.
pub(super) enum Source {
    /// The rustup component of the tool's name.
    Rustup,
    /// The rustup target of the tool's name.
    RustupTarget,
    System(Package),
    /// It cannot be installed.
    Nowhere,
}

impl Tool {
    /// Whether xtask knows a way to install it on this system.
    pub(super) fn can_be_installed(&self) -> bool {
        match &self.source {
            Source::Rustup | Source::RustupTarget => true,
            Source::System(package) => {
                PackageManager::detect().is_some_and(|manager| manager.name_of(package).is_some())
            }
            Source::Nowhere => false,
        }
    }
}

/// The tools that one job needs.
pub type Group = &'static [Tool];

pub const SIMULATOR: Group = &[PKG_CONFIG, SDL2];
/// `simavr-ffi` compiles simavr and generates its bindings.
pub const EMULATOR: Group = &[UNIX, PKG_CONFIG, MAKE, LIBCLANG, LIBELF_ARCHIVE, ZLIB, ZSTD];
/// Clippy links nothing, but it runs the build script that looks for the libraries.
pub const EMULATOR_UNLINKED: Group = &[UNIX, PKG_CONFIG, MAKE, LIBCLANG, LIBELF, ZLIB, ZSTD];
/// rustc compiles `core` from source, and links through avr-gcc with avr-libc's start-up code.
pub const AVR_BUILD: Group = &[RUST_SRC, AVR_GCC, AVR_LIBC, AVR_BINUTILS];
/// The tests need it too: they run it against a mock programmer.
pub const FLASHING: Group = &[AVRDUDE];
/// A second opinion on generated puzzles.
pub const PUZZLE_JUDGE: Group = &[QQWING];
/// What the benchmarks measure the Sudoku commands against.
pub const SUDOKU_PEERS: Group = &[QQWING, SOLO];
/// Builds the baseline that counting queens is measured against.
pub const C_PEERS: Group = &[C_COMPILER];
/// Clippy needs the source of `core` to check the firmware.
pub const LINTERS: Group = &[RUSTFMT, CLIPPY, RUST_SRC, SHELLCHECK];
/// Draws the schematic, in an environment of its own.
pub const SCHEMATIC: Group = &[PYTHON];
pub const VIRTUAL_DISPLAY: Group = &[XVFB, XDOTOOL];
pub const PAGE_BUILD: Group = &[WASM_STD];
/// Runs the page's linters and tests. Building the page does not need it.
pub const NODE: Group = &[NODE_JS, NPM];
pub const BROWSER: Group = &[CHROMIUM];

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

const WASM_STD: Tool = Tool {
    name: WASM_TARGET,
    probe: Probe::RustTarget(WASM_TARGET),
    source: Source::RustupTarget,
};

const RUST_SRC: Tool = Tool {
    name: "rust-src",
    probe: Probe::RustSrc,
    source: Source::Rustup,
};

const RUSTFMT: Tool = Tool {
    name: "rustfmt",
    probe: Probe::CargoSubcommand("fmt"),
    source: Source::Rustup,
};

const CLIPPY: Tool = Tool {
    name: "clippy",
    probe: Probe::CargoSubcommand("clippy"),
    source: Source::Rustup,
};

const PKG_CONFIG: Tool = Tool {
    name: "pkg-config",
    probe: Probe::Program("pkg-config"),
    source: Source::System(Package {
        apt: "pkg-config",
        dnf: "pkgconf-pkg-config",
        pacman: "pkgconf",
        homebrew: "pkgconf",
    }),
};

const SDL2: Tool = Tool {
    name: "SDL2",
    probe: Probe::Library("sdl2"),
    source: Source::System(Package {
        apt: "libsdl2-dev",
        dnf: "SDL2-devel",
        pacman: "sdl2-compat",
        homebrew: "sdl2",
    }),
};

/// With avr-libc. Homebrew refuses the alias that has no version.
const HOMEBREW_AVR_GCC: &str = "osx-cross/avr/avr-gcc@9";

const AVR_GCC: Tool = Tool {
    name: "avr-gcc",
    probe: Probe::Program("avr-gcc"),
    source: Source::System(Package {
        apt: "gcc-avr",
        dnf: "avr-gcc",
        pacman: "avr-gcc",
        homebrew: HOMEBREW_AVR_GCC,
    }),
};

const AVR_LIBC: Tool = Tool {
    name: "avr-libc",
    probe: Probe::AvrLibc,
    source: Source::System(Package {
        apt: "avr-libc",
        dnf: "avr-libc",
        pacman: "avr-libc",
        homebrew: HOMEBREW_AVR_GCC,
    }),
};

const AVR_BINUTILS: Tool = Tool {
    name: "avr-binutils",
    probe: Probe::Program("avr-objcopy"),
    source: Source::System(Package {
        apt: "binutils-avr",
        dnf: "avr-binutils",
        pacman: "avr-binutils",
        homebrew: "osx-cross/avr/avr-binutils",
    }),
};

const AVRDUDE: Tool = Tool {
    name: "avrdude",
    probe: Probe::Program("avrdude"),
    source: Source::System(Package::everywhere("avrdude")),
};

const UNIX: Tool = Tool {
    name: "a Unix system",
    probe: Probe::Unix,
    source: Source::Nowhere,
};

const C_COMPILER: Tool = Tool {
    name: "cc",
    probe: Probe::Program("cc"),
    source: Source::System(Package::everywhere("gcc")),
};

const MAKE: Tool = Tool {
    name: "make",
    probe: Probe::Program("make"),
    source: Source::System(Package::everywhere("make")),
};

const LIBCLANG: Tool = Tool {
    name: "libclang",
    probe: Probe::Libclang,
    source: Source::System(Package {
        apt: "libclang-dev",
        dnf: "clang-devel",
        pacman: "clang",
        homebrew: "llvm",
    }),
};

const LIBELF_PACKAGE: Package = Package {
    apt: "libelf-dev",
    dnf: "elfutils-libelf-devel",
    pacman: "libelf",
    homebrew: "libelf",
};

const LIBELF: Tool = Tool {
    name: "libelf",
    probe: Probe::Library("libelf"),
    source: Source::System(LIBELF_PACKAGE),
};

const LIBELF_ARCHIVE: Tool = Tool {
    name: "libelf.a",
    probe: Probe::StaticLibrary("libelf"),
    source: Source::System(Package {
        // Fedora has only the shared library.
        dnf: NOT_PACKAGED,
        ..LIBELF_PACKAGE
    }),
};

const ZLIB: Tool = Tool {
    name: "zlib",
    probe: Probe::Library("zlib"),
    source: Source::System(Package {
        apt: "zlib1g-dev",
        dnf: "zlib-devel",
        pacman: "zlib",
        homebrew: "zlib",
    }),
};

const ZSTD: Tool = Tool {
    name: "zstd",
    probe: Probe::Library("libzstd"),
    source: Source::System(Package {
        apt: "libzstd-dev",
        dnf: "libzstd-devel",
        pacman: "zstd",
        homebrew: "zstd",
    }),
};

const QQWING: Tool = Tool {
    name: "qqwing",
    probe: Probe::Program("qqwing"),
    source: Source::System(Package {
        homebrew: NOT_PACKAGED,
        ..Package::everywhere("qqwing")
    }),
};

/// Distributions prefix the name as they like, and Debian's folder for games is not on root's path.
pub const SOLO_NAMES: &[&str] = &["sgt-solo", "/usr/games/sgt-solo", "puzzles-solo"];

const SOLO: Tool = Tool {
    name: "Simon Tatham's Solo",
    probe: Probe::AnyProgram(SOLO_NAMES),
    source: Source::System(Package {
        apt: "sgt-puzzles",
        // Its `puzzles` is one app, with no commands.
        homebrew: NOT_PACKAGED,
        ..Package::everywhere("puzzles")
    }),
};

const SHELLCHECK: Tool = Tool {
    name: "shellcheck",
    probe: Probe::Program("shellcheck"),
    source: Source::System(Package {
        apt: "shellcheck",
        dnf: "ShellCheck",
        pacman: "shellcheck",
        homebrew: "shellcheck",
    }),
};

const PYTHON: Tool = Tool {
    name: "Python 3.10 or later with venv",
    probe: Probe::PythonWithVenv,
    source: Source::System(Package {
        apt: "python3-venv",
        dnf: "python3",
        pacman: "python",
        homebrew: "python",
    }),
};

const NODE_JS: Tool = Tool {
    name: "Node.js 20 or later",
    probe: Probe::Node,
    source: Source::System(Package {
        homebrew: "node",
        ..Package::everywhere("nodejs")
    }),
};

const NPM: Tool = Tool {
    name: "npm",
    probe: Probe::Program("npm"),
    source: Source::System(Package {
        homebrew: "node",
        ..Package::everywhere("npm")
    }),
};

pub const CHROMIUM_NAMES: &[&str] = &[
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
];

const CHROMIUM: Tool = Tool {
    name: "Chromium",
    probe: Probe::AnyProgram(CHROMIUM_NAMES),
    source: Source::System(Package::everywhere("chromium")),
};

const XVFB: Tool = Tool {
    name: "Xvfb",
    probe: Probe::Program("Xvfb"),
    source: Source::System(Package {
        apt: "xvfb",
        dnf: "xorg-x11-server-Xvfb",
        pacman: "xorg-server-xvfb",
        homebrew: "xorg-server",
    }),
};

const XDOTOOL: Tool = Tool {
    name: "xdotool",
    probe: Probe::Program("xdotool"),
    source: Source::System(Package::everywhere("xdotool")),
};
