//! Gives each of some sets of cells a cell of its own: a bipartite matching.

use super::{Cell, Cells};

/// For each cell, the set that it is paired with, and that set's label.
pub(crate) struct Pairing<Label> {
    held: [Option<(Label, Cells)>; 81],
    unpaired: Cells,
}

impl<Label: Copy> Pairing<Label> {
    pub fn new() -> Self {
        Self { held: [None; 81], unpaired: Cells::ALL }
    }

    #[inline(always)]
    pub fn holder(&self, cell: Cell) -> Option<(Label, Cells)> {
        self.held[cell.index()]
    }

    /// Drops the set that `cell` is paired with.
    pub fn release(&mut self, cell: Cell) {
        self.held[cell.index()] = None;
        self.unpaired.insert(cell);
    }

    /// Finds one of `cells` for a new set, moving others along if need be. False if there is none.
    pub fn add(&mut self, label: Label, cells: Cells) -> bool {
        self.pair((label, cells), &mut { Cells::NONE })
    }

    /// No set is moved from a cell that has been `tried`.
    fn pair(&mut self, set: (Label, Cells), tried: &mut Cells) -> bool {
        if let Some(cell) = (set.1 & self.unpaired).first() {
            self.unpaired.remove(cell);
            self.held[cell.index()] = Some(set);
            return true;
        }
        let fresh = set.1 - *tried;
        *tried |= fresh;
        for cell in fresh {
            if self.held[cell.index()].is_some_and(|other| self.pair(other, tried)) {
                self.held[cell.index()] = Some(set);
                return true;
            }
        }
        false
    }
}
