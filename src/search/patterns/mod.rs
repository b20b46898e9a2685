//! Finds the patterns that are a step by themselves, a link in a chain or a truth in a net.

pub(crate) mod broken_wing;
pub(crate) mod fireworks;
mod grave;
pub(crate) mod loops;
mod oddagon;
pub(crate) mod rectangles;
mod tightest;
mod tridagon;

pub(crate) use broken_wing::broken_wings;
pub(crate) use grave::graves;
pub(crate) use oddagon::oddagons;
pub(crate) use tridagon::tridagons;

use crate::board::{Digits, Grid};
use crate::meter::Meter;
use crate::proof::{Pattern, Uniqueness};

/// The rectangles, loops and graves with few enough guardians to be of use in a chain.
pub(crate) fn deadly(grid: &Grid, uniqueness: Uniqueness) -> Vec<Pattern> {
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
    found.extend(graves(grid.open(), 6, &Meter::new()));
    found
}
