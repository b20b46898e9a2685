//! What the reader yields.

use super::error::{ReadError, printable, shortened};
use crate::board::Grid;

const MAX_LABEL_CHARS: usize = 4096;

/// A puzzle or position, and where it stood in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Its place among the puzzles of the input, damaged ones included, from 1.
    pub number: u64,
    /// The line on which it starts, from 1.
    pub line: u64,
    /// The title, rating or comment that came with it, if any. Control characters other than tabs
    /// are escaped.
    pub label: String,
    /// The puzzle or position.
    pub grid: Grid,
    /// How it was written.
    pub format: Format,
}

/// A record or an error, which the reader has yet to number.
pub(super) type Found = Result<Record, ReadError>;

impl Record {
    pub(super) fn new(grid: Grid, format: Format, line: u64) -> Self {
        Self { number: 0, line, label: String::new(), grid, format }
    }

    pub(super) fn labelled(self, label: &str) -> Self {
        Self { label: printable(&shortened(label.trim(), MAX_LABEL_CHARS)).into_owned(), ..self }
    }
}

/// A way of writing puzzles that the reader knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// 81 cells on one line, alone, among other fields or in a link.
    Line,
    /// The batch format: a count, then nine rows of nine numbers for each instance.
    Contest,
    /// Nine rows of givens, with or without a frame.
    Grid,
    /// Nine rows of candidates.
    Pencilmarks,
    /// 729 characters, nine for each cell.
    Sukaku,
    /// A HoDoKu library line.
    Library,
    /// SudokuWiki's 162 characters, two for each cell.
    Packed,
    /// A table with a header and a column of puzzles.
    Csv,
    /// A JSON document, or one on each line.
    Json,
    /// OpenSudoku XML.
    OpenSudoku,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Contest,
        Self::Grid,
        Self::Pencilmarks,
        Self::Sukaku,
        Self::Library,
        Self::Packed,
        Self::Csv,
        Self::Json,
        Self::OpenSudoku,
    ];

    /// The formats that may have one puzzle on each line.
    pub(super) const IN_LISTS: [Self; 5] =
        [Self::Line, Self::Sukaku, Self::Library, Self::Packed, Self::Csv];

    /// The formats that may have one row of a puzzle on each line.
    pub(super) const IN_ROWS: [Self; 4] = [Self::Grid, Self::Pencilmarks, Self::Sukaku, Self::Csv];

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Contest => "contest",
            Self::Grid => "grid",
            Self::Pencilmarks => "pencilmarks",
            Self::Sukaku => "sukaku",
            Self::Library => "library",
            Self::Packed => "packed",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::OpenSudoku => "opensudoku",
        }
    }
}
