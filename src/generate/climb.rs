//! One attempt: a litter of random puzzles and, if none passes, a climb from the nearest.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::clues::Clues;
use super::hardness::hardness;
use super::judge::{Distance, Judge};
use super::setter::Setter;
use crate::board::Grid;
use crate::search::tuning::generate::{IDLE_LITTERS, SHORTLIST};
use crate::search::tuning::work;

/// The lower, the more promising: by distance, and then by hardness.
type Rank = (Distance, Reverse<usize>);

pub struct Climb<'a> {
    setter: Setter,
    judge: Judge<'a>,
    seen: BTreeSet<[u8; 81]>,
    /// Judged puzzles whose neighbours are untried, and whether they need hardening. Of equals the
    /// newest comes first, so that the climb walks across a plateau rather than around its start.
    frontier: BTreeMap<(Rank, Reverse<u64>), (Clues, bool)>,
}

impl<'a> Climb<'a> {
    pub fn new(setter: Setter, judge: Judge<'a>) -> Self {
        Self { setter, judge, seen: BTreeSet::new(), frontier: BTreeMap::new() }
    }

    pub fn run(mut self) -> Vec<Grid> {
        let litter = self.setter.random_puzzles();
        let shortlist = self.shortlist(litter, self.judge.seeks_hard_puzzles());
        let mut puzzles =
            shortlist.into_iter().filter_map(|entry| self.try_out(entry)).collect_vec();
        if puzzles.is_empty() {
            // The puzzles of one climb resemble each other, so it yields only one.
            puzzles.extend(self.climb());
        }
        puzzles
    }

    fn climb(&mut self) -> Option<Grid> {
        let (mut record, mut idle) = (None, 0);
        while idle < IDLE_LITTERS && !self.is_over() {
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
        let meter = self.judge.meter;
        let Ok(()) = meter.charge(work::LITTER) else { return Vec::new() };
        litter.retain(|clues| self.seen.insert(*clues.digits()));
        if !hardening {
            return litter.into_iter().map(|clues| (0, clues)).collect();
        }
        let measure = |clues: Clues| Some((hardness(&clues.to_grid(), meter).ok()?, clues));
        let measured = litter.into_iter().map_while(measure);
        measured.sorted_by_key(|&(hardness, _)| Reverse(hardness)).take(SHORTLIST).collect()
    }

    /// The puzzle if it passes. Otherwise it joins the frontier.
    fn try_out(&mut self, (hardness, clues): (usize, Clues)) -> Option<Grid> {
        if self.is_over() {
            return None;
        }
        let puzzle = clues.to_grid();
        let verdict = self.judge.judge(&puzzle).ok()?;
        if verdict.passes {
            return Some(puzzle);
        }
        let rank = (verdict.distance, Reverse(if verdict.needs_hardening { hardness } else { 0 }));
        let age = Reverse(self.judge.meter.spent());
        self.frontier.insert((rank, age), (clues, verdict.needs_hardening));
        None
    }

    fn is_over(&self) -> bool {
        self.judge.allowance.left() == 0 || self.judge.meter.is_cancelled()
    }
}
