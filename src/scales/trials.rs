//! Trial and error: a candidate goes if supposing it leads to an empty slot.
//!
//! No removal spoils another, so their order does not matter, and what followed from a candidate
//! once still follows later. No trial can refute a true candidate, so those are not tried.

use crate::board::{Cands, Grid};
use crate::braid::{Effort, MoveId, Packed, Packing, Plan};
use crate::meter::Stop;

/// What is left of a position, unless it is absurd.
pub(super) type Outcome<const N: usize> = Result<Option<Packed<N>>, Stop>;

/// Removes each of `victims` that `is_absurd`, with the singles that follow, until none is.
#[inline]
pub(super) fn in_turn<const N: usize>(
    packing: &Packing<N>,
    mut position: Packed<N>,
    victims: &[MoveId],
    mut is_absurd: impl FnMut(&Packed<N>, MoveId) -> Result<bool, Stop>,
) -> Outcome<N> {
    let mut untried = victims.len();
    for &victim in victims.iter().cycle() {
        if untried == 0 {
            break;
        }
        untried -= 1;
        if packing.is_undecided(&position, victim) && is_absurd(&position, victim)? {
            let Some(rest) = packing.without(&position, victim) else { return Ok(None) };
            (position, untried) = (rest, victims.len());
        }
    }
    Ok(Some(position))
}

/// What singles make of each candidate. A trial that starts there has little left to follow.
#[derive(Clone)]
pub(super) struct Seeds<'a, const N: usize> {
    packing: &'a Packing<N>,
    by_cand: Vec<Packed<N>>,
    /// The candidates, those from which most follows first.
    pub order: Vec<MoveId>,
}

impl<const N: usize> Seeds<'_, N> {
    /// What trials nested `depth` deep leave of a settled `position`.
    pub fn close(&self, position: Packed<N>, depth: u8, effort: &mut Effort) -> Outcome<N> {
        in_turn(self.packing, position, &self.order, |position, id| {
            effort.count(2 * N)?;
            Ok(match self.packing.settle(*position & &self.by_cand[usize::from(id)]) {
                Some(supposed) => depth > 1 && self.close(supposed, depth - 1, effort)?.is_none(),
                None => true,
            })
        })
    }
}

/// The outermost trials on a puzzle.
#[derive(Clone)]
pub(super) struct Trials<'a, const N: usize> {
    packing: &'a Packing<N>,
    position: Packed<N>,
    false_ones: Vec<MoveId>,
    /// By candidate: what was left when it was last tried.
    outcomes: Vec<Packed<N>>,
    seeds: Seeds<'a, N>,
}

impl<'a, const N: usize> Trials<'a, N> {
    /// The planned position must have no single.
    pub fn new(packing: &'a Packing<N>, plan: &Plan, solution: &Grid) -> Self {
        let false_ones = (Cands::ALL - solution.live()).iter();
        let false_ones = false_ones.filter_map(|cand| plan.id(cand)).collect();
        let seeds = Seeds { packing, by_cand: Vec::new(), order: Vec::new() };
        Self { packing, position: packing.start, false_ones, outcomes: Vec::new(), seeds }
    }

    pub fn false_ones(&self) -> &[MoveId] {
        &self.false_ones
    }

    /// Whether trials nested `depth` deep solve the puzzle. Each lesser depth must have been tried.
    pub fn solve_at(&mut self, depth: u8, effort: &mut Effort) -> Result<bool, Stop> {
        if depth > 1 {
            return self.solve_by(|seeds, position| seeds.close(position, depth - 1, effort));
        }
        let packing = self.packing;
        let rest = in_turn(packing, self.position, &self.false_ones, |position, id| {
            effort.count(4 * N)?;
            Ok(packing.settle(*position & packing.keep(id)).is_none())
        })?;
        self.position = rest.unwrap_or(self.position);
        Ok(packing.is_solved(&self.position))
    }

    /// Whether trials solve the puzzle, if each goes as far as `follow` does. That must go at least
    /// as far as in earlier calls.
    pub fn solve_by(
        &mut self,
        mut follow: impl FnMut(&Seeds<N>, Packed<N>) -> Outcome<N>,
    ) -> Result<bool, Stop> {
        self.sow();
        let Self { packing, false_ones, outcomes, seeds, .. } = self;
        // By candidate: one whose trial ran its course and made this one true, which is as good.
        let mut witnesses: Vec<Option<MoveId>> = vec![None; outcomes.len()];
        let rest = in_turn(packing, self.position, false_ones, |position, id| {
            let outcome = |id: MoveId| &outcomes[usize::from(id)];
            if witnesses[usize::from(id)].is_some_and(|it| outcome(it).is_within(position)) {
                return Ok(false);
            }
            let Some(supposed) = packing.settle(*position & outcome(id)) else { return Ok(true) };
            let Some(rest) = follow(seeds, supposed)? else { return Ok(true) };
            outcomes[usize::from(id)] = rest;
            for &other in false_ones.iter() {
                if packing.has(&rest, other) && !packing.is_undecided(&rest, other) {
                    witnesses[usize::from(other)] = Some(id);
                }
            }
            Ok(false)
        })?;
        self.position = rest.unwrap_or(self.position);
        Ok(packing.is_solved(&self.position))
    }

    fn sow(&mut self) {
        if !self.outcomes.is_empty() {
            return;
        }
        let (packing, position) = (self.packing, self.position);
        let seed = |id| packing.settle(position & packing.keep(id)).unwrap_or(position);
        self.outcomes = packing.cands().map(seed).collect();
        let open: Vec<_> = self.outcomes.iter().map(|it| packing.open_slots(it)).collect();
        self.seeds.by_cand.clone_from(&self.outcomes);
        self.seeds.order = packing.cands().collect();
        for list in [&mut self.seeds.order, &mut self.false_ones] {
            list.retain(|&id| packing.is_undecided(&position, id));
            list.sort_by_key(|&id| open[usize::from(id)]);
        }
    }
}
