//! Pictures that are too large to commit.

use std::path::{Path, PathBuf};
use std::{env, fs};

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, RgbaImage};

use crate::review::{self, Picture, Review};

/// A committed file with a line for each picture: its name, its width and its checksum.
/// A picture that also has a PNG file, under its full name beside that file, is kept whole in it.
pub struct Checksums {
    review: Review,
    path: PathBuf,
    /// Holds each picture that has matched, under its checksum. The gallery has no other "before".
    kept: PathBuf,
    committed: String,
    /// What the file should hold, so far.
    lines: String,
}

impl Checksums {
    /// The file's name is the group of its pictures. It need not exist yet.
    pub fn open(path: &str) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
        let target = root.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
        Self::new(Review::from_env(), path.into(), target.join("tmp/matched"))
    }

    pub(crate) fn new(review: Review, path: PathBuf, kept: PathBuf) -> Self {
        Self {
            review,
            committed: fs::read_to_string(&path).unwrap_or_default(),
            path,
            kept,
            lines: String::new(),
        }
    }

    /// Compares the picture that `draw` makes. It is given the picture's full name, and is not
    /// called if the filter leaves that out.
    pub fn compare(&mut self, name: &str, width: u32, draw: impl FnOnce(String) -> Picture) {
        let key = format!("{name} {width} ");
        let mut lines = self.committed.lines();
        let committed = lines.find_map(|line| line.strip_prefix(&key));
        let group = self.path.file_stem().unwrap().display();
        let full_name = format!("{group}/{name}-{width}");
        if !self.review.wants(&full_name) {
            self.lines
                .extend(committed.map(|sum| format!("{key}{sum}\n")));
            return;
        }

        let picture = draw(full_name);
        let sum = format!("{:08x}", crc32fast::hash(&picture.image));
        let is_same = committed == Some(&sum);
        let kept = |sum| self.kept.join(format!("{sum}.png"));
        if (is_same || self.review.is_updating) && !kept(&*sum).exists() {
            keep(&picture.image, &kept(&sum));
        }
        let before = committed.filter(|_| !is_same);
        let before = before.and_then(|sum| review::open(&kept(sum)));
        let shown = self.path.with_file_name(format!("{}.png", picture.name));
        if shown.exists() {
            self.review.compare(&picture, &shown);
        } else {
            self.review.note(&picture, is_same, before);
        }
        self.lines += &format!("{key}{sum}\n");
    }

    /// Rewrites the file if that was asked for, and otherwise fails the test on any difference.
    #[track_caller]
    pub fn finish(mut self) {
        if !self.lines.lines().eq(self.committed.lines()) {
            self.review.note_difference(&self.path.to_string_lossy());
            if self.review.is_updating {
                fs::write(&self.path, self.lines).unwrap();
            }
        }
        self.review.finish();
    }
}

/// A first run keeps hundreds, so this is quick, and its files are large.
fn keep(image: &RgbaImage, path: &Path) {
    let (mut png, (width, height)) = (Vec::new(), image.dimensions());
    let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Up);
    (encoder.write_image(image, width, height, ExtendedColorType::Rgba8)).unwrap();
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, png).unwrap();
}
