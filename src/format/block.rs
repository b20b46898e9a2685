//! The fast path: tidy lines and batch instances, straight from bytes to arrays of digits.
//!
//! It takes only what the general reader would read the same way, and leaves it everything else.

use super::lines::line_end;
use super::{Format, Record};

/// Consecutive puzzles that have only givens, without their labels.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block {
    /// The cells of each puzzle in reading order, with 0 for an empty one.
    pub givens: Vec<[u8; 81]>,
    /// The line on which each puzzle starts.
    pub lines: Vec<u64>,
    /// The number of the first puzzle.
    pub first: u64,
    /// How the puzzles were written.
    pub format: Format,
}

/// A share of the input, from [`Reader::next_chunk`](super::Reader::next_chunk).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Chunk {
    /// One or more puzzles that have only givens.
    Givens(Block),
    /// A position whose candidates or placed digits matter.
    Position(Box<Record>),
}

impl Block {
    /// Takes whole puzzles from the start of `bytes`, which follow line `last_line`, until it holds
    /// `limit`. Gives the numbers of bytes and of lines taken.
    pub(super) fn extend(&mut self, bytes: &[u8], last_line: u64, limit: usize) -> (usize, u64) {
        let (mut rest, mut line) = (bytes, last_line);
        let is_contest = self.format == Format::Contest;
        let mut cells = [0; 81];
        while self.givens.len() < limit {
            let (start, gap) = after_ending(rest).map_or((rest, 0), |start| (start, 1));
            let after =
                if is_contest { instance(start, &mut cells) } else { one_line(start, &mut cells) };
            let Some(after) = after else { break };
            self.givens.push(cells);
            self.lines.push(line + gap + 1);
            line += gap + if is_contest { 9 } else { 1 };
            rest = after;
        }
        (bytes.len() - rest.len(), line - last_line)
    }
}

/// Reads 81 digits or dots and any label. Gives the bytes after the line.
fn one_line<'a>(bytes: &'a [u8], cells: &mut [u8; 81]) -> Option<&'a [u8]> {
    let (symbols, rest) = bytes.split_first_chunk::<81>()?;
    // No early exit, so that the loop becomes vector code.
    let (mut lowest, mut highest) = (u8::MAX, 0);
    for (cell, &symbol) in cells.iter_mut().zip(symbols) {
        *cell = if symbol == b'.' { 0 } else { symbol.wrapping_sub(b'0') };
        (lowest, highest) = (lowest.min(*cell), highest.max(*cell));
    }
    // A full grid may be a solution that stands before its puzzle, or has lost it.
    if lowest > 0 || highest > 9 {
        return None;
    }
    after_ending(rest).or_else(|| {
        let (label, rest) = rest.split_at(line_end(rest)?);
        // A quoted field may span lines.
        let is_plain = matches!(label, [b' ' | b'\t' | b',' | b';', ..])
            && memchr::memchr(b'"', label).is_none();
        is_plain.then(|| after_ending(rest))?
    })
}

/// Reads nine rows of nine digits with single spaces or tabs between. Gives the bytes after them.
fn instance<'a>(mut bytes: &'a [u8], cells: &mut [u8; 81]) -> Option<&'a [u8]> {
    let mut is_tidy = true;
    for row in cells.as_chunks_mut::<9>().0 {
        let (symbols, rest) = bytes.split_first_chunk::<17>()?;
        for (cell, &[digit, gap]) in row.iter_mut().zip(symbols.as_chunks().0) {
            *cell = digit.wrapping_sub(b'0');
            is_tidy &= (gap == b' ') | (gap == b'\t');
        }
        row[8] = symbols[16].wrapping_sub(b'0');
        bytes = after_ending(rest.strip_prefix(b" ").unwrap_or(rest))?;
    }
    (is_tidy && cells.iter().fold(0, |highest, &cell| cell.max(highest)) <= 9).then_some(bytes)
}

fn after_ending(bytes: &[u8]) -> Option<&[u8]> {
    match bytes {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Some(rest),
        _ => None,
    }
}
