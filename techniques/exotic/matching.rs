//! Sets of cells that have only as many digits to hold, when each digit is counted by one kind of
//! house.
//!
//! Count a digit by rows, and it has as many rows to fill as cells to take. So with a kind chosen
//! for each digit, the solution pairs off the empty cells with those digit-in-house slots. By Hall's
//! theorem, a candidate that is in no such pairing is shut out by some cells that have just as many
//! slots between them. Any one pairing shows them all, without trying subsets.

use crate::board::{Cell, Cells, Digit, Digits, Grid, House, HouseKind, Pairing, Slot, Slots};

/// A pairing of the empty cells with slots.
pub(super) struct Matching<'a> {
    grid: &'a Grid,
    digits_of: [Digits; 81],
    kinds: [HouseKind; 9],
    /// Each slot is its places, labelled with its digit.
    pairing: Pairing<Digit>,
}

impl<'a> Matching<'a> {
    /// With every digit counted by rows. None if there is no pairing, and so no solution.
    pub fn new(grid: &'a Grid) -> Option<Self> {
        let digits_of = grid.digits_by_cell();
        let kinds = [HouseKind::Row; 9];
        let mut matching = Self { grid, digits_of, kinds, pairing: Pairing::new() };
        Digit::all().try_for_each(|digit| matching.count_by(digit, HouseKind::Row))?;
        Some(matching)
    }

    pub fn kind(&self, digit: Digit) -> HouseKind {
        self.kinds[digit.index()]
    }

    /// Changes the kind of house that `digit` is counted by, and mends the pairing.
    pub fn count_by(&mut self, digit: Digit, kind: HouseKind) -> Option<()> {
        let places = self.grid.places(digit);
        self.kinds[digit.index()] = kind;
        for cell in places {
            if self.pairing.holder(cell).is_some_and(|held| held.0 == digit) {
                self.pairing.release(cell);
            }
        }
        for offset in 0..9 {
            let here = places & House::new(kind, offset).cells();
            if !here.is_empty() && !self.pairing.add(digit, here) {
                return None;
            }
        }
        Some(())
    }

    /// The smallest sets of cells that fill their slots and so shut other cells out of them.
    pub fn locked_sets(&self) -> Vec<Cells> {
        let (mut sets, mut rest) = (Vec::new(), self.grid.empty_cells());
        while let Some(cell) = rest.first() {
            let (locked, rivals) = (self.locked_with(cell), self.rivals_of(cell));
            if locked != rivals && locked.iter().any(|it| !self.places(it).is_subset(locked)) {
                sets.push(locked);
            }
            rest -= locked & rivals;
        }
        sets
    }

    /// The slots in which `cells` have candidates.
    pub fn slots(&self, cells: Cells) -> Slots {
        let of = |cell: Cell| {
            let slot = move |digit| Slot::House(digit, cell.houses()[self.kind(digit) as usize]);
            self.digits_of[cell.index()].iter().map(slot)
        };
        cells.iter().flat_map(of).collect()
    }

    /// The places of the slot that `cell` is paired with.
    #[inline(always)]
    fn places(&self, cell: Cell) -> Cells {
        self.pairing.holder(cell).map_or(Cells::NONE, |held| held.1)
    }

    /// `cell`, the cells whose slots it could take, those whose slots they could take, and so on.
    fn locked_with(&self, cell: Cell) -> Cells {
        let mut locked = Cells::single(cell);
        loop {
            let before = locked;
            for other in self.grid.empty_cells() - locked {
                if self.places(other).intersects(locked) {
                    locked.insert(other);
                }
            }
            if locked == before {
                return locked;
            }
        }
    }

    /// `cell`, the cells that could take its slot, those that could take theirs, and so on.
    fn rivals_of(&self, cell: Cell) -> Cells {
        let (mut rivals, mut done) = (Cells::single(cell), Cells::NONE);
        while rivals != done && rivals != self.grid.empty_cells() {
            let fresh = rivals - done;
            done = rivals;
            for other in fresh {
                rivals |= self.places(other);
            }
        }
        rivals
    }
}
