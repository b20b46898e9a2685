//! Finds the patterns that are a step by themselves, a link in a chain or a truth in a net.

mod automorphisms;
pub(crate) mod broken_wing;
pub(crate) mod fireworks;
mod grave;
pub(crate) mod loops;
mod oddagon;
pub(crate) mod rectangles;
mod tightest;
mod tridagon;

pub(crate) use automorphisms::automorphisms;
pub(crate) use broken_wing::broken_wings;
pub(crate) use grave::graves;
pub(crate) use oddagon::oddagons;
pub(crate) use tridagon::tridagons;

use std::cell::OnceCell;

use super::tuning::patterns::{DEADLY_GUARDIANS, GUARDED_LOOP_CELLS_IN_CHAINS};
use crate::board::{Digits, Grid};
use crate::meter::Meter;
use crate::proof::{Pattern, Uniqueness};

/// The patterns of one position. Several stages need them, so each kind is sought once.
pub(crate) struct Patterns<'a> {
    grid: &'a Grid,
    uniqueness: Uniqueness,
    meter: &'a Meter<'a>,
    tridagons: OnceCell<Vec<Pattern>>,
    deadly: OnceCell<Vec<Pattern>>,
    oddagons: OnceCell<Vec<Pattern>>,
    broken_wings: OnceCell<Vec<Pattern>>,
}

impl<'a> Patterns<'a> {
    pub fn new(grid: &'a Grid, uniqueness: Uniqueness, meter: &'a Meter<'a>) -> Self {
        let (tridagons, deadly, oddagons, broken_wings) = Default::default();
        Self { grid, uniqueness, meter, tridagons, deadly, oddagons, broken_wings }
    }

    pub fn tridagons(&self) -> &[Pattern] {
        self.tridagons.get_or_init(|| tridagons(self.grid, self.meter))
    }

    pub fn oddagons(&self) -> &[Pattern] {
        self.oddagons.get_or_init(|| oddagons(self.grid, self.meter))
    }

    /// All that have few enough guardians to be of use in a chain.
    pub fn guarded(&self) -> impl Iterator<Item = &Pattern> {
        let deadly = self.deadly.get_or_init(|| self.find_deadly());
        let wings = self.broken_wings.get_or_init(|| broken_wings(self.grid, self.meter));
        [self.tridagons(), deadly, self.oddagons(), wings].into_iter().flatten()
    }

    /// Rectangles, unique loops and graves.
    fn find_deadly(&self) -> Vec<Pattern> {
        let Uniqueness::Within(origin) = self.uniqueness else { return Vec::new() };
        let mut found = Vec::new();
        let few = |guardians: [usize; 4]| guardians.iter().sum::<usize>() <= DEADLY_GUARDIANS;
        rectangles::each(self.grid, &origin, few, |rectangle| {
            if few(rectangle.extras.map(Digits::len)) {
                found.push(rectangle.pattern());
            }
        });
        found.extend(loops::find(self.grid, &origin, GUARDED_LOOP_CELLS_IN_CHAINS, self.meter));
        found.extend(graves(self.grid.open(), DEADLY_GUARDIANS, self.meter));
        found
    }
}
