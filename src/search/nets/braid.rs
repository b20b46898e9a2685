//! The exact search for braids: the fewest truths that refute a candidate by singles alone.
//!
//! A *braid* supposes a candidate. Each of its truths is then down to one member, which is true in
//! turn, and the last is down to none. With *groups*, a truth may also be down to the members that
//! a box shares with a line. Branches may share truths, and each is counted once.
//!
//! The moves that are open form a *frontier*. The search takes each in turn, and then leaves it out
//! while it takes the later ones, so every set of moves is met once, whatever their order:
//!
//! ```text
//! frontier a b c     take a, which opens d     frontier b c d     {a b} {a c} {a d} ...
//!                    take b, without a         frontier c         {b c} ...
//!                    take c, without a or b
//! ```
//!
//! Before it goes deeper, it takes the whole frontier at once, round after round. A braid makes at
//! least one move in each round, so if the rounds that are left empty no truth, no braid will.

use super::ids::{CandId, TruthId};
use super::masks::{Masks, Pending, Targets, is_group, is_single, rivals};
use super::moves::{Move, NetGrid};
use crate::board::{Cand, Slot};
use crate::meter::{Allowance, Stop};
use crate::search::tuning::work::MOVES_PER_UNIT;

/// A move on the frontier.
#[derive(Clone, Copy)]
struct Open {
    next: Move,
    targets: Targets,
    /// The candidate that it makes true, or else its truth, numbered after the candidates. Several
    /// truths may be down to one candidate, and are then the same move.
    key: usize,
}

pub(crate) struct Braids<'a> {
    grid: &'a NetGrid,
    groups: bool,
    work: Allowance<'a>,
    /// The moves made since the meter was last charged.
    unpaid: u64,
    frontier: Vec<Open>,
    /// By key: whether a move is on the frontier, be it still open, taken or left out.
    is_known: [bool; Cand::COUNT + Slot::COUNT],
    taken: Vec<Move>,
}

impl<'a> Braids<'a> {
    /// Without `groups`, these are the braids of Berthier's B rating.
    pub fn new(grid: &'a NetGrid, groups: bool, work: Allowance<'a>) -> Self {
        let (frontier, taken) = (Vec::new(), Vec::new());
        Self { grid, groups, work, unpaid: 0, frontier, is_known: [false; _], taken }
    }

    /// A braid of at most `truths` against `victim`, if there is any. Its last move is the
    /// contradiction. `masks` are the grid's or a part of them, and have no single left to take.
    pub fn refute(
        &mut self,
        masks: &Masks,
        victim: CandId,
        truths: usize,
    ) -> Result<Option<Vec<Move>>, Stop> {
        let (mut masks, mut pending) = (*masks, self.grid.unsettled);
        masks.clear(&rivals(victim), &mut pending, |_| ());
        self.is_known[victim.index()] = true;
        let found = match self.open(&masks, pending) {
            Some(empty) => Ok((truths > 0).then_some(empty)),
            None => self.extend(&masks, 0, truths.saturating_sub(1)),
        };
        self.is_known[victim.index()] = false;
        self.close(0);
        let mut moves = std::mem::take(&mut self.taken);
        Ok(found?.map(|truth| {
            moves.push(Move { truth, partner: None, kept: 0 });
            moves
        }))
    }

    /// Takes up to `room` moves from the frontier, starting at `first`, until a truth is empty.
    fn extend(
        &mut self,
        masks: &Masks,
        first: usize,
        room: usize,
    ) -> Result<Option<TruthId>, Stop> {
        self.work.charge(self.unpaid / MOVES_PER_UNIT)?;
        self.unpaid %= MOVES_PER_UNIT;
        if room == 0 || !self.may_end(*masks, first, room) {
            return Ok(None);
        }
        let end = self.frontier.len();
        for at in first..end {
            let Open { next, targets, key } = self.frontier[at];
            // A group that has shrunk to one candidate is on the frontier again, as a single.
            let kept = masks[next.truth];
            if (key >= Cand::COUNT && is_single(kept)) || !masks.meets(targets) {
                continue;
            }
            let (mut after, mut pending) = (*masks, Pending::NONE);
            after.clear(&targets, &mut pending, |_| ());
            self.unpaid += 1;
            self.taken.push(Move { kept, ..next });
            let empty = match self.open(&after, pending) {
                None if room > 1 => self.extend(&after, at + 1, room - 1)?,
                empty => empty,
            };
            if empty.is_some() {
                return Ok(empty);
            }
            self.taken.pop();
            self.close(end);
        }
        Ok(None)
    }

    /// Whether taking all the open moves at once empties a truth within so many `rounds`.
    fn may_end(&mut self, mut masks: Masks, mut first: usize, rounds: usize) -> bool {
        let end = self.frontier.len();
        let ends = (0..rounds).any(|_| {
            let mut pending = Pending::NONE;
            for open in &self.frontier[first..] {
                masks.clear(&open.targets, &mut pending, |_| ());
            }
            self.unpaid += (self.frontier.len() - first) as u64;
            first = self.frontier.len();
            self.open(&masks, pending).is_some()
        });
        self.close(end);
        ends
    }

    /// Puts the new moves of the `pending` truths on the frontier, unless one of those is empty.
    #[inline(always)]
    fn open(&mut self, masks: &Masks, mut pending: Pending) -> Option<TruthId> {
        while let Some(truth) = pending.pop() {
            let next = Move { truth, partner: None, kept: masks[truth] };
            let key = match self.grid.placement(next) {
                Some(cand) => cand.index(),
                None if next.is_contradiction() => return Some(truth),
                None if self.groups && is_group(truth, next.kept) => Cand::COUNT + truth.index(),
                None => continue,
            };
            if !self.is_known[key] {
                let targets = self.grid.targets(next);
                if masks.meets(targets) {
                    self.is_known[key] = true;
                    self.frontier.push(Open { next, targets, key });
                }
            }
        }
        None
    }

    /// Cuts the frontier back to `length`.
    fn close(&mut self, length: usize) {
        self.frontier.drain(length..).for_each(|open| self.is_known[open.key] = false);
    }
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashSet;

    use super::*;
    use crate::basics::after_singles;
    use crate::board::Cands;
    use crate::generate::Generator;
    use crate::meter::Meter;

    /// The length of the shortest braid, by trying every move in every position that moves reach.
    fn shortest(live: Cands, victim: Cand, groups: bool, most: usize) -> Option<usize> {
        let mut reached = FxHashSet::from_iter([live - victim.conflicts()]);
        (1..=most).find(|_| {
            let mut next = FxHashSet::default();
            for (&live, slot) in itertools::iproduct!(&reached, Slot::all()) {
                let members = live & slot.cands();
                if members.is_empty() {
                    return true;
                }
                if (groups || members.len() == 1) && members.seen().intersects(live) {
                    next.insert(live - members.seen());
                }
            }
            reached = next;
            false
        })
    }

    #[test]
    fn the_shortest_braids_are_those_of_a_plain_search() {
        const MOST: usize = 5;
        let puzzles = Generator::new(5).puzzles().map(|puzzle| after_singles(puzzle.unwrap()));
        let (meter, mut lengths) = (Meter::new(), FxHashSet::default());
        for position in puzzles.filter(|position| !position.is_full()).take(6) {
            let grid = NetGrid::new(position.live(), &[], false);
            let victims = position.open().iter().step_by(7);
            for (victim, groups) in itertools::iproduct!(victims, [false, true]) {
                let mut braids = Braids::new(&grid, groups, meter.allow(u64::MAX));
                let mut refute = |most| braids.refute(&grid.masks, CandId::of(victim), most);
                let found = (1..=MOST).find_map(|most| refute(most).unwrap()).map(|it| it.len());
                let expected = shortest(position.live(), victim, groups, MOST);
                assert_eq!(found, expected, "{victim} in {position}, groups: {groups}");
                lengths.insert(found);
            }
        }
        assert_eq!(lengths.len(), MOST + 1, "every length occurs, and so does none");
    }
}
