//! New puzzles: each has one solution, and no clue to spare.
//!
//! An order is filled by a series of attempts, each with a random stream of its own.
//! [`Generator::puzzles`] makes them one after another. To use threads, make them in any order with
//! [`Generator::attempt`] and pass them, in order, to a [`Tally`]: the puzzles are the same.

mod climb;
mod clues;
mod hardness;
mod judge;
mod setter;
mod symmetry;

use std::cell::RefCell;
use std::ops::ControlFlow;

use itertools::Itertools;
use rand::prelude::*;
pub use symmetry::Symmetry;

use crate::board::Grid;
use crate::filter::Filter;
use crate::meter::{Cancelled, Meter};
use crate::pipeline::Solver;
use climb::Climb;
use clues::Random;
use judge::Judge;
use setter::Setter;

/// The units of a [`Meter`] in one of effort.
const WORK_PER_EFFORT: u64 = 1_000;

/// An order for puzzles.
///
/// ```
/// use eureka_sudoku::generate::{Generator, Symmetry};
/// use eureka_sudoku::se;
///
/// let mut generator = Generator::new(7);
/// generator.symmetry = Symmetry::HalfTurn;
/// generator.filter.min = Some("7.0".parse()?);
/// for puzzle in generator.puzzles().take(3) {
///     assert!(se::rate(&puzzle?).er.tenths() >= 70);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generator {
    /// The same order and seed give the same puzzles on any machine.
    pub seed: u64,
    /// The symmetry of the clues.
    pub symmetry: Symmetry,
    /// What every puzzle must pass.
    pub filter: Filter,
    /// If set, it must solve every puzzle without a guess, and its path is the one filtered.
    pub solver: Option<Solver>,
    /// The search gives up after this much work without a new puzzle. A unit is the same on every
    /// machine, and takes about a millisecond.
    pub effort: u64,
}

impl Generator {
    /// The effort unless another is set.
    pub const DEFAULT_EFFORT: u64 = 60_000;

    /// An order for any puzzles at all.
    pub fn new(seed: u64) -> Self {
        let (symmetry, filter) = Default::default();
        Self { seed, symmetry, filter, solver: None, effort: Self::DEFAULT_EFFORT }
    }

    /// The puzzles, without end unless the search gives up.
    pub fn puzzles(&self) -> impl Iterator<Item = Result<Grid, GaveUp>> + use<> {
        let (order, mut tally) = (self.clone(), self.tally());
        let attempts = (0..).map(move |number| order.climb(number, &Meter::new()));
        attempts
            .map(move |attempt| tally.add(attempt))
            .take_while_inclusive(Result::is_ok)
            .flatten_ok()
    }

    /// Makes the attempt of this `number`, counted from 0.
    ///
    /// `watcher` is often told the effort spent on it so far, and may break it off.
    pub fn attempt(&self, number: u64, watcher: impl FnMut(u64) -> ControlFlow<()>) -> Attempt {
        let watcher = RefCell::new(watcher);
        self.climb(number, &Meter::with_hook(&|work| watcher.borrow_mut()(work / WORK_PER_EFFORT)))
    }

    /// As [`Self::attempt`], with the work counted by `meter`, whose hook may cancel it. A unit of
    /// effort is a thousand of the meter's.
    pub fn attempt_under(&self, number: u64, meter: &Meter) -> Result<Attempt, Cancelled> {
        let attempt = self.climb(number, meter);
        meter.charge(0).map(|()| attempt)
    }

    /// If `meter` is cancelled, the attempt has the puzzles that were found until then.
    fn climb(&self, number: u64, meter: &Meter) -> Attempt {
        let stream = Random::seed_from_u64(self.seed).next_u64() ^ number;
        let setter = Setter::new(self.symmetry, Random::seed_from_u64(stream));
        let (before, allowance) =
            (meter.spent(), meter.allow(self.effort.saturating_mul(WORK_PER_EFFORT)));
        let judge = Judge { filter: &self.filter, solver: self.solver, meter, allowance };
        let puzzles = Climb::new(setter, judge).run();
        Attempt { puzzles, effort: (meter.spent() - before) / WORK_PER_EFFORT }
    }

    /// An empty tally for this order's attempts.
    pub fn tally(&self) -> Tally {
        Tally { limit: self.effort, fruitless: 0 }
    }
}

/// What one attempt found, and what it cost.
#[derive(Clone, Debug)]
pub struct Attempt {
    puzzles: Vec<Grid>,
    effort: u64,
}

/// Decides, from the attempts in their order, when to give up.
#[derive(Clone, Debug)]
pub struct Tally {
    limit: u64,
    fruitless: u64,
}

impl Tally {
    /// The puzzles of the next attempt, which may be none.
    pub fn add(&mut self, attempt: Attempt) -> Result<Vec<Grid>, GaveUp> {
        self.fruitless =
            if attempt.puzzles.is_empty() { self.fruitless + attempt.effort } else { 0 };
        if attempt.puzzles.is_empty() && self.fruitless >= self.limit {
            return Err(GaveUp(self.limit));
        }
        Ok(attempt.puzzles)
    }

    /// The effort spent since the last puzzle.
    pub fn fruitless_effort(&self) -> u64 {
        self.fruitless
    }
}

/// The limit on effort was reached. Puzzles that pass the filter may exist all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no puzzle passed within the limit of {0} units of effort")]
pub struct GaveUp(u64);
