//! A grid under construction, one cell at a time.

use crate::board::{Cand, Cands, Cell, Cells, Digit, Digits, Grid};

/// What a format says about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Given(Digit),
    /// Filled in by the player.
    Placed(Digit),
    Open(Digits),
}

impl Entry {
    pub const BLANK: Self = Self::Open(Digits::ALL);

    /// A given from 1 to 9, or a blank.
    pub fn of_value(value: u8) -> Self {
        Digit::new(value).map_or(Self::BLANK, Self::Given)
    }
}

/// The grid with these entries in reading order. Candidates that clash with a filled cell go.
pub fn assemble(entries: impl IntoIterator<Item = Entry>) -> Grid {
    let (mut live, mut placed, mut givens) = (Cands::NONE, Cells::NONE, Cells::NONE);
    for (cell, entry) in Cell::all().zip(entries) {
        match entry {
            Entry::Open(digits) => live |= Cands::of_digits(digits, Cells::single(cell)),
            Entry::Given(digit) | Entry::Placed(digit) => {
                live.insert(Cand::new(digit, cell));
                placed.insert(cell);
            }
        }
        if matches!(entry, Entry::Given(_)) {
            givens.insert(cell);
        }
    }
    Grid::from_parts(live, placed, givens)
}
