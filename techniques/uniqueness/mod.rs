//! Deadly patterns. Completing one would allow a second solution, with its pairs swapped, so in a
//! puzzle with one solution one of its guardians is true.

mod conjugates;
mod grave;
mod loops;
mod rectangles;

use super::guardians::offer_direct;
use super::{Flow, Search};
use crate::board::{Digits, Grid};
use crate::catalog::Technique;
use crate::proof::{Pattern, Uniqueness};

/// The rectangles, loops and graves with few enough guardians to be of use in a chain.
pub(crate) fn patterns(grid: &Grid, uniqueness: Uniqueness) -> Vec<Pattern> {
    const MAX_RECTANGLE_GUARDIANS: usize = 6;
    const MAX_GUARDED_LOOP_CELLS: usize = 4;
    let Uniqueness::Within(origin) = uniqueness else { return Vec::new() };
    let mut found = Vec::new();
    let few = |guardians: [usize; 4]| guardians.iter().sum::<usize>() <= MAX_RECTANGLE_GUARDIANS;
    rectangles::each(grid, &origin, few, |rectangle| {
        if few(rectangle.extras.map(Digits::len)) {
            found.push(rectangle.pattern());
        }
    });
    found.extend(loops::find(grid, &origin, MAX_GUARDED_LOOP_CELLS));
    found.extend(grave::find(grid));
    found
}

/// The named uniqueness steps. All are offered, as rivals.
pub(crate) fn find(search: &mut Search) -> Flow {
    const MAX_GUARDED_LOOP_CELLS: usize = 3;
    let Uniqueness::Within(origin) = search.terms.uniqueness else { return Flow::Continue(()) };
    let grid = search.grid;
    let has_bare_corner = |guardians: [usize; 4]| guardians.contains(&0);
    rectangles::each(grid, &origin, has_bare_corner, |rectangle| {
        if rectangle.may_act_directly() {
            let name = rectangle.name(grid, Technique::UniqueRectangle4);
            offer_direct(search, &rectangle.pattern(), name);
        }
        conjugates::offer(search, rectangle);
    });
    search.flow()?;
    for pattern in loops::find(grid, &origin, MAX_GUARDED_LOOP_CELLS) {
        offer_direct(search, &pattern, Technique::UniqueLoop);
    }
    for pattern in grave::find(grid) {
        offer_direct(search, &pattern, Technique::Bug);
    }
    search.flow()
}
