//! Digits, cells and houses.

use std::fmt;

use super::{Cells, Digits, Houses};

/// One of the digits 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit with this value, if it is from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) { Some(Self(value - 1)) } else { None }
    }

    /// The value, from 1 to 9.
    pub const fn get(self) -> u8 {
        self.0 + 1
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..9).map(Self)
    }
}

/// One of the 81 cells. Cells are ordered as they are read, and print as `r4c7`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell in this row and column, if both are from 1 to 9.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        match (row, column) {
            (1..=9, 1..=9) => Some(Self((row - 1) * 9 + column - 1)),
            _ => None,
        }
    }

    /// All cells, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// Its row, from 1 at the top to 9.
    pub const fn row(self) -> u8 {
        self.0 / 9 + 1
    }

    /// Its column, from 1 at the left to 9.
    pub const fn column(self) -> u8 {
        self.0 % 9 + 1
    }

    /// The row and the column, each from 1 to 9.
    pub const fn coordinates(self) -> (u8, u8) {
        (self.row(), self.column())
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn row_house(self) -> House {
        House(self.0 / 9)
    }

    #[inline]
    pub(crate) const fn column_house(self) -> House {
        House(9 + self.0 % 9)
    }

    #[inline]
    pub(crate) const fn block(self) -> House {
        House(18 + self.0 / 27 * 3 + self.0 % 9 / 3)
    }

    /// Its row, column and box.
    #[inline]
    pub(crate) const fn houses(self) -> [House; 3] {
        [self.row_house(), self.column_house(), self.block()]
    }

    /// The 20 other cells that share a house with it.
    #[inline]
    pub(crate) const fn peers(self) -> Cells {
        PEERS[self.index()]
    }

    #[inline]
    pub(crate) const fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
}

/// A row, column or box, in that order. Prints as `r4`, `c7` or `b6`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct House(u8);

impl House {
    /// `offset` counts from 0.
    pub const fn new(kind: HouseKind, offset: usize) -> Self {
        debug_assert!(offset < 9);
        Self(kind as u8 * 9 + offset as u8)
    }

    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 {
            0..9 => HouseKind::Row,
            9..18 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// Its place among the houses of its kind, from 0.
    #[inline]
    pub const fn offset(self) -> usize {
        self.index() % 9
    }

    #[inline]
    pub const fn cells(self) -> Cells {
        HOUSE_CELLS[self.index()]
    }

    /// Its cell at `position`, from 0 in reading order.
    #[inline]
    pub const fn cell(self, position: usize) -> Cell {
        let offset = self.offset();
        Cell::from_index(match self.kind() {
            HouseKind::Row => offset * 9 + position,
            HouseKind::Column => position * 9 + offset,
            HouseKind::Box => offset / 3 * 27 + offset % 3 * 3 + position / 3 * 9 + position % 3,
        })
    }

    /// Its cells at the positions whose bits are set.
    pub fn cells_at(self, positions: u16) -> Cells {
        Digits::from_bits(positions).iter().map(|position| self.cell(position.index())).collect()
    }

    /// The house as two bit tables: the digits of each position, and the positions of each digit.
    pub fn tables(self, digits_of: &[Digits; 81]) -> ([u16; 9], [u16; 9]) {
        let by_cell = std::array::from_fn(|at| digits_of[self.cell(at).index()].bits());
        let mut by_digit = [0; 9];
        for (at, &digits) in by_cell.iter().enumerate() {
            Digits::from_bits(digits).iter().for_each(|digit| by_digit[digit.index()] |= 1 << at);
        }
        (by_cell, by_digit)
    }

    /// Its name in a sentence: "row 4".
    pub fn in_words(self) -> String {
        format!("{} {}", ["row", "column", "box"][self.kind() as usize], self.offset() + 1)
    }
}

impl Houses {
    pub const ROWS: Self = Self::from_bits(0x1ff);
    pub const COLUMNS: Self = Self::from_bits(0x1ff << 9);
    pub const BOXES: Self = Self::from_bits(0x1ff << 18);

    #[inline]
    pub fn cells(self) -> Cells {
        self.iter().fold(Cells::NONE, |cells, house| cells | house.cells())
    }
}

impl Cells {
    /// The cells that see every one of these.
    #[inline]
    pub fn common_peers(self) -> Cells {
        self.iter().fold(Cells::ALL, |common, cell| common & cell.peers())
    }

    /// For each row the columns of these cells, and for each column the rows, as bits.
    #[inline]
    pub fn by_lines(self) -> ([u16; 9], [u16; 9]) {
        let (mut rows, mut columns) = ([0; 9], [0; 9]);
        for cell in self {
            let (row, column) = (cell.row_house().offset(), cell.column_house().offset());
            rows[row] |= 1 << column;
            columns[column] |= 1 << row;
        }
        (rows, columns)
    }

    /// The houses that hold every one of these.
    #[inline]
    pub fn common_houses(self) -> Houses {
        let Some(cell) = self.first() else { return Houses::ALL };
        cell.houses().into_iter().filter(|house| self.is_subset(house.cells())).collect()
    }
}

static HOUSE_CELLS: [Cells; 27] = {
    let mut table = [Cells::NONE; 27];
    let mut index = 0;
    while index < 27 * 9 {
        table[index / 9] = table[index / 9].with(House::from_index(index / 9).cell(index % 9));
        index += 1;
    }
    table
};

static PEERS: [Cells; 81] = {
    let mut table = [Cells::NONE; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let lines = cell.row_house().cells().bits() | cell.column_house().cells().bits();
        table[index] = Cells::from_bits(lines | cell.block().cells().bits()).without(cell);
        index += 1;
    }
    table
};

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = self.coordinates();
        write!(f, "r{row}c{column}")
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", ['r', 'c', 'b'][self.kind() as usize], self.offset() + 1)
    }
}

macro_rules! debug_as_display {
    ($($name:ty),*) => {$(
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    )*};
}
pub(super) use debug_as_display;

debug_as_display!(Digit, Cell, House);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_and_houses_agree() {
        for cell in Cell::all() {
            assert_eq!(cell.peers().len(), 20);
            assert_eq!(Cells::single(cell).common_houses(), cell.houses().into_iter().collect());
        }
        assert_eq!(House::new(HouseKind::Box, 5).cell(7).to_string(), "r6c8");
    }
}
