//! A puzzle's row. It depends on nothing but the puzzle, so that the rows of the pieces of a file
//! join up to those of the whole.

use std::fmt::Display;

use eureka_sudoku::Grid;
use eureka_sudoku::format::Layout;
use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::SCALE;
use super::verdict::{PathView, Verdict};
use crate::driver::Puzzle;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Aligned columns
    #[default]
    Table,
    /// Tab-separated columns, safe to open in a spreadsheet
    Tsv,
    /// One object a line
    Json,
}

/// A column's name, its width in a table, and its text in one row.
type Column = (&'static str, usize, String);

pub struct Rows {
    pub format: Format,
    pub path: bool,
    pub trace: bool,
}

impl Rows {
    pub fn header(&self) -> String {
        let blank = Verdict::BLANK;
        let names = self
            .columns(None, &blank)
            .into_iter()
            .map(|(name, width, _)| (name, width, name.into()));
        match self.format {
            Format::Table => format!("# Ratings on the scale of {SCALE}\n{}", aligned(names)),
            Format::Tsv => tsv(names.map(|(.., name)| name)),
            Format::Json => String::new(),
        }
    }

    /// The row of a puzzle, or of one that could not be read.
    pub fn row(&self, puzzle: Option<&Puzzle>, verdict: &Verdict) -> String {
        match self.format {
            Format::Table => {
                let steps = verdict.trace.iter().map(|step| format!("#   {step}\n"));
                aligned(self.columns(puzzle, verdict)) + &steps.collect::<String>()
            }
            Format::Tsv => tsv(self.columns(puzzle, verdict).into_iter().map(|(.., text)| text)),
            Format::Json => format!("{}\n", self.object(puzzle, verdict)),
        }
    }

    fn columns(&self, puzzle: Option<&Puzzle>, verdict: &Verdict) -> Vec<Column> {
        let is_table = self.format == Format::Table;
        let (grid, rating) = (puzzle.map(|puzzle| &puzzle.grid), verdict.status.rating());
        let exact = rating.filter(|rating| rating.exact);
        let er = rating.map(|r| format!("{}{}", if r.exact { "" } else { "at least " }, r.er));
        let (technique, reason) =
            (exact.and_then(|rating| rating.technique), verdict.status.reason());
        let cells = grid.map(|grid| position(grid).unwrap_or_else(|| grid.to_string()));
        let mut columns = vec![
            ("puzzle", 81, cells.unwrap_or_else(|| if is_table { "#" } else { "" }.into())),
            ("status", 8, verdict.status.name().into()),
            ("clues", 5, text(grid.map(Grid::clue_count))),
            ("er", 4, text(er)),
            ("ep", 4, text(rating.and_then(|rating| rating.ep))),
            ("ed", 4, text(rating.and_then(|rating| rating.ed))),
            ("grade", 10, text(exact.map(|rating| rating.er.grade()))),
        ];
        if is_table {
            columns.push(("technique", 36, reason.unwrap_or_else(|| text(technique))));
        } else {
            let scale = ("scale", 0, SCALE.into());
            columns.extend([("technique", 0, text(technique)), ("reason", 0, text(reason)), scale]);
        }
        if self.path {
            columns.extend(path_columns(verdict.path.as_ref()));
        }
        if self.trace && !is_table {
            columns.push(("trace", 0, verdict.trace.join("; ")));
        }
        // A table is read back by its columns, so none before the label may be blank.
        for (.., text) in columns.iter_mut().filter(|(.., text)| is_table && text.is_empty()) {
            text.push('-');
        }
        columns.push(("label", 0, text(puzzle.map(|puzzle| puzzle.label.replace('\t', " ")))));
        columns
    }

    fn object(&self, puzzle: Option<&Puzzle>, verdict: &Verdict) -> Value {
        let (grid, rating) = (puzzle.map(|puzzle| &puzzle.grid), verdict.status.rating());
        let exact = rating.filter(|rating| rating.exact);
        let mut object = json!({
            "version": 1,
            "puzzle": grid.map(Grid::to_string),
            "status": verdict.status.name(),
            "clues": grid.map(Grid::clue_count),
            "er": exact.map(|rating| rating.er),
            "ep": rating.and_then(|rating| rating.ep),
            "ed": rating.and_then(|rating| rating.ed),
            "grade": exact.map(|rating| rating.er.grade()),
            "technique": exact.and_then(|rating| rating.technique),
            "scale": SCALE,
        });
        let label = puzzle.map(|puzzle| &puzzle.label).filter(|label| !label.is_empty());
        let optional = [
            ("at_least", rating.filter(|rating| !rating.exact).map(|rating| json!(rating.er))),
            ("reason", verdict.status.reason().map(Value::from)),
            ("position", grid.and_then(position).map(Value::from)),
            ("path", self.path.then(|| verdict.path.as_ref().map(path_object).into())),
            ("trace", self.trace.then(|| json!(verdict.trace))),
            ("label", label.map(|label| json!(label))),
        ];
        for (key, value) in optional.into_iter().filter_map(|(key, value)| Some((key, value?))) {
            object[key] = value;
        }
        object
    }
}

fn path_columns(path: Option<&PathView>) -> [Column; 3] {
    let hardest = path.and_then(|path| path.hardest);
    let counts = path.iter().flat_map(|path| &path.counts);
    [
        ("hardest", 22, text(hardest.map(|(technique, _)| technique))),
        ("truths", 6, text(hardest.map(|(_, truths)| truths))),
        ("counts", 60, counts.map(|(technique, count)| format!("{technique}:{count}")).join(" ")),
    ]
}

fn path_object(path: &PathView) -> Value {
    let count = |(technique, &count): (&_, &u64)| (ToString::to_string(technique), count.into());
    json!({
        "hardest": path.hardest.map(|(technique, _)| technique.name()),
        "truths": path.hardest.map(|(_, truths)| truths),
        "counts": path.counts.iter().map(count).collect::<Map<_, _>>(),
    })
}

/// The whole of a grid that its 81 cells do not describe.
fn position(grid: &Grid) -> Option<String> {
    (Grid::from_digits(&grid.to_digits()) != *grid).then(|| Layout::Library.print(grid))
}

fn text(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn aligned(columns: impl IntoIterator<Item = Column>) -> String {
    let mut line = String::with_capacity(256);
    for (_, width, text) in columns {
        line.push_str(&text);
        line.extend(std::iter::repeat_n(' ', width.saturating_sub(text.len()) + 2));
    }
    line.truncate(line.trim_end().len());
    line + "\n"
}

/// A line of fields without tabs, none of which a spreadsheet can take for a formula.
pub fn tsv(fields: impl IntoIterator<Item = String>) -> String {
    let safe = |mut field: String| {
        if field.starts_with(['=', '+', '-', '@']) {
            field.insert(0, '\'');
        }
        if field.contains('"') { format!("\"{}\"", field.replace('"', "\"\"")) } else { field }
    };
    fields.into_iter().map(safe).join("\t") + "\n"
}
