//! Reading and writing puzzles.
//!
//! A [`Reader`] detects the format of its input and yields one [`Record`] or [`ReadError`] for each
//! puzzle. A [`Layout`] prints a grid so that it reads back. One puzzle is simply parsed:
//!
//! ```
//! use eureka_sudoku::{Grid, format::Layout};
//!
//! let line = "4...8..1.".to_owned() + &".".repeat(72);
//! let grid: Grid = line.parse()?;
//! assert_eq!(Layout::Grid.print(&grid).parse::<Grid>()?, grid);
//! # Ok::<(), eureka_sudoku::format::ReadError>(())
//! ```

mod block;
mod contest;
mod decode;
mod document;
mod error;
mod fields;
mod grid;
mod json;
mod layout;
mod library;
mod line;
mod lines;
mod markup;
mod names;
mod opensudoku;
mod packed;
mod pencilmarks;
mod position;
mod reader;
mod record;
mod row;
mod rows;
mod saved;
mod scan;
mod sukaku;
mod surroundings;
mod symbols;
mod table;

pub use block::{Block, Chunk};
pub use error::{ErrorKind, ReadError};
pub use layout::Layout;
pub(crate) use layout::framed;
pub use reader::Reader;
pub use record::{Format, Record};
pub use symbols::printable;

/// The most bytes in a line, and in a JSON or XML document.
const MAX_BYTES: usize = 8 << 20;
