//! How far the routine steps go from a position.

use super::{stage, stages};
use crate::board::Grid;
use crate::meter::Meter;
use crate::search::{Goal, Memory, Restrictions, Search};
use crate::step::Step;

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
