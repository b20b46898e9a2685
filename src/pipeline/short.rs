//! The search for a short path: few hard steps, each of them small, and none that is not needed.

use super::Walk;
use super::basics::exhaust;
use super::{stage, stages};
use crate::board::Grid;
use crate::catalog::{Family, TechniqueSet};
use crate::meter::{Cancelled, Meter};
use crate::proof::check;
use crate::search::tuning::short::WORTH_OF_COST;
use crate::search::{Goal, Memory, Restrictions, Search};
use crate::step::Step;

/// A path no longer than `simplest`, which must be what `walk` would solve its puzzle by.
pub(super) fn path(walk: Walk, simplest: Vec<Step>, meter: &Meter) -> Result<Vec<Step>, Cancelled> {
    let shortener = Shortener { puzzle: walk.grid, restrictions: walk.restrictions, meter };
    let hard: Vec<_> = simplest.into_iter().filter(|step| !step.is_basic()).collect();
    let chosen = shortener.greedy(walk);
    let candidates = [Some(hard), chosen].into_iter().flatten();
    let trimmed = candidates.map(|steps| shortener.needed(steps, basics()));
    let size = |steps: &Vec<Step>| (steps.len(), steps.iter().map(Step::cost).sum::<usize>());
    let hard = trimmed.min_by_key(size).unwrap_or_default();

    let with_basics = shortener.replay(&hard, basics()).unwrap_or_default();
    let beyond_singles = with_basics.into_iter().filter(|step| !step.is_single());
    let needed = shortener.needed(beyond_singles.collect(), Family::Singles.into());
    let path = shortener.replay(&needed, Family::Singles.into()).unwrap_or_default();
    meter.charge(0).map(|()| path)
}

/// What the forums call basics.
fn basics() -> TechniqueSet {
    TechniqueSet::from(Family::Singles) | Family::LockedSets.into()
}

/// Once its meter is cancelled, its searches find nothing, and so all end at once.
struct Shortener<'a> {
    meter: &'a Meter<'a>,
    puzzle: Grid,
    restrictions: Restrictions,
}

impl Shortener<'_> {
    /// Hard steps that solve the puzzle, each chosen for how far the basics go after it. Where
    /// there is no small step, `walk` takes its next.
    fn greedy(&self, mut walk: Walk) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        walk.grid = self.after_basics(walk.grid);
        while !walk.grid.is_full() {
            let step =
                self.most_telling(&walk.grid).or_else(|| walk.next_under(self.meter).ok()?)?;
            walk.grid = self.after_basics(step.result());
            steps.push(step);
        }
        Some(steps)
    }

    /// The cheapest step that finishes the puzzle, or else the one that gains most for its cost.
    fn most_telling(&self, grid: &Grid) -> Option<Step> {
        let (mut rated, mut memory) = (Vec::new(), Memory::default());
        for stages in [stages::SMALL_PLAIN, stages::SMALL_MIXED] {
            let mut search =
                Search::new(grid, self.restrictions, Goal::All, &mut memory, self.meter);
            stage::run(stages, &mut search);
            let mut found = search.into_found();
            found.sort_by_cached_key(Step::cost);
            for step in found {
                self.meter.charge(1).ok()?;
                let known = |(rival, _): &(Step, usize)| {
                    step.removed().is_subset(rival.removed()) && rival.cost() <= step.cost()
                };
                if !rated.iter().any(known) {
                    let left = self.after_basics(step.result()).open().len();
                    if left == 0 {
                        return Some(step);
                    }
                    rated.push((step, left));
                }
            }
        }
        let best = rated.into_iter().min_by_key(|(step, left)| left + WORTH_OF_COST * step.cost());
        best.map(|(step, _)| step)
    }

    fn after_basics(&self, grid: Grid) -> Grid {
        if self.restrictions.allowed.includes(basics()) {
            return crate::basics::after_basics(grid);
        }
        exhaust(grid, self.restrictions.within(basics()), self.meter, |_| ())
    }

    /// `steps` less every one that the others, with `routine` between them, solve the puzzle without.
    fn needed(&self, mut steps: Vec<Step>, routine: TechniqueSet) -> Vec<Step> {
        for at in (0..steps.len()).rev() {
            let step = steps.remove(at);
            if self.replay(&steps, routine).is_none() {
                steps.insert(at, step);
            }
        }
        steps
    }

    /// The whole path that `steps` and `routine` make, if it solves the puzzle.
    fn replay(&self, steps: &[Step], routine: TechniqueSet) -> Option<Vec<Step>> {
        let (mut path, routine) = (Vec::new(), self.restrictions.within(routine));
        let mut grid = exhaust(self.puzzle, routine, self.meter, |step| path.push(step));
        for step in steps {
            let step = self.retaken(step, &grid)?;
            grid = step.result();
            path.push(step);
            grid = exhaust(grid, routine, self.meter, |step| path.push(step));
        }
        grid.is_full().then_some(path)
    }

    /// The same argument in another position, if it holds there.
    fn retaken(&self, step: &Step, grid: &Grid) -> Option<Step> {
        let Some(proof) = step.proof() else { return Some(Step::guess(grid, step.placement()?)) };
        let checked = check(grid, proof.clone(), self.restrictions.uniqueness, self.meter).ok()?;
        (!checked.removed().is_empty()).then(|| Step::proved(grid, checked))
    }
}
