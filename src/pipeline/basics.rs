//! How far the routine steps go from a position.

use super::{stage, stages};
use crate::board::Grid;
use crate::catalog::{Family, TechniqueSet};
use crate::meter::Meter;
use crate::search::{Goal, Memory, Restrictions, Search};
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
        let solves = |techniques| {
            let restrictions = Restrictions::NONE.within(techniques);
            exhaust(self.result(), restrictions, &Meter::new(), |_| ()).is_full()
        };
        let singles = TechniqueSet::from(Family::Singles);
        if solves(singles) {
            return Some(Finish::Singles);
        }
        solves(singles | Family::LockedSets.into()).then_some(Finish::Basics)
    }
}

/// Takes the steps that are allowed until there is none, and returns the position then.
pub(super) fn exhaust(
    mut grid: Grid,
    restrictions: Restrictions,
    meter: &Meter,
    mut take: impl FnMut(Step),
) -> Grid {
    let mut memory = Memory::default();
    while !grid.is_full() {
        let mut search = Search::new(&grid, restrictions, Goal::Next, &mut memory, meter);
        stage::run(stages::ALL, &mut search);
        let Some(step) = search.into_best() else { break };
        grid = step.result();
        take(step);
    }
    grid
}
