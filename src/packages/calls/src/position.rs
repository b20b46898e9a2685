//! Puzzles and positions on their way in and out.

use eureka_sudoku::format::{MarkRule, Marking, Reader};
use eureka_sudoku::{Cell, Content, Digit, Digits, Grid};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::call::{choices, results};
use crate::error::Error;
use crate::lists;

/// Text in any format that holds one puzzle, 81 numbers or nine rows of nine, or a grid.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Position {
    Text(String),
    Listed(Vec<Value>),
    Cells(GridInput),
    /// Is refused as bad input, and not as a bad option.
    #[cfg_attr(feature = "schema", schemars(skip))]
    Other(IgnoredAny),
}

/// A grid in which only the givens are needed.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GridInput {
    /// The clues as 81 characters, with `.` or `0` for an empty cell.
    givens: String,
    /// The clues and the player's entries, in the same form.
    digits: Option<String>,
    /// For each cell, all the digits that it may still hold. By default, all that no filled cell
    /// rules out.
    candidates: Option<Vec<String>>,
    /// For each cell, a player's partial pencilmarks, which rule nothing out.
    notes: Option<Vec<String>>,
}

results! {
    /// A puzzle or a position, cell by cell in reading order.
    #[cfg_attr(feature = "schema", schemars(rename = "Grid"))]
    pub struct GridOutput {
        /// The clues as 81 characters, with `.` for an empty cell.
        givens: String,
        /// The clues and the entries, in the same form.
        digits: String,
        /// For each cell, the digits that it may still hold, such as "137". A filled cell has none.
        candidates: Vec<String>,
        /// For each cell, a player's partial pencilmarks, if there are any.
        #[serde(skip_serializing_if = "Option::is_none")]
        notes: Option<Vec<String>>,
    }
}

choices! {
    /// How pencilmarks are taken.
    pub enum Marks {
        /// In text, they are partial if some empty cell has none.
        #[default]
        Detect,
        /// They rule nothing out.
        Partial,
        /// A digit that is not marked is ruled out, unless its cell has no marks at all.
        Complete,
    }
}

impl From<Marks> for MarkRule {
    fn from(marks: Marks) -> Self {
        match marks {
            Marks::Detect => Self::Detect,
            Marks::Partial => Self::Partial,
            Marks::Complete => Self::Complete,
        }
    }
}

impl Position {
    pub fn grid(&self) -> Result<Grid, Error> {
        Ok(self.marked(Marks::Detect)?.0)
    }

    /// The grid, and what its pencilmarks are taken to say.
    pub fn marked(&self, marks: Marks) -> Result<(Grid, Marking), Error> {
        let text = match self {
            Self::Text(text) => text,
            Self::Cells(cells) => return cells.marked(marks),
            Self::Listed(items) => return Ok((lists::grid(items)?, Marking::None)),
            Self::Other(_) => {
                let forms = "a puzzle is text, rows of numbers, or a grid with its `givens`";
                return Err(Error::input(forms));
            }
        };
        let mut reader = Reader::new(text.as_bytes()).marks(marks.into());
        let record = reader.next().ok_or_else(|| Error::input("no puzzle found"))??;
        match reader.next().transpose()? {
            None => Ok((record.grid, record.marking())),
            Some(second) => Err(Error {
                line: Some(second.line),
                ..Error::input(format_args!("line {}: a second puzzle, expected one", second.line))
            }),
        }
    }
}

impl GridInput {
    fn marked(&self, marks: Marks) -> Result<(Grid, Marking), Error> {
        let givens = filled("givens", &self.givens)?;
        let digits = self.digits.as_ref().map_or(Ok(givens), |it| filled("digits", it))?;
        let mut candidates =
            self.candidates.as_ref().map(|it| sets("candidates", it)).transpose()?;
        let mut notes = self.notes.as_ref().map(|it| sets("notes", it)).transpose()?;
        match marks {
            Marks::Detect => {}
            Marks::Partial => notes = notes.or(candidates.take()),
            Marks::Complete => {
                let or_any = |marks: Digits| if marks.is_empty() { Digits::ALL } else { marks };
                candidates = notes.take().or(candidates).map(|it| it.map(or_any));
            }
        }
        let played = Grid::from_fn(|cell| match (digits.digit(cell), &candidates) {
            (Some(digit), _) => Content::Entry(digit),
            (None, Some(candidates)) => Content::Candidates(candidates[place(cell)]),
            (None, None) => Content::EMPTY,
        });
        let grid = played.with_givens(&givens).map_err(Error::input)?;
        let marking = match (notes, marks) {
            (Some(notes), _) => Marking::partial(&grid, |cell| notes[place(cell)]),
            (None, Marks::Complete) if candidates.is_some() => Marking::Complete,
            (None, _) => Marking::of(&grid),
        };
        Ok((grid, marking))
    }
}

/// In reading order, from 0.
fn place(cell: Cell) -> usize {
    usize::from((cell.row() - 1) * 9 + cell.column() - 1)
}

fn filled(field: &str, text: &str) -> Result<Grid, Error> {
    let value = |byte| match byte {
        b'.' => Some(0),
        b'0'..=b'9' => Some(byte - b'0'),
        _ => None,
    };
    let values =
        text.bytes().map(value).collect::<Option<Vec<_>>>().and_then(|it| it.try_into().ok());
    let refusal = || Error::input(format_args!("`{field}` must be 81 digits or dots"));
    values.as_ref().map(Grid::from_digits).ok_or_else(refusal)
}

fn sets(field: &str, cells: &[String]) -> Result<[Digits; 81], Error> {
    let set = |text: &String| {
        text.bytes().map(|byte| Digit::new(byte.wrapping_sub(b'0'))).collect::<Option<Digits>>()
    };
    let sets = cells.iter().map(set).collect::<Option<Vec<_>>>().and_then(|it| it.try_into().ok());
    sets.ok_or_else(|| {
        Error::input(format_args!("`{field}` must be 81 strings of digits from 1 to 9"))
    })
}

impl GridOutput {
    pub fn new(grid: &Grid, marking: &Marking) -> Self {
        let mut givens = grid.to_digits();
        Cell::all().filter(|&cell| !grid.is_given(cell)).for_each(|cell| givens[place(cell)] = 0);
        let open = |cell| match grid.content(cell) {
            Content::Candidates(digits) => digits.to_string(),
            _ => String::new(),
        };
        let notes = match marking {
            Marking::Partial(notes) => {
                Some(Cell::all().map(|it| notes.at(it).to_string()).collect())
            }
            _ => None,
        };
        Self {
            givens: Grid::from_digits(&givens).to_string(),
            digits: grid.to_string(),
            candidates: Cell::all().map(open).collect(),
            notes,
        }
    }
}

impl From<&Grid> for GridOutput {
    fn from(grid: &Grid) -> Self {
        Self::new(grid, &Marking::None)
    }
}
