//! One test's pass over its pictures.

use std::path::{Path, PathBuf};
use std::{env, fs};

use image::buffer::ConvertBuffer;
use image::{RgbImage, Rgba, RgbaImage};

const CHANGED_PIXEL: Rgba<u8> = Rgba([224, 0, 96, 255]);

/// What a test drew.
pub struct Picture {
    /// `group/name`, as the gallery shows it and as a filter matches it.
    pub name: String,
    /// Its pixels.
    pub image: RgbaImage,
    /// The line that opens the simulator on it, or nothing.
    pub command: String,
}

/// What xtask asks of the snapshot tests, and what they have found.
#[derive(Default)]
pub struct Review {
    /// Only names with this in them are looked at.
    pub(crate) filter: String,
    pub(crate) is_updating: bool,
    /// Where the gallery's pictures go. A difference is then shown there, and is no failure.
    pub(crate) gallery: Option<PathBuf>,
    differing: Vec<String>,
}

impl Review {
    /// Reads `SNAPSHOT_FILTER`, `UPDATE_SNAPSHOTS` and `SNAPSHOT_GALLERY`.
    pub fn from_env() -> Self {
        Self {
            filter: env::var("SNAPSHOT_FILTER").unwrap_or_default(),
            is_updating: env::var_os("UPDATE_SNAPSHOTS").is_some(),
            gallery: env::var_os("SNAPSHOT_GALLERY").map(PathBuf::from),
            differing: Vec::new(),
        }
    }

    /// Whether the picture of this name need be drawn at all.
    pub fn wants(&self, name: &str) -> bool {
        name.contains(&self.filter)
    }

    /// Whether what is committed under this name is to be rewritten.
    pub fn updates(&self, name: &str) -> bool {
        self.is_updating && self.wants(name)
    }

    /// The gallery's folder, if one is being made.
    pub fn gallery(&self) -> Option<&Path> {
        self.gallery.as_deref()
    }

    /// Compares a picture with a committed PNG file.
    pub fn compare(&mut self, picture: &Picture, committed: &Path) {
        if !self.wants(&picture.name) {
            return;
        }
        let before = open(committed);
        let is_same = before.as_ref() == Some(&picture.image);
        if !is_same && self.is_updating {
            save(&picture.image, committed);
        }
        self.note(picture, is_same, before);
    }

    /// Notes that something committed is not what the test made.
    pub fn note_difference(&mut self, name: &str) {
        if !self.is_updating && self.gallery.is_none() {
            self.differing.push(name.into());
        }
    }

    /// Fails the test if anything differed.
    #[track_caller]
    pub fn finish(self) {
        assert!(
            self.differing.is_empty(),
            "these differ from the committed snapshots: {:?}\n\
             `cargo xtask gallery` shows how; `cargo xtask test --update-snapshots NAME` accepts one",
            self.differing
        );
    }

    /// `xtask/src/gallery` reads the folder that this fills.
    pub(crate) fn note(&mut self, picture: &Picture, is_same: bool, before: Option<RgbaImage>) {
        if !is_same {
            self.note_difference(&picture.name);
        }
        let Some(gallery) = &self.gallery else {
            return;
        };
        let folder = gallery.join(&picture.name);
        let now = if is_same { "same.png" } else { "after.png" };
        save(&picture.image, &folder.join(now));
        fs::write(folder.join("command.txt"), &picture.command).unwrap();
        if let Some(before) = before.filter(|_| !is_same) {
            save(&before, &folder.join("before.png"));
            let difference = difference(&before, &picture.image);
            save(&difference, &folder.join("difference.png"));
        }
    }
}

/// Reads an opaque picture. Unlike `into_rgba8`, `convert` is compiled here, and so optimised.
pub fn open(path: &Path) -> Option<RgbaImage> {
    Some(image::open(path).ok()?.into_rgb8().convert())
}

pub(crate) fn save(image: &RgbaImage, path: &Path) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let opaque: RgbImage = image.convert();
    opaque.save(path).unwrap();
}

/// The new picture faded, with every pixel that changed in a strong colour.
fn difference(before: &RgbaImage, after: &RgbaImage) -> RgbaImage {
    let width = before.width().max(after.width());
    let height = before.height().max(after.height());
    RgbaImage::from_fn(width, height, |x, y| {
        match [before, after].map(|image| image.get_pixel_checked(x, y)) {
            [Some(old), Some(new)] if old == new => Rgba(new.0.map(|level| 192 + level / 4)),
            _ => CHANGED_PIXEL,
        }
    })
}
