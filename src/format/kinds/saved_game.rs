//! A game saved as several grids: the puzzle, then how far the player has come. Simple Sudoku's
//! clipboard frames each with stars, and an `.sdk` file heads them `[Puzzle]` and `[State]`.

use crate::board::{Cell, Grid};
use crate::format::record::Record;

/// Whether `text`, just above a grid, lets that grid be part of a saved game.
pub fn is_heading(text: &str) -> bool {
    let text = text.trim_matches(|symbol: char| symbol.is_whitespace() || symbol == '>');
    text.starts_with("*-")
        || ["[puzzle]", "[state]"].iter().any(|name| text.eq_ignore_ascii_case(name))
}

/// `game` brought up to `later`, if that has every digit that it has.
pub fn advance(game: &Record, later: &Record) -> Option<Record> {
    let is_kept =
        |cell| game.grid.digit(cell).is_none_or(|digit| later.grid.digit(cell) == Some(digit));
    Cell::all().all(is_kept).then(|| Record {
        grid: Grid::from_parts(later.grid.live(), later.grid.placed(), game.grid.givens()),
        format: later.format,
        ..game.clone()
    })
}
