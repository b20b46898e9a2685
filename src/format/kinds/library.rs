//! HoDoKu library lines: `:code:digits:cells:deleted:eliminations:placements:extra`.
//!
//! `+` marks a placed digit, and a deleted candidate is written digit, row, column. The fields after
//! those record a step, which is no part of the position.

use std::ops::Range;

use itertools::Itertools;

use super::one_line;
use crate::board::{Cand, Cands, Cell, Digit, Grid};
use crate::format::error::{Flaw, quoted};
use crate::format::input::words::words;

/// Where in `text` a library line stands, if one does.
pub fn find(text: &str) -> Option<Range<usize>> {
    let is_start = |&start: &usize| {
        let mut fields = text[start + 1..].splitn(3, ':');
        let (code, digits) = (fields.next().unwrap_or(""), fields.next().unwrap_or(""));
        code.bytes().take(4).filter(u8::is_ascii_digit).count() == 4
            && code.len() <= 8
            && digits.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && fields.next().is_some()
            && !text[..start].ends_with(char::is_alphanumeric)
    };
    let start = text.match_indices(':').map(|(offset, _)| offset).find(is_start)?;
    let length = text[start..].find(['\t', '"', '\'', '`', '#', ';', ',', '[', '|']);
    Some(start..length.map_or(text.len(), |length| start + length))
}

pub fn parse(text: &str) -> Result<Grid, Flaw> {
    let mut fields = text
        .split(':')
        .scan(0, |start, field| Some((std::mem::replace(start, *start + field.len() + 1), field)));
    let (Some((cells_start, cells)), deleted) = (fields.nth(3), fields.next()) else {
        return Err(Flaw::new(0, "expected a library line, `:code:digits:cells:deleted::`"));
    };
    let mut grid = one_line::parse(cells.trim_end()).map_err(|flaw| flaw.shifted(cells_start))?;
    let (Some((start, deleted)), Some(_)) = (deleted, fields.next()) else {
        return Err(Flaw::new(
            text.len(),
            "the library line ends before its deleted candidates do",
        ));
    };
    let deleted = words(deleted, char::is_whitespace).map(|(offset, word)| {
        candidate(word).ok_or_else(|| {
            let cause = "is not a candidate: expected digit, row and column, each from 1 to 9";
            Flaw::new(start + offset, format!("{} {cause}", quoted(word)))
        })
    });
    grid.eliminate(deleted.collect::<Result<Cands, _>>()?);
    Ok(grid)
}

fn candidate(word: &str) -> Option<Cand> {
    let (digit, row, column) = word.bytes().map(|byte| byte.wrapping_sub(b'0')).collect_tuple()?;
    Some(Cand::new(Digit::new(digit)?, Cell::new(row, column)?))
}

pub fn print(grid: &Grid) -> String {
    let cells = Cell::all().map(|cell| match grid.digit(cell) {
        Some(digit) if grid.givens().contains(cell) => digit.to_string(),
        Some(digit) => format!("+{digit}"),
        None => ".".to_owned(),
    });
    let deleted = Grid::from_digits(&grid.to_digits()).open() - grid.open();
    let deleted = deleted.iter().map(|Cand { cell, digit }| {
        let (row, column) = cell.coordinates();
        format!("{digit}{row}{column}")
    });
    format!(":0000:x:{}:{}::", cells.format(""), deleted.format(" "))
}
