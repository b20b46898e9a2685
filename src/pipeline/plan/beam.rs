//! A beam search for the steps that reach an end at the least total cost.
//!
//! Steps differ in cost, so partial paths compete with those that have cost about as much: of each
//! *band* of cost, the few that are nearest the end go on. The search is run again and again, each
//! time wider, from the start and from the middle of the best path so far. Each position is searched
//! only once, for the steps that lead furthest for their cost.

use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::layout::Layout;
use super::routine::Routine;
use crate::board::Grid;
use crate::meter::{Allowance, Cancelled};
use crate::pipeline::{Walk, stage, stages};
use crate::search::tuning::plans::{
    BAND, BEAM_STEP, BEAM_STEPS, BEAM_WIDTH, BEAM_WORK, DISTANCE_OF_COST, SPARE_PERCENT,
};
use crate::search::{Aim, Goal, Memory, Search};
use crate::step::Step;

/// Judges the paths that a beam finds, and keeps the best.
pub(super) trait Judge {
    /// Takes in steps that reach the end, with none to spare.
    fn consider(&mut self, needed: Vec<Step>) -> Result<(), Cancelled>;
    /// Steps that cost more than this in all are of no use.
    fn most_cost(&self) -> usize;
    /// Nor are steps with more truths than this in all.
    fn most_truths(&self) -> usize;
    /// The best steps so far, each where the routine steps run out.
    fn best(&self) -> &[Step];
}

/// A step, and where the routine steps after it lead.
struct Successor {
    step: Step,
    cost: usize,
    grid: Grid,
    distance: u32,
}

/// A partial path.
#[derive(Clone, Default)]
struct Partial {
    steps: Vec<Rc<Successor>>,
    cost: usize,
    truths: usize,
}

impl Partial {
    fn with(&self, next: &Rc<Successor>) -> Self {
        let steps = self.steps.iter().chain([next]).cloned().collect();
        Self { steps, cost: self.cost + next.cost, truths: self.truths + next.step.truths() }
    }

    /// The less, the more it promises.
    fn burden(&self) -> usize {
        self.steps.last().map_or(0, |last| last.distance as usize) + DISTANCE_OF_COST * self.cost
    }
}

pub(super) struct Beam<'a> {
    layout: Layout<'a>,
    /// It takes the next step where there is no small one.
    walk: Walk,
    successors: FxHashMap<Grid, Rc<[Rc<Successor>]>>,
    work: Allowance<'a>,
    effort: usize,
}

impl<'a> Beam<'a> {
    pub fn new(layout: Layout<'a>, walk: Walk, effort: u32) -> Self {
        let work = layout.routine.meter.allow(BEAM_WORK * u64::from(effort));
        let successors = FxHashMap::default();
        Self { layout, walk, successors, work, effort: effort as usize }
    }

    /// Searches for steps to follow `opening`. More effort only makes it go on for longer.
    pub fn run(&mut self, opening: &[Step], judge: &mut impl Judge) -> Result<(), Cancelled> {
        let widths = std::iter::successors(Some(1_usize), |width| width.checked_mul(2));
        let widest = BEAM_WIDTH.saturating_mul(self.effort);
        for width in widths.take_while(|&width| width <= widest) {
            let is_exhaustive = self.pass(opening, width, width == 1, judge)?;
            if is_exhaustive || self.work.left() == 0 {
                break;
            }
            // The second half of a long path gets little of a beam's width, and so a restart.
            let half = judge.best()[..judge.best().len() / 2].to_vec();
            if half.len() > opening.len() + 1 {
                self.pass(&half, width, false, judge)?;
            }
        }
        Ok(())
    }

    /// One search of this `width`, which ends with the work unless it `must_finish`. Tells whether
    /// the width left nothing out.
    fn pass(
        &mut self,
        opening: &[Step],
        width: usize,
        must_finish: bool,
        judge: &mut impl Judge,
    ) -> Result<bool, Cancelled> {
        let start = self.layout.routine.after(self.layout.puzzle)?;
        let mut first = Partial::default();
        for step in opening {
            first = first.with(&self.successor(step.clone())?);
        }
        let (mut bands, mut is_exhaustive) = (BTreeMap::from([(0, vec![first])]), true);
        let mut visited = FxHashSet::default();
        while let Some((band, mut rivals)) = bands.pop_first() {
            rivals.sort_by_cached_key(Partial::burden);
            let mut room = width;
            for partial in rivals {
                let grid = partial.steps.last().map_or(start, |last| last.grid);
                // Some of its steps may yet turn out to be spare.
                let most_cost = judge.most_cost() * (100 + SPARE_PERCENT) / 100;
                if partial.cost >= most_cost || !visited.insert(grid) {
                    continue;
                }
                if room == 0 || (!must_finish && self.work.left() == 0) {
                    is_exhaustive = false;
                    break;
                }
                room -= 1;
                for next in self.successors(&grid, most_cost - partial.cost)?.iter() {
                    let longer = partial.with(next);
                    if longer.truths > judge.most_truths() || longer.cost > most_cost {
                        continue;
                    }
                    if next.distance > 0 {
                        let band = (longer.cost / BAND).max(band + 1);
                        bands.entry(band).or_default().push(longer);
                    } else {
                        let steps = longer.steps.iter().map(|it| it.step.clone()).collect();
                        judge.consider(self.layout.needed(steps)?)?;
                    }
                }
            }
        }
        Ok(is_exhaustive)
    }

    fn successors(
        &mut self,
        grid: &Grid,
        most_cost: usize,
    ) -> Result<Rc<[Rc<Successor>]>, Cancelled> {
        if let Some(known) = self.successors.get(grid) {
            return Ok(Rc::clone(known));
        }
        let Routine { restrictions, meter, .. } = self.layout.routine;
        let mut memory = Memory::default();
        let mut search = Search::new(grid, restrictions, Goal::All, &mut memory, meter);
        search.aim_at(Aim { most_cost, ..Aim::at(self.layout.end, BEAM_STEPS) });
        stage::run(&stages::of_beam(most_cost), &mut search);
        let mut steps = search.into_found();
        if steps.is_empty() && most_cost > BEAM_STEP.into() {
            self.walk.grid = *grid;
            steps.extend(self.walk.next_under(meter)?.filter(|step| step.proof().is_some()));
        }
        meter.charge(0)?;
        steps
            .sort_by_cached_key(|step| (step.cost(), step.truths(), step.technique().difficulty()));
        let steps = steps.into_iter().unique_by(Step::removed);
        let all: Vec<_> = steps.map(|step| self.successor(step)).try_collect()?;
        let successors: Rc<[_]> = all.into_iter().unique_by(|next| next.grid).collect();
        self.successors.insert(*grid, Rc::clone(&successors));
        Ok(successors)
    }

    fn successor(&self, step: Step) -> Result<Rc<Successor>, Cancelled> {
        let grid = self.layout.routine.after_step(&step)?;
        let (cost, distance) = (step.cost(), self.layout.end.distance(&grid));
        Ok(Rc::new(Successor { step, cost, grid, distance }))
    }
}
