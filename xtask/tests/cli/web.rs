//! `cargo xtask web`, and what it installs.

use std::fs;

use crate::sandbox::{Sandbox, WASM_STD, WEB};

#[test]
fn the_page_needs_only_the_rust_target() {
    let sandbox = Sandbox::new();
    for program in ["chromium", "node", "npm", "pkg-config"] {
        sandbox.remove(program);
    }
    fs::remove_dir(sandbox.path(WASM_STD)).unwrap();
    sandbox.fake("rustup", &format!(r#"/bin/mkdir "$SANDBOX/{WASM_STD}""#));
    let page = sandbox.path("target/web/index.html");
    assert_eq!(
        sandbox.run("web --yes").assert_exit(0).stdout,
        format!("{} (5 bytes)\n", page.display())
    );
    assert_eq!(
        sandbox.calls("rustup"),
        ["rustup target add wasm32-unknown-unknown"]
    );
    assert!(sandbox.calls("apt-get").is_empty());
}

#[test]
fn it_is_served_only_on_request_and_only_if_it_was_packed() {
    let sandbox = Sandbox::new();
    sandbox.run("web").assert_exit(0);
    sandbox.run("web --serve --port 81").assert_exit(0);
    sandbox.fake("bundler", "exit 9");
    sandbox.run("web --serve").assert_exit(1);
    let page = sandbox.path("target/web/index.html");
    assert_eq!(
        sandbox.calls("bundler serve"),
        [format!("bundler serve {} 81", page.display())]
    );
}

#[test]
fn its_tests_need_a_browser_and_fail_the_task() {
    let sandbox = Sandbox::new();
    sandbox.fake("node", r#"[ "$1" != --test ] || exit 9"#);
    let failed = sandbox.run("web --test").assert_exit(1);
    failed.assert_says("status: 9");
    let test = sandbox.path(WEB).join("tests/play.test.mjs");
    assert_eq!(
        sandbox.calls("node --test"),
        [format!("node --test {}", test.display())]
    );
    assert_eq!(
        sandbox.calls("cargo test"),
        ["cargo test --package bundler"]
    );

    // A Mac's own browser is found outside the `PATH`, which is all that the sandbox hides.
    if cfg!(target_os = "macos") {
        return;
    }
    sandbox.remove("chromium");
    sandbox.run("setup").assert_exit(0);
    for task in ["web --test", "bench page", "setup --browser"] {
        sandbox.run(task).assert_says("Missing: Chromium\n");
    }
}

#[test]
fn a_new_lock_file_is_installed_once_and_with_consent() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path(WEB).join("package-lock.json"), "new").unwrap();
    sandbox.run("lint").assert_exit(1).assert_says("npm ci");
    assert!(sandbox.calls("npm").is_empty());
    sandbox.run("lint --yes").assert_exit(0);
    sandbox.run("lint").assert_exit(0);
    assert_eq!(sandbox.calls("npm ci").len(), 1);
}
