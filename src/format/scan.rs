//! Format detection.

use std::io::Read;

use super::contest::{self, Count};
use super::lines::Lines;
use super::record::Found;
use super::symbols::is_comment;
use super::{Block, Format, ReadError, line};

pub(super) struct Scanner<R> {
    lines: Lines<R>,
    forced: Option<Format>,
    count: Option<Count>,
    last: Option<Format>,
}

impl<R: Read> Scanner<R> {
    pub fn new(source: R, forced: Option<Format>) -> Self {
        Self { lines: Lines::new(source), forced, count: None, last: None }
    }

    pub fn lines(&self) -> &Lines<R> {
        &self.lines
    }

    pub fn next(&mut self) -> Option<Found> {
        self.scan().unwrap_or_else(|error| Some(Err(error)))
    }

    fn scan(&mut self) -> Result<Option<Found>, ReadError> {
        loop {
            if let (Some(Format::Contest), Some(count)) = (self.last, &mut self.count) {
                let found = contest::read(&mut self.lines, count)?;
                return Ok(found.or_else(|| self.count.take()?.mismatch().map(Err)));
            }
            let Some(line) = self.lines.next()? else { return Ok(None) };
            if line.text.trim().is_empty() || is_comment(&line.text) {
                continue;
            }
            if let Some(found) = line::read(&line, self.forced) {
                self.last = Some(Format::Line);
                return Ok(Some(found));
            }
            if self.last.is_none() && self.count.is_some() {
                self.last = Some(Format::Contest);
                self.lines.put_back([line]);
            } else if self.last.is_none() && Count::word(&line.text).is_some() {
                self.count = Some(Count::read(&line)?);
            } else {
                return Err(ReadError::damaged("not a puzzle").at(&line, 0));
            }
        }
    }

    pub fn extend(&mut self, block: &mut Block, mut limit: usize) {
        let (Some(format), before) = (self.last, block.givens.len()) else { return };
        block.format = format;
        if let (Format::Contest, Some(count)) = (format, &self.count) {
            limit = limit.min(before.saturating_add(count.remaining() as usize));
        }
        let (bytes, lines) = block.extend(self.lines.in_hand(), self.lines.count(), limit);
        self.lines.skip(bytes, lines);
        if let Some(count) = &mut self.count {
            count.found += (block.givens.len() - before) as u64;
        }
    }
}
