//! Turns bytes into numbered lines of bounded length, whatever their encoding and line ends.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

const LONGEST_LINE_BYTES: usize = 1 << 20;

/// As a [`BufRead`], it offers one line at a time, so that a parser's place is always known.
pub struct Lines<'a> {
    decoded: BufReader<Box<dyn Read + 'a>>,
    /// UTF-8, and ends in `\n` until the input is over.
    line: Vec<u8>,
    consumed: usize,
    number: u64,
    follows_carriage_return: bool,
}

impl<'a> Lines<'a> {
    pub fn new(mut input: impl Read + 'a) -> io::Result<Self> {
        let mut start = Vec::new();
        input.by_ref().take(2).read_to_end(&mut start)?;
        // A byte-order mark overrides this guess.
        let encoding = match start[..] {
            [1..=255, 0] => UTF_16LE,
            [0, 1..=255] => UTF_16BE,
            _ => UTF_8,
        };
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .bom_override(true)
            .build(Cursor::new(start).chain(input));
        Ok(Self {
            decoded: BufReader::new(Box::new(decoder)),
            line: Vec::new(),
            consumed: 0,
            number: 0,
            follows_carriage_return: false,
        })
    }

    /// The number of the line last read from, counted from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Skips empty lines, and shows the next one without taking it.
    pub fn peek_past_blanks(&mut self) -> io::Result<&[u8]> {
        while self.fill_buf()? == b"\n" {
            self.consume(1);
        }
        self.fill_buf()
    }

    fn load_line(&mut self) -> io::Result<()> {
        self.line.clear();
        self.consumed = 0;
        if self.follows_carriage_return && self.decoded.fill_buf()?.starts_with(b"\n") {
            self.decoded.consume(1);
        }
        if self.decoded.fill_buf()?.is_empty() {
            return Ok(());
        }
        self.number += 1;
        loop {
            let bytes = self.decoded.fill_buf()?;
            let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(bytes.len());
            let is_complete = end.is_some() || bytes.is_empty();
            self.follows_carriage_return = bytes.get(length) == Some(&b'\r');
            self.line.extend_from_slice(&bytes[..length]);
            self.decoded.consume(length + usize::from(end.is_some()));
            if self.line.len() > LONGEST_LINE_BYTES {
                let cause = format!("line {} is longer than 1 MB", self.number);
                return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
            }
            if is_complete {
                self.line.push(b'\n');
                return Ok(());
            }
        }
    }
}

impl BufRead for Lines<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.consumed == self.line.len() {
            self.load_line()?;
        }
        Ok(&self.line[self.consumed..])
    }

    fn consume(&mut self, amount: usize) {
        self.consumed += amount;
    }
}

impl Read for Lines<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let amount = self.fill_buf()?.read(buffer)?;
        self.consume(amount);
        Ok(amount)
    }
}
