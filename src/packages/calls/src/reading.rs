//! Reading puzzles, and writing them in another format.

use eureka_sudoku::format::{Chunk, Format, Layout, Reader};
use eureka_sudoku::{canonical, render};

use crate::call::{Call, Context, choices, requests, results};
use crate::error::Error;
use crate::position::{GridOutput, Marks, Position};

requests! {
    /// Reads every puzzle of a file.
    pub struct ReadRequest {
        /// The name of its format, as for `--input-format`. By default it is detected.
        format: Option<String>,
        marks: Option<Marks>,
    }

    /// Reads one puzzle.
    pub struct GridRequest {
        puzzle: Position,
        marks: Option<Marks>,
    }

    /// Writes one puzzle.
    pub struct ConvertRequest {
        puzzle: Position,
        format: Option<OutputFormat>,
    }
}

choices! {
    /// The formats of `eureka convert`, and a picture.
    pub enum OutputFormat {
        #[default]
        Line,
        Grid,
        Pencilmarks,
        Sukaku,
        Library,
        Sudokuwiki,
        SudokuExchange,
        /// The smallest isomorph: 81 characters, or 729 if candidates have been removed.
        Canonical,
        /// A plain picture.
        Svg,
    }
}

results! {
    /// All that an input holds. A damaged puzzle does not cost the others their place.
    pub struct Reading {
        puzzles: Vec<Entry>,
        errors: Vec<Error>,
        /// Remarks on what looks like a puzzle but was not read.
        notices: Vec<String>,
    }

    /// A puzzle, and where it stood in its input.
    pub struct Entry {
        /// Its place among the puzzles, damaged ones included, from 1.
        index: u64,
        /// The line on which it starts, from 1.
        line: u64,
        /// The title, rating or comment that came with it.
        label: String,
        /// How it was written.
        format: &'static str,
        grid: GridOutput,
    }
}

impl Call for ReadRequest {
    type Output = Reading;

    fn answer(self, context: Context) -> Result<Reading, Error> {
        let format = self.format.as_deref().map(named_format).transpose()?;
        let mut reader = Reader::with_format(context.file, format);
        if let Some(marks) = self.marks {
            reader = reader.marks(marks.into());
        }
        let (mut puzzles, mut errors) = (Vec::new(), Vec::new());
        for found in &mut reader {
            match found {
                Ok(record) => puzzles.push(Entry {
                    index: record.number,
                    line: record.line,
                    format: record.format.name(),
                    grid: GridOutput::new(&record.grid, &record.marking()),
                    label: record.label,
                }),
                Err(error) => errors.push(error.into()),
            }
        }
        let notices = reader.take_notices().iter().map(ToString::to_string).collect();
        Ok(Reading { puzzles, errors, notices })
    }
}

fn named_format(name: &str) -> Result<Format, Error> {
    Format::ALL.iter().copied().find(|format| format.name() == name).ok_or_else(|| {
        let known = Vec::from_iter(Format::ALL.iter().map(|format| format.name())).join(", ");
        Error::option(format_args!("{name:?} is not a format; there are {known}"))
    })
}

/// The cells of every puzzle in `file`, with 0 for an empty one, and what could not be read.
///
/// A position with entries or removed candidates is an error, since its cells do not describe it.
pub fn read_digits(file: &[u8]) -> (Vec<[u8; 81]>, Vec<Error>) {
    let (mut reader, mut puzzles, mut errors) = (Reader::new(file), Vec::new(), Vec::new());
    while let Some(chunk) = reader.next_chunk(1024) {
        match chunk {
            Ok(Chunk::Givens(block)) => puzzles.extend(block.givens),
            Ok(Chunk::Position(record)) if record.format == Format::Picture => {
                errors.push(Error::input("an array cannot hold what a picture shows"));
            }
            Ok(Chunk::Position(record)) => errors.push(Error {
                line: Some(record.line),
                index: Some(record.number),
                ..Error::input(format_args!(
                    "line {}: an array cannot hold this position's entries or pencilmarks",
                    record.line
                ))
            }),
            Err(error) => errors.push(error.into()),
        }
    }
    (puzzles, errors)
}

impl Call for GridRequest {
    type Output = GridOutput;

    fn answer(self, _: Context) -> Result<GridOutput, Error> {
        let (grid, marking) = self.puzzle.marked(self.marks.unwrap_or_default())?;
        Ok(GridOutput::new(&grid, &marking))
    }
}

impl Call for ConvertRequest {
    type Output = String;

    fn answer(self, _: Context) -> Result<String, Error> {
        let grid = self.puzzle.grid()?;
        let layout = match self.format.unwrap_or_default() {
            OutputFormat::Line => Layout::Line,
            OutputFormat::Grid => Layout::Grid,
            OutputFormat::Pencilmarks => Layout::Pencilmarks,
            OutputFormat::Sukaku => Layout::Sukaku,
            OutputFormat::Library => Layout::Library,
            OutputFormat::Sudokuwiki => Layout::SudokuWiki,
            OutputFormat::SudokuExchange => Layout::SudokuExchange,
            OutputFormat::Canonical => {
                let cause = "pencilmarks need one solution for a canonical form";
                let form = canonical(&grid).ok_or_else(|| Error::input(cause))?;
                return Ok(Layout::Compact.print(&form));
            }
            OutputFormat::Svg => return Ok(render::grid_svg(&grid)),
        };
        Ok(layout.print(&grid))
    }
}
