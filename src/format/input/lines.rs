//! Numbered lines of text, whatever their encoding and line ending.

use std::collections::VecDeque;
use std::io::Read;

use encoding_rs::WINDOWS_1252;

use super::MAX_BYTES;
use super::buffer::Buffer;
use crate::format::error::{ErrorKind, Line, ReadError};

/// How far to look for the end of a line that is too long, before giving up on the input.
const MAX_SKIPPED_BYTES: usize = 8 * MAX_BYTES;

pub struct Lines<R> {
    buffer: Buffer<R>,
    /// Lines that were looked at and put back.
    returned: VecDeque<Line>,
    count: u64,
    /// The last line ended in a carriage return, so a line feed that follows belongs to it.
    after_return: bool,
    inside_long_line: bool,
    stopped: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            buffer: Buffer::new(source),
            returned: VecDeque::new(),
            count: 0,
            after_return: false,
            inside_long_line: false,
            stopped: false,
        }
    }

    pub fn next(&mut self) -> Result<Option<Line>, ReadError> {
        if let Some(line) = self.returned.pop_front() {
            return Ok(Some(line));
        }
        if std::mem::take(&mut self.inside_long_line) {
            self.skip_long_line()?;
        }
        if self.stopped {
            return Ok(None);
        }
        let Some(length) = self.measure()? else { return Ok(None) };
        let text = decode(&self.buffer.unread()[..length]);
        self.end_line(length);
        self.count += 1;
        Ok(Some(Line { number: self.count, text }))
    }

    /// Whether there is a next line and it passes `test`. It stays unread.
    pub fn next_is(&mut self, test: impl Fn(&str) -> bool) -> Result<bool, ReadError> {
        let next = self.next()?;
        let passes = next.as_ref().is_some_and(|line| test(&line.text));
        self.put_back(next);
        Ok(passes)
    }

    /// Makes `lines` the next ones to be read.
    pub fn put_back(
        &mut self,
        lines: impl IntoIterator<Item = Line, IntoIter: DoubleEndedIterator>,
    ) {
        lines.into_iter().rev().for_each(|line| self.returned.push_front(line));
    }

    /// Gives up on the rest of the input.
    pub fn stop(&mut self) {
        self.returned.clear();
        self.stopped = true;
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    /// The number of the last line read.
    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn position(&self) -> u64 {
        self.buffer.position()
    }

    /// The bytes that can be had without waiting, from the start of the next line.
    pub fn in_hand(&self) -> &[u8] {
        if self.stopped || self.inside_long_line || !self.returned.is_empty() {
            return &[];
        }
        &self.buffer.unread()[usize::from(self.is_at_stray_feed())..]
    }

    /// Passes over `lines` whole lines, which are the first `bytes` of those in hand.
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        if bytes > 0 {
            self.buffer.consume(bytes + usize::from(self.is_at_stray_feed()));
            self.after_return = false;
            self.count += lines;
        }
    }

    fn is_at_stray_feed(&self) -> bool {
        self.after_return && self.buffer.unread().starts_with(b"\n")
    }

    /// Reads until the next line is in the buffer, and gives its length.
    fn measure(&mut self) -> Result<Option<usize>, ReadError> {
        let mut searched = 0;
        loop {
            if self.is_at_stray_feed() {
                self.buffer.consume(1);
                self.after_return = false;
            }
            let unread = self.buffer.unread();
            // A separator of three bytes may have come in two reads.
            let from = usize::saturating_sub(searched, 2);
            let end = line_end(&unread[from..]).map(|end| from + end);
            searched = unread.len();
            if end.unwrap_or(searched) > MAX_BYTES {
                self.count += 1;
                self.inside_long_line = true;
                let cause = format!("the line is too long; the limit is {} MiB", MAX_BYTES >> 20);
                return Err(ReadError::new(ErrorKind::TooLong, cause).on_line(self.count));
            }
            if end.is_some() {
                return Ok(end);
            }
            if !self.fill()? {
                break;
            }
        }
        if self.buffer.is_cut() {
            self.stop();
            let cause = "truncated UTF-16: the input ends in the middle of a character";
            return Err(ReadError::malformed(cause).on_line(self.count + 1));
        }
        Ok((searched > 0).then_some(searched))
    }

    fn end_line(&mut self, length: usize) {
        let rest = &self.buffer.unread()[length..];
        self.after_return = rest.starts_with(b"\r");
        self.buffer.consume(length + ending_length(rest));
    }

    fn skip_long_line(&mut self) -> Result<(), ReadError> {
        let mut skipped = 0;
        loop {
            let unread = self.buffer.unread();
            if let Some(length) = line_end(unread) {
                self.end_line(length);
                return Ok(());
            }
            skipped += unread.len();
            self.buffer.consume(unread.len());
            if skipped > MAX_SKIPPED_BYTES || !self.fill()? {
                self.stop();
                return Ok(());
            }
        }
    }

    fn fill(&mut self) -> Result<bool, ReadError> {
        self.buffer.fill().map_err(|error| {
            self.stop();
            ReadError::io(error)
        })
    }
}

pub fn line_end(bytes: &[u8]) -> Option<usize> {
    // 0xe2 also starts other characters; `ending_length` tells.
    memchr::memchr3_iter(b'\n', b'\r', 0xe2, bytes).find(|&at| ending_length(&bytes[at..]) > 0)
}

/// The length of the line feed, carriage return or Unicode separator that `bytes` start with.
fn ending_length(bytes: &[u8]) -> usize {
    match bytes {
        [b'\n' | b'\r', ..] => 1,
        [0xe2, 0x80, 0xa8 | 0xa9, ..] => 3,
        _ => 0,
    }
}

/// Each line is decoded alone, and may have its own byte-order mark, as files get joined.
fn decode(bytes: &[u8]) -> String {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned(),
    }
}
