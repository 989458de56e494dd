//! How `lint` checks and redraws the schematic, and gets the packages for it.

use std::fs;

use crate::sandbox::Sandbox;

const PICTURE: &str = "docs/images/schematic.svg";
const CREATE: &str = "python3 -m venv";

#[test]
fn lint_fails_when_a_python_linter_does() {
    for failing in ["*ruff?format*--check*", "*ruff?check*", "*mypy?--strict*"] {
        let sandbox = Sandbox::new();
        sandbox.fake(
            "python",
            &format!(r#"case "$*" in {failing}) exit 9; esac"#),
        );
        sandbox.run("lint").assert_exit(1).assert_says("status: 9");
    }
}

#[test]
fn a_stale_picture_fails_until_it_is_redrawn() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path(PICTURE), "old").unwrap();
    sandbox.run("lint").assert_exit(1).assert_says("--redraw");
    assert_eq!(sandbox.read(PICTURE), "old");
    sandbox.run("lint --redraw").assert_exit(0);
    sandbox.run("lint").assert_exit(0);
}

#[test]
fn a_broken_script_leaves_the_picture_alone() {
    let sandbox = Sandbox::new();
    sandbox.fake("python", r#"[ "$1" != draw.py ]"#);
    sandbox.run("lint --redraw").assert_exit(1);
    assert_eq!(sandbox.read(PICTURE), "<svg/>\n");
}

#[test]
fn packages_are_installed_with_consent_and_again_only_when_they_change() {
    let sandbox = Sandbox::new();
    fs::remove_dir_all(sandbox.path("target")).unwrap();
    sandbox.run("lint").assert_exit(1).assert_says(CREATE);
    assert!(sandbox.calls(CREATE).is_empty());

    sandbox.run("setup --yes").assert_exit(0);
    sandbox.run("lint --yes").assert_exit(0);
    assert_eq!(sandbox.calls("python -m pip install").len(), 1);

    let requirements = sandbox.path("docs/schematic/requirements.txt");
    fs::write(requirements, "schemdraw==2\n").unwrap();
    sandbox.run("lint --yes").assert_exit(0);
    assert_eq!(sandbox.calls("python -m pip install").len(), 2);
}

#[test]
fn a_failed_install_is_not_taken_for_a_finished_one() {
    let sandbox = Sandbox::new();
    fs::remove_dir_all(sandbox.path("target")).unwrap();
    sandbox.fake("python", r#"[ "$2" != pip ]"#);
    sandbox.run("setup --yes").assert_exit(1);
    sandbox.run("setup").assert_says("Missing: the packages");
}

#[test]
fn an_environment_that_lost_its_packages_is_made_anew() {
    let sandbox = Sandbox::new();
    sandbox.fake("python", r#"[ "$2" != "import pip" ]"#);
    sandbox.run("setup --yes").assert_exit(0);
    assert_eq!(sandbox.calls(CREATE).len(), 1);
}

#[test]
fn a_python_without_venv_is_noticed() {
    let sandbox = Sandbox::new();
    sandbox.fake("python3", "exit 1");
    sandbox
        .run("lint")
        .assert_exit(1)
        .assert_says("python3-venv");
}
