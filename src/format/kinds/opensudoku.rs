//! OpenSudoku XML: each `game` element has a puzzle as its `data`.

use std::io::Read;

use quick_xml::events::{BytesStart, Event};

use super::listed;
use crate::board::Grid;
use crate::format::entry::{Entry, assemble};
use crate::format::error::{ErrorKind, Flaw, Line, ReadError};
use crate::format::input::document::{Document, Extent};
use crate::format::input::lines::Lines;
use crate::format::input::symbols::cell_value;
use crate::format::record::{Format, Found, Record};

pub fn starts(text: &str) -> bool {
    ["<?xml", "<opensudoku", "<!DOCTYPE opensudoku"]
        .iter()
        .any(|start| text.trim_start().starts_with(start))
}

pub fn read<R: Read>(first: &Line, lines: &mut Lines<R>) -> Result<Vec<Found>, ReadError> {
    let extent =
        |text: &str| if text.contains("</opensudoku>") { Extent::Last } else { Extent::Inside };
    let mut document = Document::gather(first, lines, extent)?;
    let text = document.text.clone();
    let mut reader = quick_xml::Reader::from_str(&text);
    let mut depth = 0usize;
    let fault = loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event();
        depth += usize::from(matches!(event, Ok(Event::Start(_))));
        match event {
            Ok(Event::Start(tag) | Event::Empty(tag))
                if tag.local_name().into_inner() == "game" =>
            {
                match puzzle(&tag, &text[start..reader.buffer_position() as usize]) {
                    Ok(grid) => {
                        let line = document.line_at(start);
                        document.add(Record::new(grid, Format::OpenSudoku, line));
                    }
                    Err(flaw) => document.report(ErrorKind::Damaged, flaw.shifted(start)),
                }
            }
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) if depth == 0 => return Ok(document.found),
            Ok(Event::Eof) => break Flaw::new(text.len(), "unexpected end of the XML"),
            Ok(_) => {}
            Err(quick_xml::Error::Syntax(_)) if !text[start..].contains('>') => {
                break Flaw::new(text.len(), "unexpected end of the XML, inside a tag");
            }
            Err(error) => {
                break Flaw::new(reader.error_position() as usize, format!("bad XML: {error}"));
            }
        }
    };
    document.report(ErrorKind::Malformed, fault);
    Ok(document.found)
}

fn puzzle(game: &BytesStart<'_>, source: &str) -> Result<Grid, Flaw> {
    let bad = |error: &dyn std::error::Error| Flaw::new(0, format!("bad XML: {error}"));
    let data = game.try_get_attribute("data").map_err(|error| bad(&error))?;
    let data = data.ok_or_else(|| Flaw::new(0, "the game has no `data`"))?;
    let cells =
        data.normalized_value(quick_xml::XmlVersion::Implicit1_0).map_err(|error| bad(&error))?;
    let grid = match cells.strip_prefix("version:") {
        Some(saved) => saved_game(saved).ok_or_else(|| Flaw::new(0, "the saved game is damaged")),
        None => listed::parse_field(&cells),
    };
    grid.map_err(|flaw| flaw.shifted(source.find(&*data.value).unwrap_or(0)))
}

/// After the version's number, each cell is `value|notes|editable|`, with one or more fields of
/// notes. They are left out, since players note only some of a cell's candidates.
fn saved_game(text: &str) -> Option<Grid> {
    let (_version, cells) = text.trim().split_once(char::is_whitespace)?;
    let fields: Vec<_> = cells.trim_start().split_terminator('|').collect();
    let width = [3, 4].into_iter().find(|width| fields.len() == 81 * width)?;
    let entry = |cell: &[&str]| {
        let value = cell_value(cell[0].parse().ok()?)?;
        match (Entry::of_value(value), cell[width - 1]) {
            (Entry::Given(digit), "1") => Some(Entry::Placed(digit)),
            (entry, "0" | "1") => Some(entry),
            _ => None,
        }
    };
    fields.chunks(width).map(entry).collect::<Option<Vec<_>>>().map(assemble)
}
