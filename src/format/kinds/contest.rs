//! The batch format: a count, then nine rows of nine numbers for each instance.

use std::io::Read;

use crate::board::Grid;
use crate::format::error::{Line, ReadError, counted, quoted};
use crate::format::input::lines::Lines;
use crate::format::input::row::Row;
use crate::format::input::symbols::{cell_value, is_comment};
use crate::format::input::words::words;
use crate::format::record::{Format, Found, Record};

/// The number of puzzles that a first line announces, and how many have come.
pub struct Count {
    line: u64,
    announced: u64,
    pub found: u64,
}

impl Count {
    /// The number on a line that holds nothing else, unless its length makes it a row or a puzzle.
    fn word(text: &str) -> Option<&str> {
        let word = text.split('#').next()?.trim_end_matches([',', ';']).trim();
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        (is_number && word.len() != 9 && word.len() < 25).then_some(word)
    }

    pub fn read(line: &Line) -> Result<Self, ReadError> {
        let word = Self::word(&line.text).unwrap_or(line.text.trim());
        let announced = word.parse().map_err(|error: std::num::ParseIntError| {
            let is_huge = *error.kind() == std::num::IntErrorKind::PosOverflow;
            let fault = if is_huge { "is too large for" } else { "is not" };
            ReadError::malformed(format!("{} {fault} a count of puzzles", quoted(word)))
                .at(line, line.text.find(word).unwrap_or(0))
        })?;
        Ok(Self { line: line.number, announced, found: 0 })
    }

    pub fn remaining(&self) -> usize {
        self.announced.saturating_sub(self.found).try_into().unwrap_or(usize::MAX)
    }

    /// The error to give at the end of the input, if the count was wrong.
    pub fn mismatch(&self) -> Option<ReadError> {
        let Self { line, announced, found } = *self;
        let mut cause = format!("the count is wrong: {announced} announced, {found} found");
        if found == 1 {
            cause += "; if the number is a title, use --input-format grid or --input-format line";
        }
        (announced != found).then(|| ReadError::malformed(cause).on_line(line))
    }
}

/// Whether `line`, above all puzzles, is their count.
pub fn is_count<R: Read>(
    line: &Line,
    follows_prose: bool,
    lines: &mut Lines<R>,
) -> Result<bool, ReadError> {
    let Some(word) = Count::word(&line.text) else { return Ok(false) };
    if follows_prose || line.text.matches(['\t', ',', ';']).count() >= 8 {
        // It may as well be a title, or a row of a spreadsheet with one given.
        return lines.next_is(|next| {
            values(next).count() == 9 && next.contains('0') && !next.contains(['|', '.'])
        });
    }
    // Above another number of its length, it is the first row of a grid of some other size.
    lines
        .next_is(|next| Count::word(next).is_some_and(|next| next.len() == word.len()))
        .map(|is_row| !is_row)
}

/// Whether `row`, after a count, starts a batch: it has no frame, empty fields or candidates.
pub fn starts_with(row: &Row) -> bool {
    let cells = row.cells();
    row.bars == 0 && cells.iter().filter(|cell| cell.len() != 1).count() <= 2
}

/// The next instance, or `None` at the end of the input.
pub fn read<R: Read>(lines: &mut Lines<R>, count: &mut Count) -> Result<Option<Found>, ReadError> {
    let mut rows: Vec<Line> = Vec::with_capacity(9);
    while rows.len() < 9 {
        let Some(line) = lines.next()? else { break };
        let text =
            line.text.trim_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{1a}');
        if text.is_empty() && !rows.is_empty() && whole_instance_follows(lines)? {
            count.found += 1;
            return Ok(Some(Err(too_short(&rows, count.found, "an empty line"))));
        }
        if text.is_empty() || is_comment(text) || (rows.is_empty() && !is_row(text)) {
            continue;
        }
        if count.remaining() == 0 {
            lines.stop();
            let mut cause =
                format!("the count is wrong: {} announced, but more data follows", count.found);
            if Count::word(&line.text).is_some() {
                cause += "; if the numbers are titles, use --input-format grid";
            }
            return Err(ReadError::malformed(cause).at(&line, 0));
        }
        rows.push(line);
    }
    if rows.is_empty() {
        return Ok(None);
    }
    count.found += 1;
    if rows.len() < 9 {
        return Ok(Some(Err(too_short(&rows, count.found, "end of input"))));
    }
    Ok(Some(parse(&rows, count.found)))
}

/// Whether `text` is a row, though perhaps a damaged one, and not a title or a rule.
fn is_row(text: &str) -> bool {
    let letters = text.chars().filter(|&symbol| symbol.is_alphabetic() && symbol != 'x').count();
    let cells = text.chars().filter(|&symbol| symbol.is_ascii_digit() || symbol == '.').count();
    cells > letters || text.split_whitespace().map(str::len).eq([1; 9]) && letters > 0
}

/// Whether exactly nine rows come before the next empty line. If so, the empty line just read ended
/// an instance, and the rows must not be borrowed to complete it.
fn whole_instance_follows<R: Read>(lines: &mut Lines<R>) -> Result<bool, ReadError> {
    let (mut seen, mut rows) = (Vec::new(), 0);
    while rows < 10 {
        let Some(line) = lines.next()? else { break };
        let ends = !is_row(&line.text);
        seen.push(line);
        if ends {
            break;
        }
        rows += 1;
    }
    lines.put_back(seen);
    Ok(rows == 9)
}

fn too_short(rows: &[Line], instance: u64, end: &str) -> ReadError {
    let (first, last) = (rows[0].number, rows[rows.len() - 1].number);
    let cause =
        format!("instance {instance} has {} of 9 rows: {end} after line {last}", rows.len());
    ReadError::damaged(cause).on_line(first)
}

fn parse(rows: &[Line], instance: u64) -> Found {
    let mut digits = [0; 81];
    for ((row, line), digits) in (1..).zip(rows).zip(digits.chunks_mut(9)) {
        let values = || values(&line.text);
        let count = values().count();
        if count != 9 {
            let cause =
                format!("instance {instance}, row {row}: {}, expected 9", counted(count, "value"));
            let offset = values().nth(9).map_or(line.text.trim_end().len(), |(offset, _)| offset);
            return Err(ReadError::damaged(cause).at(line, offset));
        }
        for ((column, (offset, value)), digit) in (1..).zip(values()).zip(digits) {
            *digit = value.parse().ok().and_then(cell_value).ok_or_else(|| {
                let place = format!("instance {instance}, r{row}c{column}");
                ReadError::damaged(format!("{place}: {} is not 0-9", quoted(value)))
                    .at(line, offset)
            })?;
        }
    }
    Ok(Record::new(Grid::from_digits(&digits), Format::Contest, rows[0].number))
}

/// The values of a row: its words, or its characters if they are written together.
fn values(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let text = text.split_once(" #").map_or(text, |(row, _)| row);
    let words =
        move || words(text, |symbol| symbol.is_whitespace() || ",;|\u{1a}".contains(symbol));
    let is_compact = words().nth(3).is_none();
    words().flat_map(move |(start, word)| {
        let pieces = word.split_inclusive(move |_| is_compact);
        pieces.scan(start, |offset, piece| {
            Some((std::mem::replace(offset, *offset + piece.len()), piece))
        })
    })
}
