//! Compares the tests' pictures with the committed ones, updates those, and supplies the gallery.
//!
//! A test that uses this has `snapshot` in its name, by which `cargo xtask gallery` finds it.

mod checksums;
mod review;
#[cfg(test)]
mod tests;

pub use checksums::Checksums;
pub use review::{Picture, Review, open};
