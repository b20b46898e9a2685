//! Puzzles listed on a line, among whatever else: an index, ratings, a comment, the rest of a link.
//!
//! The line is cut into words, and a long word made mostly of cells is meant as the puzzle. It is
//! then read strictly, so damage is reported and never skipped.

use std::ops::Range;

use itertools::Itertools;

use super::{library, one_line, packed, sukaku};
use crate::board::Grid;
use crate::format::error::{Flaw, Line, quoted};
use crate::format::input::symbols::is_cell;
use crate::format::input::words::words;
use crate::format::record::{Format, Found, Record};

/// A word of this many cells is a puzzle or the remains of one.
const MIN_CELLS: usize = 25;

/// Beyond this, a word is nearer to 729 characters than to 81.
const MAX_CELLS: usize = 405;

/// The puzzle on `line`, with the rest of the line as its label.
pub fn read(line: &Line, forced: Option<Format>) -> Option<Found> {
    let (span, format) = find(&line.text)?;
    let format = forced.unwrap_or(format);
    Some(match parse(&line.text[span.clone()], format) {
        Ok(grid) => Ok(Record::new(grid, format, line.number).labelled(&label(&line.text, span))),
        Err(flaw) => Err(flaw.shifted(span.start).within(line)),
    })
}

/// Whether a field of a table or document is meant as a puzzle.
pub fn is_field(text: &str) -> bool {
    find(text).is_some() || joined(text).is_some()
}

/// The puzzle in a field that must hold one.
pub fn parse_field(text: &str) -> Result<Grid, Flaw> {
    if let Some((span, format)) = find(text) {
        return parse(&text[span.clone()], format).map_err(|flaw| flaw.shifted(span.start));
    }
    match joined(text) {
        Some(cells) => one_line::parse(&cells).map_err(|flaw| Flaw::new(0, flaw.cause)),
        None if text.trim().is_empty() => Err(Flaw::new(0, "the puzzle's field is empty")),
        None => Err(Flaw::new(0, format!("{} is not a puzzle", quoted(text.trim())))),
    }
}

/// The cells of a field that has them in equal groups, such as rows.
fn joined(text: &str) -> Option<String> {
    let groups = || words(text, is_separator).map(|(_, group)| group);
    let cells: String = groups().collect();
    let is_puzzle = cells.len() >= MIN_CELLS && cells.chars().all(is_cell);
    (is_puzzle && groups().map(str::len).all_equal()).then_some(cells)
}

/// Where the puzzle stands in `text`, and its format.
pub fn find(text: &str) -> Option<(Range<usize>, Format)> {
    let mut candidates = words(text, is_separator)
        .filter_map(|(start, word)| Some((trimmed(&text[..start], word), kind(word)?)));
    let first = candidates.next();
    if let Some(span) = library::find(text)
        && first.as_ref().is_none_or(|(word, _)| span.start < word.start)
    {
        return Some((span, Format::Library));
    }
    // A solution may stand before its puzzle.
    let is_full = |(span, _): &(Range<usize>, _)| {
        span.len() == 81 && text[span.clone()].bytes().all(|byte| matches!(byte, b'1'..=b'9'))
    };
    let first = first?;
    Some(if is_full(&first) {
        candidates.find(|word| !is_full(word)).unwrap_or(first)
    } else {
        first
    })
}

fn kind(word: &str) -> Option<Format> {
    if is_rounded(word) {
        return Some(Format::Line);
    }
    if word.len() < MIN_CELLS {
        return None;
    }
    if packed::resembles(word) {
        return Some(Format::Packed);
    }
    let length = word.chars().filter(|&symbol| symbol != '+').count();
    let cells = word.chars().filter(|&symbol| is_cell(symbol) || symbol == '…').count();
    let is_empty_grid = [81, 729].contains(&length)
        && word.chars().all_equal()
        && word.starts_with(['.', 'x', 'X']);
    let is_rule = !word.contains(char::is_numeric) && !is_empty_grid;
    // Far from 81 characters only a pure word counts, so that hashes and dated names do not.
    let tolerated = if length >= 66 { length / 4 } else { 0 };
    let is_puzzle = length >= MIN_CELLS && cells + tolerated >= length && !is_rule;
    is_puzzle.then_some(if length > MAX_CELLS { Format::Sukaku } else { Format::Line })
}

/// Whether a spreadsheet took a puzzle for a number, as in `4.78E+80`.
fn is_rounded(word: &str) -> bool {
    let Some((mantissa, exponent)) = word.split_once(['E', 'e']) else { return false };
    exponent.starts_with('+')
        && exponent.parse::<u8>().is_ok_and(|exponent| (50..=80).contains(&exponent))
        && mantissa.parse::<f64>().is_ok()
}

/// The span of a word without the `**` of bold type, or the full stop of its sentence.
fn trimmed(before: &str, word: &str) -> Range<usize> {
    let start = before.len();
    // Where dots are blanks, the last one may as well be a cell too many.
    if word.len() == 82 && word.find('.') == Some(81) && before.contains(char::is_alphabetic) {
        return start..start + 81;
    }
    let is_bold = word.len() == 85 && word.starts_with("**") && word.ends_with("**");
    let margin = if is_bold && !word[2..83].contains('*') { 2 } else { 0 };
    start + margin..start + word.len() - margin
}

fn parse(word: &str, format: Format) -> Result<Grid, Flaw> {
    match format {
        Format::Library => library::parse(word),
        Format::Sukaku => sukaku::parse(word),
        Format::Packed => packed::parse(word),
        _ if is_rounded(word) => {
            let advice = "a spreadsheet has rounded it to a number; save the column as text";
            Err(Flaw::new(0, format!("{} is not a puzzle: {advice}", quoted(word))))
        }
        _ => one_line::parse(word),
    }
}

fn is_separator(symbol: char) -> bool {
    match symbol {
        '0'..='9' | '.' => false,
        _ => {
            symbol.is_whitespace() || ",;:|\"'`=&?#/\\()[]{}<>!“”‘’\u{200b}\u{1a}".contains(symbol)
        }
    }
}

/// What stands around the puzzle, less the punctuation or link that holds it.
fn label(text: &str, puzzle: Range<usize>) -> String {
    let (mut before, mut after) = (&text[..puzzle.start], &text[puzzle.end..]);
    let attached = before.rsplit([' ', '\t']).next().unwrap_or_default();
    if attached.contains("://") || attached.ends_with(['=', ']', '>']) {
        before = &before[..before.len() - attached.len()];
        after = after.trim_start_matches(|symbol: char| !symbol.is_whitespace());
    }
    let is_glue = |symbol: char| symbol.is_whitespace() || ",;:|\"'`*>\u{1a}".contains(symbol);
    let before = before.trim_matches(|symbol| is_glue(symbol) || "-([".contains(symbol));
    let after = after.trim_start_matches(|symbol| is_glue(symbol) || ")]".contains(symbol));
    let after =
        after.strip_prefix("# ").unwrap_or(after).trim_end_matches([' ', '\t', ',', ';', '|']);
    let after =
        if after.matches('"').count() % 2 == 1 { after.trim_end_matches('"') } else { after };
    format!("{before} {after}")
}
