//! The nodes that digits and cells stand for when they are written together.

use super::cursor::Cursor;
use crate::board::{Cands, Cells, Digit, Digits};
use crate::notation::syntax::Term;
use crate::proof::Node;

/// The digits of one node, in written order.
#[derive(Clone)]
pub(super) struct Listed {
    pub digits: Vec<Digit>,
    /// `|` says that one of them is meant.
    pub choice: bool,
    /// One of them has a memory mark.
    pub marked: bool,
}

impl Listed {
    pub fn node(&self, cells: Cells) -> Node {
        let digits: Digits = self.digits.iter().copied().collect();
        if self.choice || !cells.has_several() || digits.len() < cells.len() {
            return Node::Any(Cands::of_digits(digits, cells));
        }
        Node::Set { digits, cells }
    }
}

/// The nodes of a term such as `(7=184)r9c578`.
pub(super) fn in_cells(lists: Vec<Listed>, cells: Cells) -> impl Iterator<Item = Node> {
    let is_link = lists.len() > 1;
    lists.into_iter().enumerate().map(move |(at, mut list)| {
        // In `(4*5=6)`, 4 is false already, and the link makes 5 false.
        list.choice |= is_link && at == 0 && list.marked;
        // `(12=34)r1c123` says that the cells hold both 1 and 2, or both 3 and 4. The chain needs
        // only the digit that is written next to the weak link, here 1 and 4.
        if is_link && !list.choice && list.digits.len() < cells.len() {
            let outer = if at == 0 { 0 } else { list.digits.len() - 1 };
            list.digits = vec![list.digits[outer]];
        }
        list.node(cells)
    })
}

/// `(r3c6&r5c9)` or `r3c6&r5c9`.
pub(super) fn split_cells(text: &mut Cursor) -> Option<Vec<Cells>> {
    let enclosed = text.eat('(');
    let mut parts = vec![text.at_cell().then(|| text.cells().ok())??];
    while let Some(part) = text.attempt(|rest| rest.eat('&').then(|| rest.cells().ok())?) {
        parts.push(part);
    }
    (parts.len() > 1 && (!enclosed || text.eat(')'))).then_some(parts)
}

/// The terms of `(1|4=7)(r3c6&r5c9)`: some part holds 1 or 4, or else every part holds 7.
pub(super) fn in_split_cells(lists: &[Listed], parts: &[Cells]) -> Vec<Term> {
    let in_every_part =
        (0..lists.len()).rev().min_by_key(|&at| (lists[at].choice, lists[at].digits.len()));
    let cells = parts.iter().fold(Cells::NONE, |all, &part| all | part);
    let term = |(at, list): (usize, &Listed)| match &list.digits[..] {
        _ if Some(at) != in_every_part => {
            Term::Node(Listed { choice: true, ..list.clone() }.node(cells))
        }
        digits if digits.len() == parts.len() && !list.choice => {
            let node = |(&digit, &part)| Node::Any(Cands::of_digit(digit, part));
            Term::All(digits.iter().zip(parts).map(node).collect())
        }
        _ => Term::All(parts.iter().map(|&part| list.node(part)).collect()),
    };
    lists.iter().enumerate().map(term).collect()
}
