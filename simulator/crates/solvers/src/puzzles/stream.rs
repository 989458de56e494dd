//! Feeds a reader UTF-8 with `\n` for every line end, and hands on its entries.

use std::io::{self, Read};
use std::{iter, mem::take};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::entry::Entry;

/// No line or value may be longer, which bounds the memory.
pub const LONGEST_BYTES: usize = 1 << 20;
pub const CHUNK_BYTES: usize = 1 << 16;
const TOO_LONG: &str = "is longer than 1 MB, or begins such a value";

/// Reads one layout.
pub trait Reader {
    /// Reads one piece of `text`, which begins on `line`. Returns its length, if it is all there.
    fn step(&mut self, text: &[u8], line: u64, out: &mut Vec<Entry>) -> Result<Option<usize>>;

    /// Called last, even after an error. Returns whether the input may end here.
    fn finish(&mut self, out: &mut Vec<Entry>) -> bool;
}

/// Stays at its end. A terminal would wait for another Ctrl+D at each further read.
struct Fused<R>(Option<R>);

impl<R: Read> Read for Fused<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let amount = self.0.as_mut().map_or(Ok(0), |input| input.read(buffer))?;
        self.0.take_if(|_| amount == 0);
        Ok(amount)
    }
}

/// Gives a function that appends a chunk of the input to a text, and returns whether there was any.
pub fn loader(input: impl Read) -> impl FnMut(&mut Vec<u8>) -> io::Result<bool> {
    let mut decoded = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(Fused(Some(input)));
    let (mut chunk, mut follows_return) = (vec![0; CHUNK_BYTES], false);
    move |text| {
        let amount = decoded.read(&mut chunk)?;
        for piece in chunk[..amount].split_inclusive(|&byte| byte == b'\r') {
            let rest = piece.strip_prefix(b"\n").filter(|_| follows_return);
            text.extend(rest.unwrap_or(piece));
            follows_return = text.pop_if(|last| *last == b'\r').is_some();
            text.extend(follows_return.then_some(b'\n'));
        }
        Ok(amount > 0)
    }
}

/// What `reader` finds in `text`, and in what `load` adds to it.
pub fn entries(
    mut reader: Box<dyn Reader>,
    mut text: Vec<u8>,
    mut load: impl FnMut(&mut Vec<u8>) -> io::Result<bool>,
) -> impl Iterator<Item = Result<Entry>> {
    let (mut line, mut is_first, mut is_over) = (1, true, false);
    let chunks = iter::from_fn(move || {
        (!is_over).then_some(())?;
        let mut out = Vec::new();
        let mut read_chunk = || {
            is_over = !take(&mut is_first) && !load(&mut text)?;
            text.extend(is_over.then_some(b'\n'));
            text.drain(..feed(&mut *reader, &text, &mut line, &mut out)?);
            ensure!(text.len() < LONGEST_BYTES, "line {line} {TOO_LONG}");
            Ok(())
        };
        let mut error = read_chunk().err();
        is_over |= error.is_some();
        if is_over && !(reader.finish(&mut out) && text.trim_ascii().is_empty()) {
            error.get_or_insert(anyhow!("it ends before its closing tag or bracket"));
        }
        Some(out.into_iter().map(Ok).chain(error.map(Err)))
    });
    chunks.flatten()
}

/// Returns how much of `text` was whole pieces.
pub fn feed(
    to: &mut dyn Reader,
    text: &[u8],
    line: &mut u64,
    out: &mut Vec<Entry>,
) -> Result<usize> {
    let mut used = 0;
    loop {
        let rest = &text[used..text.len().min(used + LONGEST_BYTES)];
        let step = to.step(rest, *line, out);
        let Some(length) = step.with_context(|| format!("line {line}"))? else {
            return Ok(used);
        };
        *line += memchr::memchr_iter(b'\n', &rest[..length]).count() as u64;
        used += length;
    }
}
