//! JSON, as one document or one on each line.
//!
//! A puzzle is a string in any one-line format, a list of rows, or a list of 81 cells. In an object
//! it is the field named like a puzzle; without one, it may be anywhere but under a solution's name.

use std::io::Read;

use itertools::Itertools;
use serde_json::{Map, Value};

use super::{grid, listed};
use crate::board::Grid;
use crate::format::error::{ErrorKind, Flaw, Line, ReadError, counted};
use crate::format::input::document::{Document, Extent};
use crate::format::input::headers::Role;
use crate::format::input::lines::Lines;
use crate::format::input::symbols::is_cell;
use crate::format::record::{Format, Record};

/// A parsed value takes far more memory than its text.
const MAX_VALUES: usize = 500_000;

pub fn starts(text: &str) -> bool {
    let text = text.trim();
    match (text.strip_prefix('{'), text.strip_prefix('[')) {
        (Some(rest), _) => rest.is_empty() || rest.trim_start().starts_with('"'),
        (_, Some(rest)) => rest.is_empty() || rest.trim_start().starts_with(['[', '{', '"']),
        _ => false,
    }
}

/// The document that starts with `first`, with what was found in it.
pub fn read<R: Read>(first: &Line, lines: &mut Lines<R>) -> Result<Document, ReadError> {
    let is_whole_line = first.text.starts_with("{\"");
    let mut nesting = Nesting::default();
    let mut document = Document::gather(first, lines, |text| {
        // One cut line must not swallow the objects after it.
        let is_next =
            is_whole_line && nesting.depth > 0 && text.starts_with("{\"") && !nesting.awaits_value;
        if is_next { Extent::After } else { nesting.follow(text) }
    })?;
    if nesting.values > MAX_VALUES {
        let cause =
            format!("the JSON that starts here is too long; the limit is {MAX_VALUES} values");
        return Err(ReadError::new(ErrorKind::TooLong, cause).on_line(first.number));
    }
    let text = document.text.clone();
    let mut visitor = Visitor { document: &mut document, cursor: 0, is_lost: false };
    for value in serde_json::Deserializer::from_str(&text).into_iter() {
        match value {
            Ok(value) => visitor.visit(&value, "", false),
            Err(error) => {
                if visitor.document.found.is_empty() {
                    sound_items(&text).for_each(|item| visitor.visit(&item, "", false));
                }
                let offset =
                    visitor.document.line_start(error.line()) + error.column().saturating_sub(1);
                let cause = error.to_string();
                let cause =
                    format!("bad JSON: {}", cause.split(" at line ").next().unwrap_or_default());
                visitor.document.report(ErrorKind::Damaged, Flaw::new(offset, cause));
                break;
            }
        }
    }
    Ok(document)
}

/// Whether to read a list that gave no puzzle as rows of text instead. Lists from other languages
/// read that way, and an error gets its exact place.
pub fn is_better_as_text(document: &Document) -> bool {
    !document.found.iter().any(Result::is_ok)
        && !document.text.contains("\":")
        && document.text.lines().any(|line| line.matches(is_cell).count() >= 9)
}

/// The items of a list that come before its syntax breaks.
fn sound_items(text: &str) -> impl Iterator<Item = Value> {
    let mut rest = text.trim_start().strip_prefix('[');
    std::iter::from_fn(move || {
        let mut values = serde_json::Deserializer::from_str(rest?).into_iter();
        let item = values.next()?.ok()?;
        rest = rest?[values.byte_offset()..].trim_start().strip_prefix(',');
        Some(item)
    })
}

/// Follows brackets, to find the line on which a document ends without waiting for more.
#[derive(Default)]
struct Nesting {
    depth: isize,
    values: usize,
    awaits_value: bool,
}

impl Nesting {
    fn follow(&mut self, text: &str) -> Extent {
        let (mut bytes, mut in_string) = (text.bytes(), false);
        while let Some(byte) = bytes.next() {
            self.values += usize::from(!in_string && b",[{".contains(&byte));
            match byte {
                b'"' => in_string = !in_string,
                b'\\' => drop(bytes.next()),
                b'[' | b'{' if !in_string => self.depth += 1,
                b']' | b'}' if !in_string => self.depth -= 1,
                _ => {}
            }
        }
        self.awaits_value = self.depth > 1 && text.trim_end().ends_with(['[', ',']);
        if self.depth > 0 && !in_string { Extent::Inside } else { Extent::Last }
    }
}

struct Visitor<'a> {
    document: &'a mut Document,
    /// The offset of the last string located. Values have no positions, so they are searched for.
    cursor: usize,
    is_lost: bool,
}

impl Visitor<'_> {
    /// With `is_named`, the value is one that its key calls a puzzle.
    fn visit(&mut self, value: &Value, label: &str, is_named: bool) {
        match value {
            Value::String(text) if is_named || listed::is_field(text) => {
                let start = self.locate(text);
                self.add(listed::parse_field(text).map_err(|flaw| flaw.shifted(start)), label);
                self.cursor += usize::from(!self.is_lost) * text.len();
            }
            Value::Array(items) => match cells(items, is_named) {
                Some(cells) => {
                    let grid = cells.and_then(|cells| {
                        let words = cells.iter().map(String::as_str).collect_vec();
                        grid::parse_givens(&words).map_err(|(_, cause)| cause)
                    });
                    self.add(grid.map_err(|cause| Flaw::new(self.cursor, cause)), label);
                }
                None => items.iter().for_each(|item| self.visit(item, label, is_named)),
            },
            Value::Object(fields) => self.visit_object(fields, label),
            _ => {}
        }
    }

    fn visit_object(&mut self, fields: &Map<String, Value>, outer_label: &str) {
        let own_label =
            ["label", "name", "title", "id"].iter().find_map(|&key| scalar(fields.get(key)?));
        let label = own_label.as_deref().unwrap_or(outer_label);
        let roles = || fields.iter().map(|(key, value)| (Role::of(key), value));
        let named = roles()
            .filter(|(role, _)| role.is_puzzle())
            .sorted_by_key(|&(role, _)| role)
            .collect_vec();
        let others = roles().filter(|(role, _)| *role == Role::Other);
        let before = self.document.found.len();
        for (_, value) in &named {
            if self.document.found.len() == before {
                self.visit(value, label, false);
            }
        }
        if self.document.found.len() == before {
            others.for_each(|(_, value)| self.visit(value, label, false));
        }
        // Nothing here looks like a puzzle, so a field that claims to be one is damaged.
        let claim = named
            .iter()
            .find(|(_, value)| value.is_string() || value.is_number() || is_flat(value));
        match claim.filter(|_| self.document.found.len() == before) {
            Some((_, Value::Number(number))) => self.visit(&number.to_string().into(), label, true),
            Some((_, value)) => self.visit(value, label, true),
            None => {}
        }
    }

    fn locate(&mut self, text: &str) -> usize {
        if !self.is_lost {
            match self.document.text[self.cursor..].find(text) {
                Some(offset) => self.cursor += offset,
                None => self.is_lost = true,
            }
        }
        self.cursor
    }

    fn add(&mut self, grid: Result<Grid, Flaw>, label: &str) {
        let line = self.document.line_at(self.cursor);
        match grid {
            Ok(grid) => self.document.add(Record::new(grid, Format::Json, line).labelled(label)),
            Err(flaw) => self.document.report(ErrorKind::Damaged, flaw),
        }
    }
}

/// Whether `value` is a list with no object inside.
fn is_flat(value: &Value) -> bool {
    let is_plain = |item: &Value| !item.is_object() && (!item.is_array() || is_flat(item));
    value.as_array().is_some_and(|items| items.iter().all(is_plain))
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::Null => Some(String::new()),
        Value::Number(number) => Some(number.as_f64()?.to_string()),
        Value::String(text) => Some(text.trim().to_owned()),
        _ => None,
    }
}

/// The 81 cells of a list that is meant as one puzzle, or why there are not 81.
fn cells(items: &[Value], is_named: bool) -> Option<Result<Vec<String>, String>> {
    let list = |items: &[Value]| {
        let cell = |item| scalar(item).filter(|cell| cell.len() <= 2);
        items.iter().map(cell).collect::<Option<Vec<_>>>()
    };
    if let Some(cells) = list(items) {
        let fault = format!("{}, expected 81", counted(cells.len(), "cell"));
        return (is_named || cells.len() > 40).then_some(if cells.len() == 81 {
            Ok(cells)
        } else {
            Err(fault)
        });
    }
    let row = |item: &Value| match item {
        Value::Array(cells) if cells.len() <= 40 => cells.iter().map(scalar).collect(),
        Value::String(text) if text.len() <= 12 && text.contains(is_cell) => {
            Some(text.chars().map(String::from).collect_vec())
        }
        _ => None,
    };
    let rows: Vec<Vec<String>> = items.iter().map(row).collect::<Option<_>>()?;
    let is_sound = |row: &Vec<String>| {
        row.len() == 9 && row.iter().all(|cell| cell.chars().all(is_cell) && cell.len() <= 2)
    };
    (is_named || rows.iter().any(is_sound)).then(|| {
        match rows.iter().find_position(|row| row.len() != 9) {
            Some((index, row)) => {
                Err(format!("row {}: {}, expected 9", index + 1, counted(row.len(), "cell")))
            }
            None if rows.len() != 9 => Err(format!("{}, expected 9", counted(rows.len(), "row"))),
            None => Ok(rows.concat()),
        }
    })
}
