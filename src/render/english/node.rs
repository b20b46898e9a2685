//! What a node of a chain says, and which of its candidates a weak link turns on.

use super::phrases::{all_of, any_of, cells, every, houses, number, some_true};
use crate::board::{Cands, Cells, Digit, Digits, Houses, Slot};
use crate::notation::print::Scene;
use crate::proof::{Checker, Node, Premise, Proof};

impl Scene {
    /// What is false if `premise` holds.
    pub(super) fn ruled_out(self, premise: &Premise) -> Cands {
        self.shown
            - Checker::replaying(&crate::meter::Meter::new())
                .assume(self.live, premise)
                .unwrap_or(self.live)
    }

    /// What `proof` removes here.
    pub(super) fn removed_by(self, proof: &Proof) -> Cands {
        self.live
            - Checker::replaying(&crate::meter::Meter::new())
                .narrow(self.live, proof)
                .unwrap_or(self.live)
    }

    /// The groups that each have a true candidate if `node` holds.
    pub(super) fn groups(self, node: &Node) -> Vec<Cands> {
        let wide = match *node {
            Node::Any(cands) => vec![cands],
            Node::Set { digits, cells } => {
                let locked = digits.iter().filter(|_| digits.len() == cells.len());
                let by_cell =
                    cells.iter().map(|cell| Cands::of_digits(digits, Cells::single(cell)));
                locked.map(|digit| Cands::of_digit(digit, cells)).chain(by_cell).collect()
            }
            Node::Fish { digit, bases, covers } if bases.len() == covers.len() => {
                let inside = |cover| Slot::House(digit, cover).cands();
                covers.iter().map(|c| inside(c) & Cands::of_digit(digit, bases.cells())).collect()
            }
            Node::Fish { .. } | Node::Bracket { .. } => Vec::new(),
        };
        // A group that a supposition has emptied is still named as the reader sees it.
        let left = |group: Cands| {
            [self.live, self.shown].map(|all| all & group).into_iter().find(|it| !it.is_empty())
        };
        wide.into_iter().filter_map(left).collect()
    }

    /// A group of the premise that lies wholly in `false_ones`, and so makes it fail.
    pub(super) fn group_within(self, premise: &Premise, false_ones: Cands) -> Option<Cands> {
        self.groups(&premise.node).into_iter().find(|group| group.is_subset(false_ones))
    }

    /// A group of the premise that rules out all of `victims`.
    pub(super) fn group_against(self, premise: &Premise, victims: Cands) -> Option<Cands> {
        self.group_within(premise, victims.seen()).filter(|_| !victims.is_empty())
    }

    /// That a node other than a bracket holds.
    pub(super) fn holds(self, node: &Node) -> String {
        match *node {
            Node::Any(_) => some_true(self.groups(node).into_iter().next().unwrap_or_default()),
            Node::Set { digits, cells } => set(digits, cells),
            Node::Fish { digit, bases, covers } => fish(digit, bases, covers),
            Node::Bracket { .. } => String::new(),
        }
    }
}

fn set(digits: Digits, places: Cells) -> String {
    match places.only() {
        Some(cell) => format!("{cell} is {}", any_of(digits)),
        None if digits.len() == places.len() => {
            format!("{} hold {}", cells(places), all_of(digits))
        }
        None => format!("{} are {} {}", cells(places), every(places.len()), any_of(digits)),
    }
}

fn fish(digit: Digit, bases: Houses, covers: Houses) -> String {
    let rank = covers.len().saturating_sub(bases.len());
    let name = match (rank, bases.len()) {
        (0, _) if (bases | covers).intersects(Houses::BOXES) => "a fish",
        (0, 2) => "an X-Wing",
        (0, 3) => "a Swordfish",
        (0, 4) => "a Jellyfish",
        (0, _) => "a fish",
        _ => "a finned fish",
    };
    let reach = match rank {
        0 => "there".to_owned(),
        _ => format!("where {} of those meet", number(rank + 1)),
    };
    let (bases, covers) = (houses(bases), houses(covers));
    format!(
        "the {digit}s of {bases} lie in {covers} ({name}, which leaves no other {digit} {reach})"
    )
}
