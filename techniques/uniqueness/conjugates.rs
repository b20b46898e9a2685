//! Rectangles with conjugate pairs on two sides: type 6 and the hidden rectangle.

use crate::board::{Cand, Cells, Digit, Grid, Slot};
use crate::proof::{Chain, Node, Rule, Strong};
use crate::search::Search;
use crate::search::patterns::rectangles::Rectangle;

pub(super) fn offer(search: &mut Search, rectangle: &Rectangle) {
    let grid = search.grid;
    for bare in (0..4).filter(|&corner| rectangle.extras[corner].is_empty()) {
        for digit in rectangle.digits {
            let view = View { grid, rectangle, digit, bare };
            if let Some(chain) = view.type_6() {
                let _ = search.offer(chain);
            }
            if let Some(chain) = view.hidden() {
                let _ = search.offer(chain);
            }
        }
    }
}

/// One digit of a rectangle, seen from a corner without guardians.
struct View<'a> {
    grid: &'a Grid,
    rectangle: &'a Rectangle,
    digit: Digit,
    bare: usize,
}

impl View<'_> {
    /// The next corner, the opposite one and the previous one.
    fn others(&self) -> [usize; 3] {
        [1, 2, 3].map(|step| (self.bare + step) % 4)
    }

    fn is_guarded(&self, corner: usize) -> bool {
        !self.rectangle.extras[corner].is_empty()
    }

    /// The digit's strong link between two corners, if a house has no other place for it.
    fn conjugate(&self, from: usize, to: usize) -> Option<Strong> {
        let [from, to] = [from, to].map(|corner| self.rectangle.corners[corner]);
        let (places, side) = (self.grid.places(self.digit), Cells::single(from).with(to));
        let house = from.houses().into_iter().find(|house| places & house.cells() == side)?;
        let [from, to] = [from, to].map(|cell| Cand::new(self.digit, cell));
        Some(Strong::in_slot(from, to, Slot::House(self.digit, house)))
    }

    fn guardian_link(&self, from: usize, to: usize) -> Strong {
        let [from, to] = [from, to].map(|corner| self.rectangle.guardians_at(corner));
        Strong::new(from, to, Some(Rule::Pattern(self.rectangle.pattern())))
    }

    /// Only one diagonal has guardians. On it, the digit of an X-Wing would displace them all.
    fn type_6(&self) -> Option<Chain> {
        let [next, opposite, previous] = self.others();
        if self.is_guarded(opposite) || !self.is_guarded(next) || !self.is_guarded(previous) {
            return None;
        }
        let (first, last) = (self.conjugate(self.bare, next)?, self.conjugate(previous, opposite)?);
        Some(Chain::open(vec![first, self.guardian_link(next, previous), last]))
    }

    /// The other digit in the opposite corner would push this one into both its neighbours, and so
    /// displace every guardian. A neighbour without guardians needs no push.
    fn hidden(&self) -> Option<Chain> {
        let [next, opposite, previous] = self.others();
        let other = self.rectangle.digits.without(self.digit).first()?;
        if !self.grid.places(other).contains(self.rectangle.corners[opposite]) {
            return None;
        }
        let guarded = self.is_guarded(opposite);
        match (self.is_guarded(next), self.is_guarded(previous)) {
            (true, true) => {
                let first = self.conjugate(opposite, next)?;
                let last = self.conjugate(previous, opposite)?;
                let chain = Chain::open(vec![first, self.guardian_link(next, previous), last]);
                if !guarded {
                    return Some(chain);
                }
                let kraken = self.rectangle.guardians_at(opposite);
                Some(Chain::open(vec![Strong::new(kraken, Node::bracket(chain, kraken), None)]))
            }
            (true, false) | (false, true) if guarded => {
                let side = if self.is_guarded(next) { next } else { previous };
                let first = self.conjugate(opposite, side)?;
                Some(Chain::open(vec![first, self.guardian_link(side, opposite)]))
            }
            _ => None,
        }
    }
}
