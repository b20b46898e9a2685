//! The walk along a path: the simplest step, again and again.

use super::start::Start;
use super::{Status, stages};
use crate::board::{Cand, Cands, Grid};
use crate::catalog::Technique;
use crate::search::{Goal, Memory, Search, Terms};
use crate::step::Step;

/// An iterator over the steps of a path, from [`Solver::walk`](super::Solver::walk).
pub struct Walk {
    pub(super) grid: Grid,
    pub(super) start: Start,
    pub(super) terms: Terms,
    pub(super) memory: Memory,
    /// With several solutions, the candidates that some of them use.
    pub(super) possible: Option<Cands>,
}

impl Walk {
    /// The backtracker's digit for a cell with the fewest candidates.
    fn guess(&self) -> Option<Step> {
        let solution =
            self.start.solution.filter(|_| self.terms.allowed.contains(Technique::Guess))?;
        let cell =
            self.grid.empty_cells().iter().min_by_key(|&cell| self.grid.candidates(cell).len())?;
        Some(Step::guess(&self.grid, Cand::new(solution.digit(cell)?, cell)))
    }
}

impl Iterator for Walk {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.start.status == Status::None || self.grid.is_full() {
            return None;
        }
        let mut search = Search::new(&self.grid, self.terms, Goal::Next, &mut self.memory);
        let is_pruned = self.possible.is_some_and(|it| self.grid.open().is_subset(it));
        stages::run(if is_pruned { stages::SINGLES } else { stages::ALL }, &mut search);
        let step = search.into_best().or_else(|| self.guess())?;
        self.grid = step.result();
        Some(step)
    }
}
