//! Nine rows of nine cells, or all 81 on one line.

use itertools::Itertools;

use super::pencilmarks;
use crate::board::Grid;
use crate::format::error::{Flaw, ReadError, counted, not_a_cell};
use crate::format::input::row::Row;
use crate::format::input::symbols::{cell_value, has_several};
use crate::format::input::words::Span;
use crate::format::record::{Format, Found, Record};

/// Whether `rows` are meant as a grid, and are not just some numbers in a text.
pub fn is_meant(rows: &[Row]) -> bool {
    let count = |test: fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count();
    count(|row| row.cells().len() == 9) >= 2
        || count(|row| row.cells().len() >= 8) >= 7
        || count(|row| row.bars >= 2 && row.box_sizes() == [3, 3, 3]) >= 1
        || other_size(rows).is_some()
}

/// The side of a square grid that is not 9 by 9.
fn other_size(rows: &[Row]) -> Option<usize> {
    let size = rows.len();
    (size >= 4 && size != 9 && rows.iter().all(|row| row.cells().len() == size)).then_some(size)
}

/// The grids in `rows`, of which the first starts on line `start`.
pub fn read(rows: &[Row], start: u64, forced: Option<Format>) -> Vec<Found> {
    if let Some(size) = other_size(rows) {
        let cause =
            format!("rows of {size} cells make a {size}x{size} grid; only 9x9 is supported");
        return vec![Err(ReadError::damaged(cause).on_line(start))];
    }
    if rows.len().is_multiple_of(9) {
        let starts =
            std::iter::once(start).chain(rows.iter().step_by(9).skip(1).map(|row| row.line.number));
        return rows
            .chunks(9)
            .zip(starts)
            .map(|(rows, start)| read_nine(rows, start, forced))
            .collect();
    }
    match rows.split_at_checked(rows.len().saturating_sub(9)) {
        Some((short @ [_, ..], whole)) if whole[0].follows_gap => {
            vec![Err(wrong_height(short, start)), read_nine(whole, whole[0].line.number, forced)]
        }
        _ => vec![Err(wrong_height(rows, start))],
    }
}

fn wrong_height(rows: &[Row], start: u64) -> ReadError {
    let (first, last) = (rows[0].line.number, rows[rows.len() - 1].line.number);
    let mut cause = format!(
        "the grid that starts here has {}, expected 9 (from line {first} to line {last})",
        counted(rows.len(), "row")
    );
    if rows.len() > 9 && rows.iter().any(|row| row.hollow().is_some()) {
        cause += "; empty rows may be part of it or not, so delete those that are not";
    } else if rows[0].line.text.trim().len() == 81 && rows[0].words.len() == 1 {
        cause += "; if each line is a puzzle and not a row of candidates, use --input-format line";
    }
    ReadError::damaged(cause).on_line(start)
}

fn read_nine(rows: &[Row], start: u64, forced: Option<Format>) -> Found {
    let mut cells = Vec::with_capacity(81);
    for (number, row) in (1..).zip(rows) {
        let spans = row.cells();
        let in_row = |flaw: Flaw| Flaw::new(flaw.offset, format!("row {number}: {}", flaw.cause));
        check_length(row, &spans, 9).map_err(|flaw| in_row(flaw).within(&row.line))?;
        if let [left, middle, right] = row.box_sizes()[..]
            && [left, middle] != [3, 3]
        {
            let cause =
                format!("its boxes hold {left}, {middle} and {right} cells, expected 3 each");
            return Err(in_row(Flaw::new(spans[0].start, cause)).within(&row.line));
        }
        cells.extend(spans.into_iter().map(|span| (row, span)));
    }
    read_cells(&cells, start, forced)
}

/// A puzzle whose cells, or groups of them, are spread along one line.
pub fn read_flat(row: &Row, forced: Option<Format>) -> Found {
    let spans = row.cells();
    check_length(row, &spans, 81).map_err(|flaw| flaw.within(&row.line))?;
    let rest = &row.line.text[spans[80].end..];
    let label = rest.trim_start_matches(|symbol: char| !symbol.is_alphanumeric());
    let cells = spans.into_iter().map(|span| (row, span)).collect_vec();
    Ok(read_cells(&cells, row.line.number, forced)?.labelled(label))
}

fn check_length(row: &Row, cells: &[Span], expected: usize) -> Result<(), Flaw> {
    if cells.len() == expected {
        return Ok(());
    }
    // A character that stands for several cells is a better answer than the count.
    if let Some(offset) = row.line.text.find('…') {
        return Err(not_a_cell(offset, "…", None));
    }
    let end = cells.last().map_or(0, |cell| cell.end);
    let offset = cells.get(expected).map_or(end, |cell| cell.start);
    Err(Flaw::new(offset, format!("{}, expected {expected}", counted(cells.len(), "cell"))))
}

fn read_cells(cells: &[(&Row, Span)], start: u64, forced: Option<Format>) -> Found {
    let words = cells.iter().map(|(row, span)| row.text(span)).collect_vec();
    let is_marked = match forced {
        Some(Format::Pencilmarks) => true,
        Some(Format::Grid) => false,
        _ => pencilmarks::resembles(&words),
    };
    let read = if is_marked {
        pencilmarks::parse(&words, forced == Some(Format::Pencilmarks))
    } else {
        parse_givens(&words)
    };
    let format = if is_marked { Format::Pencilmarks } else { Format::Grid };
    read.map(|grid| Record::new(grid, format, start)).map_err(|(index, cause)| {
        let (row, span) = &cells[index];
        ReadError::damaged(cause).at(&row.line, span.start)
    })
}

/// 81 words of one digit or blank each. The error has the index of the word at fault.
pub fn parse_givens(words: &[&str]) -> Result<Grid, (usize, String)> {
    let mut digits = [0; 81];
    for (index, (&word, digit)) in words.iter().zip(&mut digits).enumerate() {
        let value = if word.is_empty() { Some(0) } else { word.parse().ok().and_then(cell_value) };
        *digit = value.ok_or_else(|| {
            let mut cause = not_a_cell(0, word, Some(index)).cause;
            if has_several(word) {
                cause += "; if it lists candidates, use --input-format pencilmarks";
            }
            (index, cause)
        })?;
    }
    Ok(Grid::from_digits(&digits))
}
