//! One attempt: a litter of random puzzles and, if none passes, a climb from the nearest.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use itertools::Itertools;

use super::clues::Clues;
use super::hardness::hardness;
use super::judge::{Distance, judge, seeks_hard_puzzles};
use super::setter::Setter;
use super::{Attempt, Generator};
use crate::board::Grid;

/// A climb ends after this many litters in a row that get no nearer.
const PATIENCE: usize = 100;
/// While hardening, only this many of the hardest in a litter are judged.
const SHORTLIST: usize = 3;

// Costs are counted in nominal microseconds, so that no clock can change the result.
const UNIT_OF_EFFORT: u64 = 1_000;
const LITTER_COST: u64 = 4_000;
const HARDNESS_COST: u64 = 400;

/// The lower, the more promising: by distance, and then by hardness.
type Rank = (Distance, Reverse<usize>);

pub struct Climb<'a, W> {
    setter: Setter,
    order: &'a Generator,
    /// Is told the effort so far, and may end the climb.
    watcher: W,
    spent: u64,
    allowance: u64,
    seen: BTreeSet<[u8; 81]>,
    /// Judged puzzles whose neighbours are untried, and whether they need hardening. Of equals the
    /// newest comes first, so that the climb walks across a plateau rather than around its start.
    frontier: BTreeMap<(Rank, Reverse<u64>), (Clues, bool)>,
}

impl<'a, W: FnMut(u64) -> ControlFlow<()>> Climb<'a, W> {
    pub fn new(order: &'a Generator, setter: Setter, watcher: W) -> Self {
        Self {
            setter,
            order,
            watcher,
            spent: 0,
            allowance: order.effort.saturating_mul(UNIT_OF_EFFORT),
            seen: BTreeSet::new(),
            frontier: BTreeMap::new(),
        }
    }

    pub fn run(mut self) -> Attempt {
        let litter = self.setter.random_puzzles();
        let shortlist = self.shortlist(litter, seeks_hard_puzzles(&self.order.filter));
        let mut puzzles =
            shortlist.into_iter().filter_map(|entry| self.try_out(entry)).collect_vec();
        if puzzles.is_empty() {
            // The puzzles of one climb resemble each other, so it yields only one.
            puzzles.extend(self.climb());
        }
        Attempt { puzzles, effort: self.spent / UNIT_OF_EFFORT }
    }

    fn climb(&mut self) -> Option<Grid> {
        let (mut record, mut idle) = (None, 0);
        while idle < PATIENCE && !self.is_over() {
            let ((rank, _), (parent, hardening)) = self.frontier.pop_first()?;
            idle += 1;
            if record.is_none_or(|record| rank < record) {
                (record, idle) = (Some(rank), 0);
            }
            let litter = self.setter.neighbours(&parent);
            let shortlist = self.shortlist(litter, hardening);
            if let Some(puzzle) = shortlist.into_iter().find_map(|entry| self.try_out(entry)) {
                return Some(puzzle);
            }
        }
        None
    }

    /// The members of a litter that are worth judging, with their hardness if it matters.
    fn shortlist(&mut self, mut litter: Vec<Clues>, hardening: bool) -> Vec<(usize, Clues)> {
        self.spent += LITTER_COST;
        litter.retain(|clues| self.seen.insert(*clues.digits()));
        if !hardening {
            return litter.into_iter().map(|clues| (0, clues)).collect();
        }
        self.spent += HARDNESS_COST * litter.len() as u64;
        let measured = litter.into_iter().map(|clues| (hardness(&clues.to_grid()), clues));
        measured.sorted_by_key(|&(hardness, _)| Reverse(hardness)).take(SHORTLIST).collect()
    }

    /// The puzzle if it passes. Otherwise it joins the frontier.
    fn try_out(&mut self, (hardness, clues): (usize, Clues)) -> Option<Grid> {
        if self.is_over() {
            return None;
        }
        let puzzle = clues.to_grid();
        let verdict = judge(&puzzle, self.order, self.allowance - self.spent);
        self.spent += verdict.cost;
        if verdict.passes {
            return Some(puzzle);
        }
        let rank = (verdict.distance, Reverse(if verdict.needs_hardening { hardness } else { 0 }));
        self.frontier.insert((rank, Reverse(self.spent)), (clues, verdict.needs_hardening));
        None
    }

    fn is_over(&mut self) -> bool {
        if (self.watcher)(self.spent / UNIT_OF_EFFORT).is_break() {
            self.allowance = 0;
        }
        self.spent >= self.allowance
    }
}
