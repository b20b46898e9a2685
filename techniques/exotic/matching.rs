//! Sets of cells that have only as many digits to hold, when each digit is counted by one kind of
//! house.
//!
//! Count a digit by rows, and it has as many rows to fill as cells to take. So with a kind chosen
//! for each digit, the solution pairs off the empty cells with those digit-in-house slots. By Hall's
//! theorem, a candidate that is in no such pairing is shut out by some cells that have just as many
//! slots between them. Any one pairing shows them all, without trying subsets.

use crate::board::{Cell, Cells, Digit, Digits, Grid, House, HouseKind, Slot, Slots};

/// A pairing of the empty cells with slots.
pub(super) struct Matching<'a> {
    grid: &'a Grid,
    digits_of: [Digits; 81],
    kinds: [HouseKind; 9],
    /// For each paired cell, its digit and all the places of its slot.
    held: [Option<(Digit, Cells)>; 81],
    unpaired: Cells,
}

impl<'a> Matching<'a> {
    /// With every digit counted by rows. None if there is no pairing, and so no solution.
    pub fn new(grid: &'a Grid) -> Option<Self> {
        let (digits_of, unpaired) = (grid.digits_by_cell(), grid.empty_cells());
        let kinds = [HouseKind::Row; 9];
        let mut matching = Self { grid, digits_of, kinds, held: [None; 81], unpaired };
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
            if self.held[cell.index()].take_if(|held| held.0 == digit).is_some() {
                self.unpaired.insert(cell);
            }
        }
        for offset in 0..9 {
            let here = places & House::new(kind, offset).cells();
            if !here.is_empty() && !self.pair((digit, here), &mut Cells::NONE.clone()) {
                return None;
            }
        }
        Some(())
    }

    /// Finds a cell for `slot`, moving others along if need be, but not from `tried`.
    fn pair(&mut self, slot: (Digit, Cells), tried: &mut Cells) -> bool {
        if let Some(cell) = (slot.1 & self.unpaired).first() {
            self.unpaired.remove(cell);
            self.held[cell.index()] = Some(slot);
            return true;
        }
        let fresh = slot.1 - *tried;
        *tried |= fresh;
        for cell in fresh {
            if self.held[cell.index()].is_some_and(|other| self.pair(other, tried)) {
                self.held[cell.index()] = Some(slot);
                return true;
            }
        }
        false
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
        self.held[cell.index()].map_or(Cells::NONE, |held| held.1)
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
