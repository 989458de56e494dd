//! The gallery, and updating snapshots by name.

use crate::sandbox::Sandbox;

/// Leaves what the snapshot tests would.
const CARGO: &str = r#"
    /usr/bin/env >"$SANDBOX/cargo-$1.env"
    [ "$SNAPSHOT_FILTER" = nothing ] && exit
    leave() {
        folder=$SNAPSHOT_GALLERY/$1
        shift
        /bin/mkdir -p "$folder"
        echo "sim --open '<b>&'" >"$folder/command.txt"
        for picture; do : >"$folder/$picture.png"; done
    }
    leave lesson/tree same
    [ "$SNAPSHOT_FILTER" = tree ] && exit
    leave more/help before after difference
    leave more/new after
"#;

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.fake("cargo", CARGO);
    sandbox
}

#[test]
fn changed_pictures_come_first_and_nothing_is_updated() {
    let sandbox = sandbox();
    let listed = sandbox.run("gallery").assert_exit(0).stdout;
    let start = "Differs: more/help\nDiffers: more/new\n2 of 3 changed";
    assert!(listed.starts_with(start), "{listed}");
    assert_eq!(sandbox.cargo_env("test", "UPDATE_SNAPSHOTS"), None);

    let page = sandbox.read("target/gallery/index.html");
    let places = [
        "more/help/before.png",
        "more/help/after.png",
        "more/help/difference.png",
        "--open '&lt;b&gt;&amp;'",
        "No earlier picture",
        "more/new/after.png",
        "lesson/tree/same.png",
    ]
    .map(|part| page.find(part).expect(part));
    assert!(places.is_sorted(), "{page}");

    sandbox.run("gallery tree").assert_exit(0);
    assert!(!sandbox.read("target/gallery/index.html").contains("more/"));
}

#[test]
fn an_update_by_name_runs_only_the_snapshot_tests() {
    let sandbox = sandbox();
    let outcome = sandbox.run("test --update-snapshots more").assert_exit(0);
    assert!(outcome.stdout.starts_with("Updated more/help\n"));
    assert_eq!(sandbox.cargo_env("test", "UPDATE_SNAPSHOTS").unwrap(), "1");
    assert_eq!(
        sandbox.cargo_env("test", "SNAPSHOT_FILTER").unwrap(),
        "more"
    );
    let calls = sandbox.calls("cargo");
    assert!(matches!(&calls[..], [only] if only.ends_with(" snapshot")));

    let unknown = sandbox.run("test --update-snapshots nothing");
    unknown.assert_exit(1).assert_says("no picture has");
}
