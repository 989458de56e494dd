use std::fs;
use std::panic::catch_unwind;
use std::path::Path;

use image::{Rgba, RgbaImage};

use super::*;

/// A black picture, two pixels wide, whose first has this level of red.
fn picture(name: String, red: u8) -> Picture {
    let pixel = |x, _| Rgba([if x == 0 { red } else { 0 }, 0, 0, 255]);
    Picture {
        name,
        image: RgbaImage::from_fn(2, 1, pixel),
        command: "open it".into(),
    }
}

fn updating(filter: &str) -> Review {
    let mut review = Review::default();
    (review.filter, review.is_updating) = (filter.into(), true);
    review
}

/// Whether a test passes that draws `one` and `two`, and commits them in both ways.
fn passes(folder: &Path, review: fn(&Path) -> Review, reds: &[u8]) -> [bool; 2] {
    let scenes = || ["one", "two"].into_iter().zip(reds.iter().copied());
    let as_files = catch_unwind(|| {
        let mut review = review(folder);
        for (name, red) in scenes() {
            let committed = folder.join(name).with_extension("png");
            review.compare(&picture(format!("files/{name}"), red), &committed);
        }
        review.finish();
    });
    let as_checksums = catch_unwind(|| {
        let mut sums = Checksums::new(review(folder), folder.join("sums.txt"), folder.join("kept"));
        for (name, red) in scenes() {
            sums.compare(name, 2, |name| picture(name, red));
        }
        sums.finish();
    });
    [as_files.is_ok(), as_checksums.is_ok()]
}

#[test]
fn only_what_matches_is_updated() {
    let folder = tempfile::tempdir().unwrap();
    let check = |reds| passes(folder.path(), |_| Review::default(), reds);
    assert_eq!(check(&[1, 2]), [false; 2]);
    assert_eq!(passes(folder.path(), |_| updating(""), &[1, 2]), [true; 2]);
    assert_eq!(check(&[1, 2]), [true; 2]);
    passes(folder.path(), |_| updating("/two"), &[3, 4]);
    assert_eq!(check(&[3, 4]), [false; 2]);
    assert_eq!(check(&[1, 4]), [true; 2]);
    assert!(!check(&[1])[1], "a checksum with no picture is stale");
}

#[test]
fn the_gallery_gets_before_after_and_difference() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    passes(folder, |_| updating(""), &[1, 2]);
    let showing = |folder: &Path| {
        let mut review = Review::default();
        review.gallery = Some(folder.join("gallery"));
        review
    };
    assert_eq!(passes(folder, showing, &[1, 9]), [true; 2]);
    for (same, changed) in [("files/one", "files/two"), ("sums/one-2", "sums/two-2")] {
        let [same, changed] = [same, changed].map(|name| folder.join("gallery").join(name));
        assert!(same.join("same.png").exists());
        assert_eq!(fs::read(same.join("command.txt")).unwrap(), b"open it");
        let pixels = |file| image::open(changed.join(file)).unwrap().into_bytes();
        assert_eq!(pixels("before.png"), [2, 0, 0, 0, 0, 0]);
        assert_eq!(pixels("after.png"), [9, 0, 0, 0, 0, 0]);
        assert_eq!(pixels("difference.png"), [224, 0, 96, 192, 192, 192]);
    }
    assert_eq!(passes(folder, |_| Review::default(), &[1, 2]), [true; 2]);
}
