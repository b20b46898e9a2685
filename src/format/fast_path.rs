//! The fast path: tidy lines and batch instances, straight from bytes to arrays of digits.
//!
//! It takes only what the general reader would read the same way, and leaves it everything else.

use super::input::lines::line_end;
use super::record::{Format, Record};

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

/// A layout that the fast path can read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Plain {
    pub format: Format,
    /// The separator after an index or hash, if each line starts with one.
    pub after_index: Option<u8>,
}

impl Plain {
    pub const CONTEST: Self = Self { format: Format::Contest, after_index: None };

    /// The layout of lines like `text`, which was read as `format`, from `column` if in a table.
    pub fn like(text: &str, format: Format, column: Option<usize>) -> Option<Self> {
        let after_index = split_index(text.as_bytes()).map(|(separator, _)| separator);
        let is_plain = match (format, column, after_index) {
            (Format::Line, None, _) | (Format::Csv, Some(0), None) => true,
            (Format::Csv, Some(1), Some(separator)) => separator != b' ',
            _ => false,
        };
        is_plain.then_some(Self { format, after_index })
    }

    /// Reads one puzzle. Gives the bytes after it.
    fn read<'a>(self, bytes: &'a [u8], cells: &mut [u8; 81]) -> Option<&'a [u8]> {
        match (self.format, self.after_index) {
            (Format::Contest, _) => instance(bytes, cells),
            (_, None) => one_line(bytes, cells),
            (_, Some(expected)) => {
                let (_, rest) =
                    split_index(bytes).filter(|&(separator, _)| separator == expected)?;
                one_line(rest, cells)
            }
        }
    }

    /// Adds whole puzzles from the start of `bytes`, which follow line `last_line`, until `block`
    /// holds `limit`. Gives the numbers of bytes and of lines taken.
    pub fn fill(
        self,
        block: &mut Block,
        limit: usize,
        bytes: &[u8],
        last_line: u64,
    ) -> (usize, u64) {
        let (mut rest, mut line) = (bytes, last_line);
        let height = if self == Self::CONTEST { 9 } else { 1 };
        let mut cells = [0; 81];
        block.format = self.format;
        while block.givens.len() < limit {
            let (start, gap) = after_ending(rest).map_or((rest, 0), |start| (start, 1));
            let Some(after) = self.read(start, &mut cells) else { break };
            block.givens.push(cells);
            block.lines.push(line + gap + 1);
            line += gap + height;
            rest = after;
        }
        (bytes.len() - rest.len(), line - last_line)
    }
}

/// The separator after a short number at the start of `bytes`, and what follows it.
fn split_index(bytes: &[u8]) -> Option<(u8, &[u8])> {
    let length = bytes.iter().take(20).position(|byte| !byte.is_ascii_hexdigit())?;
    let (&separator, rest) = bytes[length..].split_first()?;
    (length > 0 && is_separator(separator)).then_some((separator, rest))
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';')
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
        let is_plain = label.first().copied().is_some_and(is_separator)
            && memchr::memchr(b'"', label).is_none();
        is_plain.then(|| after_ending(rest))?
    })
}

/// Reads nine rows of nine digits with single spaces or tabs between. Gives the bytes after them.
fn instance<'a>(mut bytes: &'a [u8], cells: &mut [u8; 81]) -> Option<&'a [u8]> {
    // A digit and the gap after it, read as one number, less `zero` is the digit. Any other pair
    // of bytes comes out above 9.
    let zero = u16::from_le_bytes([b'0', if bytes.get(1) == Some(&b'\t') { b'\t' } else { b' ' }]);
    let mut pairs = [[0; 2]; 81];
    for row in pairs.as_chunks_mut::<9>().0 {
        let (symbols, rest) = bytes.split_first_chunk::<17>()?;
        row.as_flattened_mut()[..16].copy_from_slice(&symbols[..16]);
        row[8] = [symbols[16], zero.to_le_bytes()[1]];
        bytes = after_ending(rest.strip_prefix(b" ").unwrap_or(rest))?;
    }
    let mut excess = 0;
    for (cell, pair) in cells.iter_mut().zip(pairs) {
        let value = u16::from_le_bytes(pair).wrapping_sub(zero);
        excess |= value.saturating_sub(9);
        *cell = value as u8;
    }
    (excess == 0).then_some(bytes)
}

fn after_ending(bytes: &[u8]) -> Option<&[u8]> {
    match bytes {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Some(rest),
        _ => None,
    }
}
