//! Slots: the 324 places that each hold exactly one true candidate.

use std::fmt;

use super::bits::{Bits, Numbered};
use super::geometry::debug_as_display;
use super::{Cand, Cands, Cell, Cells, Digit, Digits, House, Houses};

/// A cell, or a digit in a house. Prints as `r4c7` or `5r4`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Slot {
    Cell(Cell),
    House(Digit, House),
}

impl Slot {
    pub const COUNT: usize = 324;

    #[inline]
    pub const fn from_index(index: usize) -> Self {
        match index.checked_sub(81) {
            None => Self::Cell(Cell::from_index(index)),
            Some(rest) => Self::House(Digit::from_index(rest / 27), House::from_index(rest % 27)),
        }
    }

    #[inline]
    pub const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::House(digit, house) => 81 + digit.index() * 27 + house.index(),
        }
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// Its nine candidates.
    #[inline]
    pub fn cands(self) -> Cands {
        match self {
            Self::Cell(cell) => Cands::in_cells(Cells::single(cell)),
            Self::House(digit, house) => Cands::of_digit(digit, house.cells()),
        }
    }
}

impl Cand {
    /// Its cell, and its digit in its row, column and box.
    #[inline]
    pub(crate) const fn slots(self) -> [Slot; 4] {
        let Self { cell, digit } = self;
        [
            Slot::Cell(cell),
            Slot::House(digit, cell.row_house()),
            Slot::House(digit, cell.column_house()),
            Slot::House(digit, cell.block()),
        ]
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => write!(f, "{cell}"),
            Self::House(digit, house) => write!(f, "{digit}{house}"),
        }
    }
}

debug_as_display!(Slot);

/// A set of slots.
pub(crate) type Slots = Bits<Slot, 6>;

impl Slots {
    pub fn of_cells(cells: Cells) -> Self {
        cells.iter().map(Slot::Cell).collect()
    }

    pub fn of_houses(digit: Digit, houses: Houses) -> Self {
        houses.iter().map(|house| Slot::House(digit, house)).collect()
    }

    pub fn in_house(digits: Digits, house: House) -> Self {
        digits.iter().map(|digit| Slot::House(digit, house)).collect()
    }

    /// The houses of the members that are a digit in a house.
    pub fn houses(&self) -> Houses {
        let house = |slot| if let Slot::House(_, house) = slot { Some(house) } else { None };
        self.iter().filter_map(house).collect()
    }

    /// The candidates of all members.
    pub fn cands(&self) -> Cands {
        self.iter().fold(Cands::NONE, |cands, slot| cands | slot.cands())
    }
}

impl Numbered for Slot {
    #[inline(always)]
    fn number(self) -> usize {
        self.index()
    }

    #[inline(always)]
    fn from_number(number: usize) -> Self {
        Self::from_index(number)
    }
}
