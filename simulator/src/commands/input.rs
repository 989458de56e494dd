//! A text that a pupil or a teacher has saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use backtrail_exercises::MOST_ANSWER_BYTES;

/// The file's text, or that of standard input for `-`. Also tells whether some bytes were no text.
pub fn read(path: &Path) -> Result<(String, bool)> {
    let mut bytes = Vec::new();
    let input = match path == Path::new("-") {
        true => Ok(Box::new(io::stdin()) as Box<dyn Read>),
        false => File::open(path).map(|file| Box::new(file) as _),
    };
    input
        .and_then(|input| {
            input
                .take(MOST_ANSWER_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        bytes.len() <= MOST_ANSWER_BYTES,
        "{} has more than the {} MB that can be read",
        path.display(),
        MOST_ANSWER_BYTES >> 20
    );
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    Ok((text.into(), is_damaged))
}
