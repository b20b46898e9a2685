//! CSV, TSV, Markdown and aligned tables whose header names a column of puzzles.

use std::io::{Cursor, Read, SeekFrom};

use csv::{ReaderBuilder, StringRecord, Trim};
use itertools::Itertools;

use super::listed;
use crate::format::error::{ErrorKind, Line, ReadError, counted};
use crate::format::input::headers::Role;
use crate::format::input::lines::Lines;
use crate::format::record::{Format, Found, Record};

/// The most lines that the quoted fields of one row may span.
const MAX_LINES: usize = 100;

const MAX_ROW_BYTES: usize = 64 << 10;

pub struct Table {
    splitter: Splitter,
    roles: Vec<Role>,
    /// The column of puzzles, once a row has shown which it is.
    pub column: Option<usize>,
    header_line: u64,
}

enum Splitter {
    /// One parser serves all rows, since building it costs more than a row does.
    Delimited(Box<csv::Reader<Cursor<Vec<u8>>>>),
    /// Columns have two or more spaces between, and the last, a label, takes the rest of the line.
    Aligned,
}

impl Splitter {
    /// The splitter for a table with this header, if it is one.
    fn new(header: &str) -> Option<Self> {
        let names_puzzle = |name| Role::of(name).is_puzzle();
        let signs = ['|', ',', ';', '\t'].into_iter().filter(|&sign| header.contains(sign));
        let Some(delimiter) = signs.max_by_key(|&sign| header.matches(sign).count()) else {
            let (others, last) = header.trim().rsplit_once("  ")?;
            let is_aligned = Role::of(last) == Role::Label && others.split("  ").any(names_puzzle);
            return is_aligned.then_some(Self::Aligned);
        };
        header.split(delimiter).any(names_puzzle).then(|| {
            let mut builder = ReaderBuilder::new();
            builder.delimiter(delimiter as u8).has_headers(false).flexible(true).trim(Trim::Fields);
            Self::Delimited(Box::new(builder.from_reader(Cursor::default())))
        })
    }

    fn split(&mut self, text: &str, columns: usize) -> Option<StringRecord> {
        let mut fields = StringRecord::with_capacity(text.len(), columns);
        let Self::Delimited(parser) = self else {
            let mut rest = text.trim();
            while fields.len() + 1 != columns
                && let Some((field, after)) = rest.split_once("  ")
            {
                fields.push_field(field);
                rest = after.trim_start();
            }
            fields.push_field(rest);
            return Some(fields);
        };
        let bytes = parser.get_mut().get_mut();
        bytes.clear();
        bytes.extend_from_slice(text.as_bytes());
        parser.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        parser.read_record(&mut fields).ok()?.then_some(fields)
    }
}

impl Table {
    /// The table that `line` is the header of.
    pub fn new(line: &Line) -> Option<Self> {
        let text = Some(&line.text).filter(|text| text.len() <= MAX_ROW_BYTES)?;
        let mut splitter = Splitter::new(text)?;
        let roles = splitter.split(text, 0)?.iter().map(Role::of).collect();
        Some(Self { splitter, roles, column: None, header_line: line.number })
    }

    /// The puzzle in the row that starts with `line`, or `None` if that is not a row of data.
    pub fn read<R: Read>(
        &mut self,
        line: &Line,
        lines: &mut Lines<R>,
    ) -> Result<Option<Found>, ReadError> {
        if line.text.len() > MAX_ROW_BYTES {
            let cause = format!("the row is too long; the limit is {} KiB", MAX_ROW_BYTES >> 10);
            return Err(ReadError::new(ErrorKind::TooLong, cause).on_line(line.number));
        }
        let Some(fields) = self.splitter.split(&whole_row(line, lines)?, self.roles.len()) else {
            return Ok(None);
        };
        let column = self.choose(&fields, line);
        if self.may_be_solution(&fields, column) {
            let cause = format!(
                "{}, but the header has {}",
                counted(fields.len(), "field"),
                self.roles.len()
            );
            return Ok(Some(Err(ReadError::damaged(cause).at(line, 0))));
        }
        let Some(column) = column else { return Ok(None) };
        let field = fields.get(column).unwrap_or_default();
        Ok(Some(match listed::parse_field(field) {
            Ok(grid) => {
                Ok(Record::new(grid, Format::Csv, line.number)
                    .labelled(&self.label(&fields, column)))
            }
            Err(flaw) => {
                let earlier: usize = fields.iter().take(column).map(|field| field.len() + 1).sum();
                let start = line.text.match_indices(field).find(|&(start, _)| start >= earlier);
                Err(flaw.shifted(start.map_or(0, |(start, _)| start)).within(line))
            }
        }))
    }

    /// In a row that has lost fields, a full grid may be the solution in the puzzle's place.
    fn may_be_solution(&self, fields: &StringRecord, column: Option<usize>) -> bool {
        let is_full = |field| listed::parse_field(field).is_ok_and(|grid| grid.is_full());
        fields.len() < self.roles.len()
            && self.roles.contains(&Role::Solution)
            && fields.get(column.unwrap_or(0)).is_some_and(is_full)
    }

    /// The column that holds the puzzle of this row, or ought to.
    fn choose(&mut self, fields: &StringRecord, line: &Line) -> Option<usize> {
        let holds_puzzle = |column: usize| fields.get(column).is_some_and(listed::is_field);
        let ranked = || (0..self.roles.len()).sorted_by_key(|&column| self.roles[column]);
        if self.column.is_none() {
            self.column = ranked()
                .find(|&column| self.roles[column] != Role::Solution && holds_puzzle(column));
        }
        if self.column.is_some_and(holds_puzzle) {
            return self.column;
        }
        let filled = fields.iter().filter(|field| field.contains(char::is_alphanumeric)).count();
        let is_header = fields.iter().any(|field| Role::of(field).is_puzzle());

        let is_in_table = self.column.is_some() || line.number == self.header_line + 1;
        let has_solution = fields.len() > 1 && (0..fields.len()).any(holds_puzzle);
        let is_numbered = fields.len() == self.roles.len() && fields[0].parse::<u64>().is_ok();
        let is_data = has_solution || is_in_table && (filled > 1 || is_numbered) && !is_header;
        is_data.then(|| self.column.or_else(|| ranked().next()))?
    }

    /// The `label` column, or else every field but the puzzle and its solution.
    fn label(&self, fields: &StringRecord, puzzle: usize) -> String {
        if let Some(column) = self.roles.iter().position(|&role| role == Role::Label) {
            let label = fields.get(column).unwrap_or_default();
            // An apostrophe keeps a spreadsheet from taking text for a formula.
            let unguarded =
                label.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@']));
            return unguarded.unwrap_or(label).to_owned();
        }
        let is_label = |column| column != puzzle && self.roles.get(column) != Some(&Role::Solution);
        let others = fields
            .iter()
            .enumerate()
            .filter(|&(column, field)| is_label(column) && !field.is_empty());
        others.map(|(_, field)| field.replace('\n', " ")).join(" ")
    }
}

/// Whether `text` is the row of sums that a spreadsheet adds.
pub fn is_total(text: &str) -> bool {
    let first =
        text.trim_start_matches(['"', '|', ' ']).split(['"', ',', ';', '\t', '|', ':']).next();
    first.is_some_and(|first| first.trim().eq_ignore_ascii_case("total"))
}

/// `first`, and the lines after it that an open quote takes in. A quote that never closes takes none.
fn whole_row<R: Read>(first: &Line, lines: &mut Lines<R>) -> Result<String, ReadError> {
    let is_odd = |text: &str| text.matches('"').count() % 2 == 1;
    let opens =
        |(at, _)| first.text[..at].chars().next_back().is_none_or(|sign| ",;\t".contains(sign));
    if !is_odd(&first.text) || !first.text.match_indices('"').any(opens) {
        return Ok(first.text.clone());
    }
    let mut seen: Vec<Line> = Vec::new();
    while seen.len() < MAX_LINES
        && let Some(line) = lines.next()?
    {
        let (closes, is_long) = (is_odd(&line.text), line.text.len() > MAX_ROW_BYTES);
        // A line with a puzzle of its own is the next row, unless this one still lacks its puzzle.
        let is_next_row = listed::find(&line.text).is_some() && listed::find(&first.text).is_some();
        seen.push(line);
        if is_long || (is_next_row && !closes) {
            break;
        }
        if closes {
            return Ok(std::iter::once(first).chain(&seen).map(|line| &line.text).join("\n"));
        }
    }
    lines.put_back(seen);
    Ok(first.text.clone())
}
