//! Strong links in the form that the search wants, and their way back into proofs.

use super::Cost;
use crate::board::{Cands, Cells, Digits, Grid, House, Slot};
use crate::proof::{Count, Node, Rule, Strong};

/// If all of `needs` is false, so is all of `kills`.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub needs: Cands,
    pub kills: Cands,
    pub cost: Cost,
    pub origin: Origin,
    /// Of the kind that the search insists on.
    pub wanted: bool,
}

/// Enough to write a link out. The three common kinds are only written for a winning chain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The rest of this slot is true.
    Slot(Slot),
    /// These cells are locked on the rest of their digits.
    Naked(Cells),
    /// These digits are locked in the rest of their cells.
    Hidden(Digits, House),
    Written(usize),
}

/// The links of one position, as techniques add them.
pub(crate) struct Links {
    pub grid: Grid,
    /// Whether the links added next are of the kind that the search insists on.
    pub wanted: bool,
    /// Whether a link's `needs` may fall to several branches, as in an Almost-AIC.
    pub forks: bool,
    pub(super) all: Vec<Link>,
    written: Vec<Strong>,
    open: Cands,
}

impl Links {
    pub fn new(grid: &Grid, forks: bool) -> Self {
        let (all, written) = (Vec::new(), Vec::new());
        Self { grid: *grid, wanted: false, forks, all, written, open: grid.open() }
    }

    /// Adds a link, unless no chain could enter or leave it.
    pub fn add(&mut self, needs: Cands, kills: Cands, truths: usize, origin: Origin) -> bool {
        let kills = (kills & self.open) - needs;
        let useful = !needs.is_empty() && !kills.is_empty() && (self.forks || is_node(needs));
        if useful {
            let cost = truths as Cost;
            self.all.push(Link { needs, kills, cost, origin, wanted: self.wanted });
        }
        useful
    }

    pub fn add_written(
        &mut self,
        needs: Cands,
        kills: Cands,
        truths: usize,
        write: impl FnOnce() -> Strong,
    ) {
        if self.add(needs, kills, truths, Origin::Written(self.written.len())) {
            self.written.push(write());
        }
    }

    /// One of `set` is true because of `rule`: adds a link to each group in it from the rest.
    pub fn add_set(&mut self, set: Cands, truths: usize, rule: &Rule) {
        let mut groups = Vec::new();
        for cand in set.iter() {
            let in_slots = cand.slots().map(|slot| set & slot.cands());
            for group in in_slots.into_iter().chain([Cands::single(cand)]) {
                if !groups.contains(&group) {
                    groups.push(group);
                    let write = || Strong::new(set - group, group, Some(rule.clone()));
                    self.add_written(set - group, group.seen(), truths, write);
                }
            }
        }
    }

    /// The link as a proof has it, with `needs` on the left.
    pub fn write(&self, needs: Cands, origin: Origin) -> Strong {
        match origin {
            Origin::Slot(slot) => Strong::in_slot(needs, self.grid.options(slot) - needs, slot),
            Origin::Naked(cells) => {
                let digits = self.open.digits_in(cells);
                let locked = Node::Set { digits: digits - needs.digits(), cells };
                Strong::new(needs, locked, Some(Rule::Count(Count::naked(digits, cells))))
            }
            Origin::Hidden(digits, house) => {
                let cells = (self.open & Cands::of_digits(digits, house.cells())).cells();
                let locked = Node::Set { digits, cells: cells - needs.cells() };
                Strong::new(needs, locked, Some(Rule::Count(Count::hidden(digits, house, cells))))
            }
            Origin::Written(at) => self.written[at].clone(),
        }
    }
}

/// Whether the notation has a node for "one of these": they share a digit or a cell.
pub(super) fn is_node(cands: Cands) -> bool {
    !cands.cells().has_several() || !cands.digits().has_several()
}
