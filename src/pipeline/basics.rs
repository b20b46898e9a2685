//! How far the routine steps go from a position.

use super::stages::{self, Stage};
use crate::board::Grid;
use crate::search::{Goal, Memory, Search, Terms};
use crate::step::Step;

/// What is left to do after a step that breaks a puzzle open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    /// Singles to the end: `stte`.
    Singles,
    /// Singles and locked sets to the end: `btte`.
    Basics,
}

impl Step {
    /// Whether only routine steps remain after this one.
    pub fn finishes(&self) -> Option<Finish> {
        let after_singles = exhaust(stages::SINGLES, self.result(), Terms::ANY, |_| ());
        if after_singles.is_full() {
            return Some(Finish::Singles);
        }
        exhaust(stages::BASICS, after_singles, Terms::ANY, |_| ())
            .is_full()
            .then_some(Finish::Basics)
    }
}

/// Takes the steps of `stages` until there is none, and returns the position then.
pub(super) fn exhaust(
    stages: &[Stage],
    mut grid: Grid,
    terms: Terms,
    mut take: impl FnMut(Step),
) -> Grid {
    let mut memory = Memory::default();
    while !grid.is_full() {
        let mut search = Search::new(&grid, terms, Goal::Next, &mut memory);
        stages::run(stages, &mut search);
        let Some(step) = search.into_best() else { break };
        grid = step.result();
        take(step);
    }
    grid
}
