//! A set of clues that is cheap to change, and the questions asked of it.

use rand::prelude::*;

use super::Random;
use crate::backtrack;
use crate::board::{Cand, Cands, Cell, Cells, Digit, Digits, Grid, House};

/// Clues that do not clash, in the three forms that the questions need.
#[derive(Clone, Copy)]
pub struct Clues {
    /// In reading order, with 0 for an empty cell.
    digits: [u8; 81],
    planes: Cands,
    in_house: [Digits; 27],
}

impl Clues {
    const NONE: Self = Self { digits: [0; 81], planes: Cands::NONE, in_house: [Digits::NONE; 27] };

    /// A random full grid.
    pub fn solution(random: &mut Random) -> Self {
        let mut clues = Self::NONE;
        let filled = clues.fill_from(0, random);
        debug_assert!(filled, "the empty grid has solutions");
        clues
    }

    /// The backtracker is faster, but which solution it finds first is its own affair.
    fn fill_from(&mut self, index: usize, random: &mut Random) -> bool {
        let Some(cell) = Cell::all().nth(index) else { return true };
        let mut untried = self.candidates(cell);
        while let Some(digit) = draw(untried, random) {
            self.add(Cand::new(digit, cell));
            if self.fill_from(index + 1, random) {
                return true;
            }
            self.take(cell);
            untried.remove(digit);
        }
        false
    }

    pub fn to_grid(self) -> Grid {
        Grid::from_digits(&self.digits)
    }

    pub fn cells(&self) -> Cells {
        self.planes.cells()
    }

    /// The digits that no clue in the houses of `cell` has.
    pub fn candidates(&self, cell: Cell) -> Digits {
        let taken = |house: House| self.in_house[house.index()];
        cell.houses().into_iter().fold(Digits::ALL, |free, house| free - taken(house))
    }

    pub fn add(&mut self, clue: Cand) {
        self.digits[clue.cell.index()] = clue.digit.get();
        self.planes.insert(clue);
        for house in clue.cell.houses() {
            self.in_house[house.index()].insert(clue.digit);
        }
    }

    /// Removes and returns the clue in `cell`.
    pub fn take(&mut self, cell: Cell) -> Option<Cand> {
        let clue = Cand::new(Digit::new(self.digits[cell.index()])?, cell);
        self.digits[cell.index()] = 0;
        self.planes.remove(clue);
        for house in cell.houses() {
            self.in_house[house.index()].remove(clue.digit);
        }
        Some(clue)
    }

    /// Whether the other clues force `clue`, which has been taken.
    fn implies(&self, clue: Cand) -> bool {
        self.is_single(clue) || !backtrack::solvable_without(&self.digits, clue)
    }

    /// Settles more than half of all removals at a small part of the backtracker's cost.
    fn is_single(&self, Cand { cell, digit }: Cand) -> bool {
        if !self.candidates(cell).has_several() {
            return true;
        }
        let closed = self.planes[digit].iter().fold(self.cells(), |all, at| all | at.peers());
        cell.houses().iter().any(|house| house.cells().is_subset(closed.with(cell)))
    }

    /// Removes the `orbits` that a puzzle with one solution can spare, in the order given.
    ///
    /// `None` if a clue remains that only the symmetry needs, so that the puzzle is not minimal.
    pub fn minimized(mut self, orbits: &[Cells]) -> Option<Self> {
        // Fewer clues never make a needed one spare, so no clue is found needed twice.
        let mut needed = Cells::NONE;
        for &orbit in orbits {
            let before = self;
            let mut cells = (orbit & self.cells()).iter();
            if let Some(cell) = cells.find(|&cell| !self.remove_if_spare(cell)) {
                self = before;
                needed |= Cells::single(cell) & orbit.first().into_iter().collect();
            }
        }
        let mut doubtful = (self.cells() - needed).iter();
        doubtful.all(|cell| !{ self }.remove_if_spare(cell)).then_some(self)
    }

    fn remove_if_spare(&mut self, cell: Cell) -> bool {
        let Some(clue) = self.take(cell) else { return true };
        let spare = self.implies(clue);
        if !spare {
            self.add(clue);
        }
        spare
    }

    /// The number of solutions, up to 2.
    pub fn solutions(&self) -> u64 {
        backtrack::count_digits(&self.digits, 2)
    }
}

/// A random member of `digits`.
pub fn draw(digits: Digits, random: &mut Random) -> Option<Digit> {
    if digits.has_several() {
        digits.iter().nth(random.random_range(0..digits.len()))
    } else {
        digits.first()
    }
}
