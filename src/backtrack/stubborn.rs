//! A slower search that does not thrash.
//!
//! A sparse grid can hide a small contradiction that the lanes would meet again under millions of
//! unrelated guesses. This search branches on any slot, and prefers those that have failed before,
//! so it soon goes straight to the contradiction.

use super::Answer;
use crate::board::{Cand, Cands, Cells, Digit, House, Slot};

pub(super) struct Stubborn {
    /// One more than the number of times that each slot has been left empty.
    weights: [u64; Slot::COUNT],
}

#[derive(Clone)]
struct Node {
    live: Cands,
    sizes: [u8; Slot::COUNT],
}

impl Stubborn {
    pub fn new() -> Self {
        Self { weights: [1; Slot::COUNT] }
    }

    /// Adds the solutions within `live` to `answer`, up to `limit`.
    pub fn search(&mut self, live: Cands, limit: u64, answer: &mut Answer) {
        let all = Node { live: Cands::ALL, sizes: [9; Slot::COUNT] };
        let mut untried = vec![(all, Cands::ALL - live)];
        while answer.count < limit
            && let Some((mut node, removals)) = untried.pop()
        {
            if let Err(empty) = node.remove(removals) {
                self.weights[empty.index()] += 1;
            } else if let Some(house) = House::all().find(|&house| !node.can_fill(house)) {
                Digit::all().for_each(|digit| self.weights[Slot::House(digit, house).index()] += 1);
            } else if let Some(cand) = self.guess(&node) {
                untried.push((node.clone(), Cands::single(cand)));
                untried.push((node, cand.conflicts()));
            } else {
                if answer.count == 0 {
                    for cand in node.live.iter() {
                        answer.first[cand.cell.index()] = cand.digit.get();
                    }
                }
                answer.count += 1;
            }
        }
    }

    /// A candidate of the open slot with the most failures for its size.
    fn guess(&self, node: &Node) -> Option<Cand> {
        let open = (0..Slot::COUNT).filter(|&slot| node.sizes[slot] > 1);
        let score = |slot: usize, other: usize| self.weights[slot] * u64::from(node.sizes[other]);
        let slot = open.max_by(|&a, &b| score(a, b).cmp(&score(b, a)))?;
        (node.live & Slot::from_index(slot).cands()).first()
    }
}

impl Node {
    /// Removes `cands` and places every single that follows, or finds a slot left empty.
    fn remove(&mut self, mut cands: Cands) -> Result<(), Slot> {
        while cands.intersects(self.live) {
            let batch = std::mem::replace(&mut cands, Cands::NONE) & self.live;
            for cand in batch.iter() {
                self.live.remove(cand);
                for slot in cand.slots() {
                    self.sizes[slot.index()] -= 1;
                    if self.sizes[slot.index()] <= 1 {
                        cands |= (self.live & slot.cands()).first().ok_or(slot)?.conflicts();
                    }
                }
            }
        }
        Ok(())
    }

    /// Whether each digit can have a cell of its own in `house`. Guessing alone would need up to 8!
    /// tries to see that it cannot.
    fn can_fill(&self, house: House) -> bool {
        let mut holders = [None; 81];
        Digit::all().all(|digit| self.seat(digit, &mut house.cells(), &mut holders))
    }

    /// Finds `digit` a cell among the `unvisited`, moving other digits along as needed.
    fn seat(&self, digit: Digit, unvisited: &mut Cells, holders: &mut [Option<Digit>; 81]) -> bool {
        while let Some(cell) = (self.live[digit] & *unvisited).first() {
            unvisited.remove(cell);
            if holders[cell.index()].is_none_or(|other| self.seat(other, unvisited, holders)) {
                holders[cell.index()] = Some(digit);
                return true;
            }
        }
        false
    }
}
