//! A puzzle's row. It depends on nothing but the puzzle, so that the rows of the pieces of a file
//! join up to those of the whole.

use std::fmt::Display;

use anyhow::Result;
use eureka_sudoku::Grid;
use eureka_sudoku::format::Layout;
use eureka_sudoku::report::{PathBrief, Rate, Rater};
use eureka_sudoku::se::SCALE;
use itertools::Itertools;

use crate::commands::explain::output;
use crate::commands::sheet::tsv;
use crate::driver::{Damaged, Puzzle};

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
        let blank = Rater::default().damaged();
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
    pub fn row(&self, read: Result<&Puzzle, &Damaged>, report: &Rate) -> Result<String> {
        let puzzle = read.ok();
        Ok(match (self.format, read) {
            (Format::Table, _) => {
                let steps = report.trace.iter().flatten().map(|step| format!("#   {step}\n"));
                aligned(self.columns(puzzle, report)) + &steps.collect::<String>()
            }
            (Format::Tsv, _) => {
                tsv(self.columns(puzzle, report).into_iter().map(|(.., text)| text))
            }
            (Format::Json, Ok(puzzle)) => output::json(puzzle, report)?,
            (Format::Json, Err(damaged)) => output::indexed(damaged.number, "", report)?,
        })
    }

    fn columns(&self, puzzle: Option<&Puzzle>, report: &Rate) -> Vec<Column> {
        let is_table = self.format == Format::Table;
        let (grid, rating) = (report.puzzle.as_ref(), report.rating());
        let er = rating.map(|r| format!("{}{}", if r.exact { "" } else { "at least " }, r.er));
        let (technique, reason) = (report.technique(), report.reason());
        let position = report.position().map(|grid| Layout::Library.print(grid));
        let cells = position.or_else(|| grid.map(Grid::to_string));
        let mut columns = vec![
            ("puzzle", 81, cells.unwrap_or_else(|| if is_table { "#" } else { "" }.into())),
            ("status", 8, report.status.name().into()),
            ("clues", 5, text(grid.map(Grid::clue_count))),
            ("er", 4, text(er)),
            ("ep", 4, text(rating.and_then(|rating| rating.ep))),
            ("ed", 4, text(rating.and_then(|rating| rating.ed))),
            ("grade", 10, text(report.grade())),
        ];
        if is_table {
            columns.push(("technique", 36, reason.unwrap_or_else(|| text(technique))));
        } else {
            let scale = ("scale", 0, SCALE.into());
            columns.extend([("technique", 0, text(technique)), ("reason", 0, text(reason)), scale]);
        }
        if self.path {
            columns.extend(path_columns(report.path.as_ref()));
        }
        if self.trace && !is_table {
            columns.push(("trace", 0, report.trace.iter().flatten().join("; ")));
        }
        // A table is read back by its columns, so none before the label may be blank.
        for (.., text) in columns.iter_mut().filter(|(.., text)| is_table && text.is_empty()) {
            text.push('-');
        }
        columns.push(("label", 0, text(puzzle.map(|puzzle| puzzle.label.replace('\t', " ")))));
        columns
    }
}

fn path_columns(path: Option<&PathBrief>) -> [Column; 3] {
    let counts = path.iter().flat_map(|path| &path.counts);
    [
        ("hardest", 22, text(path.and_then(|path| path.hardest))),
        ("truths", 6, text(path.and_then(|path| path.truths))),
        ("counts", 60, counts.map(|(technique, count)| format!("{technique}:{count}")).join(" ")),
    ]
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
