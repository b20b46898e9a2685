//! Lines that are parsed as one text, and the way back from an offset to its line.

use std::io::Read;

use super::MAX_BYTES;
use super::lines::Lines;
use crate::format::error::{ErrorKind, Flaw, Line, ReadError};
use crate::format::record::{Found, Record};

const MAX_LINES: usize = 250_000;

/// A document with more errors than this is given up, since each costs time and memory.
const MAX_ERRORS: usize = 1000;

pub struct Document {
    pub text: String,
    /// The offset at which each line starts.
    starts: Vec<usize>,
    first_line: u64,
    pub found: Vec<Found>,
    errors: usize,
}

/// Where a line stands in relation to a document.
pub enum Extent {
    Inside,
    Last,
    After,
}

impl Document {
    pub fn gather<R: Read>(
        first: &Line,
        lines: &mut Lines<R>,
        mut extent: impl FnMut(&str) -> Extent,
    ) -> Result<Self, ReadError> {
        let (mut text, mut starts) = (first.text.clone(), vec![0]);
        let mut is_open = matches!(extent(&first.text), Extent::Inside);
        while is_open && let Some(line) = lines.next()? {
            match extent(&line.text) {
                Extent::Inside => {}
                Extent::Last => is_open = false,
                Extent::After => {
                    lines.put_back([line]);
                    break;
                }
            }
            if text.len() + line.text.len() > MAX_BYTES || starts.len() == MAX_LINES {
                lines.stop();
                let limits = format!("{} MiB and {MAX_LINES} lines", MAX_BYTES >> 20);
                let cause =
                    format!("the document that starts here is too long; the limits are {limits}");
                return Err(ReadError::new(ErrorKind::TooLong, cause).on_line(first.number));
            }
            text.push('\n');
            starts.push(text.len());
            text += &line.text;
        }
        Ok(Self { text, starts, first_line: first.number, found: Vec::new(), errors: 0 })
    }

    pub fn lines(&self) -> Vec<Line> {
        let texts = self.text.split('\n').map(str::to_owned);
        (self.first_line..).zip(texts).map(|(number, text)| Line { number, text }).collect()
    }

    fn index(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start <= offset) - 1
    }

    pub fn line_at(&self, offset: usize) -> u64 {
        self.first_line + self.index(offset) as u64
    }

    /// The offset of a line, counted from 1 in this document.
    pub fn line_start(&self, line: usize) -> usize {
        self.starts.get(line.saturating_sub(1)).copied().unwrap_or(self.text.len())
    }

    /// Adds an error to what was found.
    pub fn report(&mut self, kind: ErrorKind, flaw: Flaw) {
        if self.is_abandoned() {
            return;
        }
        let start = self.starts[self.index(flaw.offset)];
        let text = self.text[start..].lines().next().unwrap_or_default().to_owned();
        let line = Line { number: self.line_at(flaw.offset), text };
        self.found.push(Err(ReadError::new(kind, flaw.cause).at(&line, flaw.offset - start)));
        self.errors += 1;
        if self.is_abandoned() {
            let cause =
                format!("{MAX_ERRORS} damaged puzzles; the rest of the document is not read");
            self.found.push(Err(ReadError::malformed(cause).on_line(line.number)));
        }
    }

    pub fn add(&mut self, record: Record) {
        if !self.is_abandoned() {
            self.found.push(Ok(record));
        }
    }

    fn is_abandoned(&self) -> bool {
        self.errors == MAX_ERRORS
    }
}
