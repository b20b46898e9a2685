//! The search for a short path: few hard steps, each of them small, and none that is not needed.

use super::Walk;
use super::basics::exhaust;
use super::stages::{self, Stage};
use crate::board::Grid;
use crate::proof::check;
use crate::search::{Goal, Memory, Search, Terms};
use crate::step::Step;

/// How many candidates a step must clear to make up for one more truth.
const WORTH_OF_A_TRUTH: usize = 2;

/// A path no longer than `simplest`, which must be what `walk` would solve its puzzle by.
pub(super) fn path(walk: Walk, simplest: Vec<Step>) -> Vec<Step> {
    let shortener = Shortener { puzzle: walk.grid, terms: walk.terms };
    let hard: Vec<_> = simplest.into_iter().filter(|step| !step.is_basic()).collect();
    let chosen = shortener.greedy(walk);
    let candidates = [Some(hard), chosen].into_iter().flatten();
    let trimmed = candidates.map(|steps| shortener.needed(steps, stages::BASICS));
    let size = |steps: &Vec<Step>| (steps.len(), steps.iter().map(Step::truths).sum::<usize>());
    let hard = trimmed.min_by_key(size).unwrap_or_default();

    let with_basics = shortener.replay(&hard, stages::BASICS).unwrap_or_default();
    let beyond_singles = with_basics.into_iter().filter(|step| !step.is_single());
    let needed = shortener.needed(beyond_singles.collect(), stages::SINGLES);
    shortener.replay(&needed, stages::SINGLES).unwrap_or_default()
}

struct Shortener {
    puzzle: Grid,
    terms: Terms,
}

impl Shortener {
    /// Hard steps that solve the puzzle, each chosen for how far the basics go after it. Where
    /// there is no small step, `walk` takes its next.
    fn greedy(&self, mut walk: Walk) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        walk.grid = self.after_basics(walk.grid);
        while !walk.grid.is_full() {
            let step = self.most_telling(&walk.grid).or_else(|| walk.next())?;
            walk.grid = self.after_basics(step.result());
            steps.push(step);
        }
        Some(steps)
    }

    /// The smallest step that finishes the puzzle, or else the one that gains most for its size.
    fn most_telling(&self, grid: &Grid) -> Option<Step> {
        let (mut rated, mut memory) = (Vec::new(), Memory::default());
        for stages in [stages::SMALL_PLAIN, stages::SMALL_MIXED] {
            let mut search = Search::new(grid, self.terms, Goal::All, &mut memory);
            stages::run(stages, &mut search);
            let mut found = search.into_found();
            found.sort_by_cached_key(size);
            for step in found {
                let known = |(rival, _): &(Step, usize)| {
                    step.removed().is_subset(rival.removed()) && size(rival) <= size(&step)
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
        let best =
            rated.into_iter().min_by_key(|(step, left)| left + WORTH_OF_A_TRUTH * size(step));
        best.map(|(step, _)| step)
    }

    fn after_basics(&self, grid: Grid) -> Grid {
        exhaust(stages::BASICS, grid, self.terms, |_| ())
    }

    /// `steps` less every one that the others, with `routine` between them, solve the puzzle without.
    fn needed(&self, mut steps: Vec<Step>, routine: &[Stage]) -> Vec<Step> {
        for at in (0..steps.len()).rev() {
            let step = steps.remove(at);
            if self.replay(&steps, routine).is_none() {
                steps.insert(at, step);
            }
        }
        steps
    }

    /// The whole path that `steps` and `routine` make, if it solves the puzzle.
    fn replay(&self, steps: &[Step], routine: &[Stage]) -> Option<Vec<Step>> {
        let mut path = Vec::new();
        let mut grid = exhaust(routine, self.puzzle, self.terms, |step| path.push(step));
        for step in steps {
            let step = self.retaken(step, &grid)?;
            grid = step.result();
            path.push(step);
            grid = exhaust(routine, grid, self.terms, |step| path.push(step));
        }
        grid.is_full().then_some(path)
    }

    /// The same argument in another position, if it holds there.
    fn retaken(&self, step: &Step, grid: &Grid) -> Option<Step> {
        let Some(proof) = step.proof() else { return Some(Step::guess(grid, step.placement()?)) };
        let checked =
            check(grid, proof.clone(), self.terms.uniqueness, &crate::meter::Meter::new()).ok()?;
        (!checked.removed().is_empty()).then(|| Step::proved(grid, checked))
    }
}

/// A bracket weighs on a reader like two more truths.
fn size(step: &Step) -> usize {
    step.truths() + 2 * step.brackets()
}
