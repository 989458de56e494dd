//! What happens on a system that cannot have a tool.

use std::fs;

use crate::sandbox::{Outcome, Sandbox};

fn with_manager(manager: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.remove("apt-get");
    sandbox.fake(manager, "");
    sandbox
}

fn homebrew() -> Sandbox {
    let sandbox = with_manager("brew");
    sandbox.remove("qqwing");
    sandbox
}

fn fedora() -> Sandbox {
    let sandbox = with_manager("dnf");
    fs::remove_file(sandbox.path("lib/libelf.a")).unwrap();
    sandbox
}

#[track_caller]
fn assert_tests_with(sandbox: &Sandbox, options: &str) {
    let calls = sandbox.calls("cargo test");
    assert!(calls[0].contains(options), "{calls:?}");
}

#[test]
fn homebrew_does_without_the_judges() {
    let sandbox = homebrew();
    let test = sandbox.run("test --yes").assert_exit(0);
    test.assert_says("Left out: qqwing's verdict");
    assert_tests_with(&sandbox, "--features backtrail/emulator");
    assert_tests_with(&sandbox, "--skip qqwing_");
    let bench = sandbox.run("bench --yes sudoku chip").assert_exit(0);
    bench.assert_says("Left out: bench sudoku (no package here has qqwing");
    assert_eq!(sandbox.calls("cargo test").len(), 2);
    sandbox.run("bench sudoku").assert_exit(1);
    sandbox.run("setup --yes").assert_exit(0);
    assert!(sandbox.calls("brew").is_empty());
}

#[test]
fn fedora_does_without_the_emulator() {
    let sandbox = fedora();
    let test = sandbox.run("test --yes").assert_exit(0);
    test.assert_says("Left out: the tests on the emulated chip (no package here has libelf.a)");
    assert_tests_with(&sandbox, "bundler --exclude backtrail-emulator -- ");
    assert_eq!(sandbox.calls("cargo build").len(), 1);
    let bench = sandbox.run("bench --yes chip lesson").assert_exit(0);
    bench.assert_says("Left out: bench chip");
    for task in ["sim --yes --firmware", "test --yes --soak"] {
        sandbox.run(task).assert_exit(1).assert_says("libelf.a");
    }
    sandbox.run("lint --yes").assert_exit(0);
    assert!(sandbox.calls("dnf").is_empty());
}

/// As on Windows.
#[test]
fn rust_alone_runs_the_rest() {
    let sandbox = Sandbox::new();
    for program in ["apt-get", "pkg-config", "avr-gcc", "avrdude", "qqwing"] {
        sandbox.remove(program);
    }
    let outcome = sandbox.run("test").assert_exit(0);
    assert_eq!(outcome.stderr.matches("Left out: ").count(), 4);
    assert_tests_with(&sandbox, "--no-default-features --exclude");
    assert_tests_with(&sandbox, "--skip qqwing_");
    assert!(sandbox.calls("cargo build").is_empty());
}

#[test]
fn ci_leaves_out_nothing() {
    for (sandbox, tool) in [(homebrew(), "qqwing"), (fedora(), "libelf.a")] {
        for task in ["test", "bench", "setup"] {
            Outcome::of(sandbox.xtask(task).env("CI", "true"))
                .assert_exit(1)
                .assert_says(&format!("no package with {tool}"));
        }
        assert!(sandbox.calls("cargo test").is_empty());
    }
}
